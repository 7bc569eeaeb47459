"""Compilation, block by block."""

from collections.abc import Callable, Iterator
from functools import partial
from inspect import signature
from typing import Any

import torch
from pytorch_lightning import Callback, LightningModule, Trainer
from torch import Tensor, nn

_CONVOLUTIONS_IN_A_BLOCK = 6  # at most: a RegNetY block with its shortcut
_MANY_SHAPES = 256  # each shape of block is one more variant of the same `forward`; torch's own limit is 8


class CompileBlocks(Callback):
    """Compiles the training pass of each block. Equal blocks share their code, and torch caches it between runs.

    Validation runs eagerly, since a second set of graphs would cost more than it saves.

    Args:
        varying_size: Compile once for all image sizes. Code for one size is quicker, where there is only one.
    """

    def __init__(self, varying_size: bool = False) -> None:
        self._varying_size = varying_size
        self._blocks: list[nn.Module] = []

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        config = torch._dynamo.config
        config.recompile_limit = max(config.recompile_limit, _MANY_SHAPES)
        config.suppress_errors = True  # a block that fails to compile runs eagerly, with a warning
        self._blocks = list(blocks_of(pl_module))
        # Left to choose its layouts, Inductor ties a convolution's backward pass to one image size.
        options: Any = {"force_layout_optimization": True}
        for block in self._blocks:
            compiled = torch.compile(type(block).forward, dynamic=False, options=options)
            vars(block)["forward"] = partial(_forward, block, compiled, self._varying_size)

    def on_train_end(self, trainer: Trainer, pl_module: LightningModule) -> None:
        while self._blocks:
            del vars(self._blocks.pop())["forward"]


def blocks_of(module: nn.Module) -> Iterator[nn.Module]:
    """The outermost parts that are more than a container, take one input and hold a few convolutions."""
    for child in module.children():
        convolutions = sum(isinstance(layer, nn.Conv2d) for part in child.children() for layer in part.modules())
        if not convolutions:
            continue
        is_container = isinstance(child, nn.Sequential | nn.ModuleList | nn.ModuleDict)
        # Inductor cannot order the strides of a join of two inputs whose sizes vary.
        if is_container or convolutions > _CONVOLUTIONS_IN_A_BLOCK or len(signature(child.forward).parameters) > 1:
            yield from blocks_of(child)
        else:
            yield child


def _forward(block: nn.Module, compiled: Callable[..., Any], varying_size: bool, *inputs: Any, **named: Any) -> Any:
    if not block.training:
        return type(block).forward(block, *inputs, **named)
    for features in inputs if varying_size else ():
        if isinstance(features, Tensor) and features.ndim == 4:
            torch._dynamo.maybe_mark_dynamic(features, [2, 3])
    return compiled(block, *inputs, **named)
