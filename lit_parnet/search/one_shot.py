"""A space whose networks are scored with the weights of one supernet."""

from functools import cached_property
from pathlib import Path
from typing import Any, cast

import torch

from lit_parnet.config.search import SearchConfig
from lit_parnet.config.settings import Config
from lit_parnet.data.discovery import Opener
from lit_parnet.data.module import ImageDataModule
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, MODEL_FILE
from lit_parnet.layers.expansion import Expanded
from lit_parnet.layers.gradient_scaling import GradientScaledConvNorm
from lit_parnet.models.registry import arguments_of
from lit_parnet.models.storage import read_checkpoint, read_stored
from lit_parnet.run.assembly import assemble
from lit_parnet.run.training import train
from lit_parnet.search.callback import SinglePath
from lit_parnet.search.costs import SupernetCosts
from lit_parnet.search.runs import blind_run
from lit_parnet.search.scoring import Scorer
from lit_parnet.search.supernet import Genes, Supernet

SUPERNET_FOLDER = "supernet"


class OneShotSpace:
    objective = "val_top1"

    def __init__(self, config: SearchConfig, folder: Path, device: torch.device, open_data: Opener) -> None:
        name, expansion = config.model.name, config.search.expansion
        if "choices" not in arguments_of(name, {}):
            raise UserError(
                f"{name} is not a search space. Set model.name to spos, vit_space, hybrid_space, mlp_space, "
                "parnet_space, or a class of your own that takes `choices`."
            )
        if expansion == "sgs" and config.optim.name in ("adamw", "rmsprop"):
            raise UserError(f"{config.optim.name} would undo sgs's scaling of each gradient. Set optim.name to sgd.")
        self._settings, self._device, self._open_data = config.search, device, open_data
        self._folder, self._run = folder / SUPERNET_FOLDER, supernet_run(config, folder)
        parts = assemble(self._run, open_data)
        self.data = cast(ImageDataModule, parts.data)
        self.supernet = Supernet(network := parts.task.network)
        if not self.supernet.layers:
            raise UserError(f"{name} has no layer that a Chooser made.")
        if expansion != "none" and not any(
            isinstance(own, Expanded | GradientScaledConvNorm) for own in network.modules()
        ):
            needs = "a ConvNorm larger than 1x1" if expansion == "sgs" else "a ConvNorm or an nn.Linear"
            raise UserError(f"search.expansion {expansion} needs {needs} among the candidates, and {name} has none.")
        self.genes = self.supernet.candidates_left()
        self._costs = SupernetCosts(network, self.data.preprocessing.size, device)

    def cost(self, kind: str, genes: Genes) -> float:
        return self._costs(kind, genes)

    def smallest(self) -> list[Genes]:
        return self._costs.smallest()

    def prepare(self) -> float:
        if not (self._folder / CHECKPOINT_FILE).exists():  # a broken image should not be found after the training
            Scorer(self.data, self._settings.images, self._settings.calibration_images, torch.device("cpu"))
        result = train(self._run, self._open_data)
        assert result is not None
        self.supernet.network.load_state_dict(read_stored(self._folder / MODEL_FILE).weights)
        self.supernet.network.to(self._device)
        self.genes = self.supernet.candidates_left()
        return result["train_seconds"]

    def score(self, genes: Genes) -> dict[str, Any]:
        return {"val_top1": self._scorer(self.supernet.extract(genes))}

    def arguments(self, genes: Genes) -> dict[str, Any]:
        return {"choices": list(genes)}

    def rounds(self) -> list[dict[str, Any]]:
        return read_checkpoint(self._folder / CHECKPOINT_FILE)["callbacks"][SinglePath.__qualname__]["rounds"]

    @cached_property
    def _scorer(self) -> Scorer:
        return Scorer(self.data, self._settings.images, self._settings.calibration_images, self._device)


def supernet_run(config: SearchConfig, folder: Path) -> Config:
    """The winner's recipe, less what suits only one fixed network."""
    search = config.search
    arguments = {"seed": config.seed, "calibration_images": search.calibration_images}
    changes = {
        "model.args.choices": {"supernet": search.expansion},
        "callbacks.single_path": {
            "class_path": f"{SinglePath.__module__}.{SinglePath.__qualname__}",
            "args": arguments | {"reduction": config.reduction.model_dump()},
        },
        **dict.fromkeys(["ema", "dhm", "precise_bn", "fusion"], False),
        # Fused SGD wants momentum for all weights or for none.
        "speed": {"compile": False, "cuda_graphs": False}
        | ({"fused_optimiser": False} if config.optim.name == "sgd" else {}),
        "trainer.enable_checkpointing": True,
    }
    if getattr(config.trainer, "sync_batchnorm", False):  # the first process recalibrates alone
        changes["trainer.sync_batchnorm"] = False
    if not config.trainer.is_for_one_device:
        changes["trainer.strategy"] = "ddp_find_unused_parameters_true"
    return blind_run(config, changes, folder / SUPERNET_FOLDER)
