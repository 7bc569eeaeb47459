"""EfficientNetV2's search: each network is trained briefly, and rewarded for accuracy, speed and size."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, cast

import torch
from torch import nn

from lit_parnet.config.search import SearchConfig
from lit_parnet.data.discovery import Opener
from lit_parnet.data.module import ImageDataModule
from lit_parnet.errors import Untrainable, UserError
from lit_parnet.messages import say
from lit_parnet.models.complexity import measure
from lit_parnet.models.efficientnet import EfficientNetV2
from lit_parnet.models.fusion import fuse_in_place
from lit_parnet.models.registry import create_model
from lit_parnet.run.architecture import as_named
from lit_parnet.run.assembly import assemble
from lit_parnet.run.folder import RunFolder, default_name, in_folder
from lit_parnet.run.processes import launched_processes
from lit_parnet.run.speed import STEP_TIMER
from lit_parnet.run.trainer import forget_the_run
from lit_parnet.run.training import train_among_others
from lit_parnet.search.costs import latency_ms
from lit_parnet.search.runs import blind_run
from lit_parnet.search.step_timer import STEP_TIME_FILE
from lit_parnet.search.supernet import Genes

_BLOCKS, _KERNELS, _EXPANSIONS = ["mbconv", "fused"], ["k3", "k5"], ["e1", "e4", "e6"]
_DEPTHS = 0.5, 1, 1.5  # of the base network's blocks in that stage


def reward(top1: float, step_ms: float, params: float) -> float:
    return top1 * step_ms**-0.07 * params**-0.05


class TrainingAwareSpace:
    """Four places for each stage of the base network: block type, kernel, expansion and depth."""

    objective = "reward"

    def __init__(self, config: SearchConfig, folder: Path, device: torch.device, open_data: Opener) -> None:
        if launched_processes() > 1:
            raise UserError("a training-aware search starts its own processes. Run it without torchrun or srun.")
        self._config, self._folder, self._device, self._open_data = config, folder / "runs", device, open_data
        parts = assemble(blind_run(config, {}), open_data)
        if not isinstance(parts.task.network, EfficientNetV2) or parts.fine_tunes:
            raise UserError("a training-aware search varies an untrained EfficientNet, such as efficientnetv2_s.")
        self.data = cast(ImageDataModule, parts.data)
        self._name, self._options, _ = as_named(config.model)
        unscaled = self._build({"width": 1, "base_width": 1})  # the widths are scaled when each network is built
        self._rows: Sequence[Any] = unscaled.rows  # type: ignore[assignment]
        self.genes = [own for row in self._rows for own in (_BLOCKS, _KERNELS, _EXPANSIONS, _depths(row.blocks))]
        self._counts = cache(self._count)

    def cost(self, kind: str, genes: Genes) -> float:
        if kind != "latency_ms":
            return self._counts(genes)[kind]
        network = fuse_in_place(self._build(self.arguments(genes), "cpu"))
        return latency_ms(network, self.data.preprocessing.size, self._device)

    def smallest(self) -> list[Genes]:
        """MBConv has the fewer weights, and Fused-MBConv the fewer layers."""
        return [tuple(block if own is _BLOCKS else own[0] for own in self.genes) for block in _BLOCKS]

    def prepare(self) -> float:
        return 0

    def score(self, genes: Genes) -> dict[str, Any]:
        changes = {
            "model.args": self.arguments(genes),
            "callbacks.step_timer.class_path": STEP_TIMER,
            "speed.compile": self._config.speed.compile is True,  # auto would time some networks compiled, some not
        }
        run = blind_run(self._config, changes)
        folder = RunFolder(in_folder(run, self._folder / default_name(run)))
        try:
            train_among_others(folder.config, self._open_data)
        except Untrainable as error:
            say(f"This network scores 0: {error}")
            return {"val_top1": 0, "step_ms": None, "reward": 0}
        finally:
            forget_the_run()
        folder.checkpoint_file.unlink(missing_ok=True)  # a thousand would fill a disk
        result: Any = folder.finished_result()
        top1, step_ms = result["top1"], float((folder.path / STEP_TIME_FILE).read_text())
        return {"val_top1": top1, "step_ms": step_ms, "reward": reward(top1, step_ms, self.cost("params", genes))}

    def arguments(self, genes: Genes) -> dict[str, Any]:
        stages = []
        for index, row in enumerate(self._rows):
            block, *numbers = genes[4 * index : 4 * index + 4]
            chosen = dict(zip(("kernel", "expansion", "blocks"), (int(name[1:]) for name in numbers), strict=True))
            stages.append({"width": row.width, "stride": row.stride, "fused": block == "fused", **chosen})
        return {"stages": stages, "depth": 1}

    def _count(self, genes: Genes) -> dict[str, int]:
        return measure(fuse_in_place(self._build(self.arguments(genes))), self.data.preprocessing.size)._asdict()

    def _build(self, changes: dict[str, Any], device: str = "meta") -> nn.Module:
        with torch.device(device):
            return create_model(self._name, len(self.data.class_names), **self._options | changes)


def _depths(blocks: int) -> list[str]:
    return [f"d{count}" for count in sorted({math.ceil(factor * blocks) for factor in _DEPTHS})]
