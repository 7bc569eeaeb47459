"""Folding batch norms into the convolutions before them, in any network."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from torch import fx, nn
from torch.nn.modules.batchnorm import _BatchNorm
from torch.nn.utils.fusion import fuse_conv_bn_eval

# By name, so that timm need not be imported. Other subclasses may not be linear in their weights.
# _BatchNormXd is what Lightning leaves in place of a synchronised norm.
_CONVS, _NORMS = (
    {"Conv2d", "SamePaddedConv", "PreciseDepthwiseConv", "SubsampledPointConv", "Conv2dSame"},
    {"BatchNorm2d", "BatchNormAct2d", "_BatchNormXd"},
)


class _OneLevel(fx.Tracer):
    def is_leaf_module(self, module: nn.Module, name: str) -> bool:
        return True


def fold_norms(network: nn.Module) -> None:
    """Edits `network`, which must be in eval mode."""
    owners = Counter(layer for _, layer in network.named_modules(remove_duplicate=False))
    for parent in list(network.modules()):
        for conv_name, norm_name in _conv_norm_pairs(parent):
            conv, norm = parent.get_submodule(conv_name), parent.get_submodule(norm_name)
            if isinstance(conv, nn.Conv2d) and isinstance(norm, _BatchNorm) and owners[conv] == owners[norm] == 1:
                parent.set_submodule(conv_name, fuse_conv_bn_eval(conv, norm))
                parent.set_submodule(norm_name, nn.Sequential(*norm.children()))  # timm's norms carry their activation


def _conv_norm_pairs(parent: nn.Module) -> Iterator[tuple[str, str]]:
    """The children where a convolution's output goes to a norm and nowhere else."""
    convs = {name for name, child in parent.named_children() if type(child).__name__ in _CONVS}
    norms = {
        name for name, child in parent.named_children() if type(child).__name__ in _NORMS and child.track_running_stats
    }
    if convs and norms:
        yield from ((first, second) for first, second in _sole_uses(parent) if first in convs and second in norms)


def _sole_uses(parent: nn.Module) -> list[tuple[str, str]]:
    if type(parent).forward is nn.Sequential.forward:
        return list(pairwise(parent._modules))
    with suppress(Exception):  # a forward pass that cannot be traced is left as it is
        calls = [node for node in _OneLevel().trace(parent).nodes if node.op == "call_module"]
        counts = Counter(node.target for node in calls)
        once = {node for node in calls if counts[node.target] == 1}
        return [
            (str(node.target), str(user.target))
            for node in calls
            if node in once and len(node.users) == 1
            for user in node.users
            if user in once
        ]
    return []
