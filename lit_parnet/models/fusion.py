"""Branch fusion of whole networks."""

from copy import deepcopy

from torch import nn

from lit_parnet.layers.folding import fold_norms
from lit_parnet.layers.merge import merge_branches
from lit_parnet.models.card import update_card
from lit_parnet.models.heads import IdentityHead


def fuse(network: nn.Module) -> nn.Module:
    """A new module, in eval mode, that equals `network` in eval mode, with its branches merged and its norms folded."""
    return fuse_in_place(deepcopy(network))


def fuse_in_place(network: nn.Module) -> nn.Module:
    fused = merge_branches(network).eval()
    fold_norms(fused)
    if isinstance(head := getattr(fused, "head", None), IdentityHead):
        head.drop_classifier()
    update_card(fused, fused=True)
    return fused.eval()
