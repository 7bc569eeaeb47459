"""A network rewritten for inference. Every family passes through the same rules."""

import math
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import torch
from torch import nn

from lit_parnet.layers.packed import PackedConv, can_pack
from lit_parnet.layers.parnet import Block, Join
from lit_parnet.layers.parnet_inference import FoldedSkipBlock, SplitJoin
from lit_parnet.layers.winograd import TILE, WinogradConv, is_plain_3x3
from lit_parnet.models.fusion import fuse
from lit_parnet.preprocessing import Size

# Below these the transforms, or reading four times the weights, cost more than the saved multiplications.
_LEAST_CHANNELS, _LEAST_TILES = 64, 16


def lowered(network: nn.Module) -> nn.Module:
    """A fused float32 copy on the CPU, with ParNet's skips and joins in the forms that runtimes prefer."""
    network = fuse(network).cpu().float()
    _replace(network, lambda layer: FoldedSkipBlock(layer) if type(layer) is Block and layer.skip else None)
    _replace(network, lambda layer: SplitJoin(layer) if type(layer) is Join else None)
    return network.requires_grad_(False).eval()


def tuned_for_cpu(network: nn.Module, size: Size, batch_size: int) -> nn.Module:
    """Edits `network`, which is then fit only to be compiled."""
    tiles = _tiles(network, size)

    def quicker(layer: Any) -> nn.Module | None:
        is_wide = layer in tiles and min(layer.weight.shape[:2]) >= _LEAST_CHANNELS
        return WinogradConv(layer) if is_wide and batch_size * tiles[layer] >= _LEAST_TILES else None

    _replace(network, quicker)
    _replace(network, lambda layer: PackedConv(layer, batch_size) if can_pack(layer) else None)
    return network.requires_grad_(False).eval()


def _tiles(network: nn.Module, size: Size) -> dict[nn.Module, int]:
    """How many of Winograd's tiles each plain 3x3 convolution has for one image."""
    tiles = {}

    def count(layer: nn.Module, inputs: tuple) -> None:
        tiles[layer] = math.prod(-(-side // TILE) for side in inputs[0].shape[2:])

    with ExitStack() as hooks, torch.no_grad():
        for conv in filter(is_plain_3x3, network.modules()):
            hooks.enter_context(conv.register_forward_pre_hook(count))
        network(torch.zeros(1, 3, *size))
    return tiles


def _replace(network: nn.Module, substitute: Callable[[Any], nn.Module | None]) -> None:
    for name, layer in list(network.named_modules())[1:]:
        if (other := substitute(layer)) is not None:
            network.set_submodule(name, other)
