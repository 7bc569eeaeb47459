"""The checkpoints of ParNet's authors, translated into our layout."""

import re
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from lit_parnet.models.card import ModelCard
from lit_parnet.models.imagenet import SYNSETS
from lit_parnet.preprocessing import Preprocessing

_RENAMES = {
    r"^module\.": "",
    r"^inits\.": "trunk.",
    r"^downsamples_2\.0\.": "descent.",
    r"^downsamples_2\.1\.": "joins.0.",
    r"^combine\.3\.": "tail.",
    r"^combine\.": "joins.1.",
    r"\.block\.": ".",
    r"^(joins\.\d)\.2\.": r"\1.block.",
    r"\.rbr_dense\.": ".branches.dense.",
    r"\.rbr_1x1\.(1\.)?": ".branches.point.",
    r"\.rbr_identity\.": ".skip.",
    r"\.se\.cvsig\.conv\.": ".gate.",
    r"\.bn\.": ".norm.",
    r"^head\.fc\.": "head.linear.",
}


def translate(checkpoint: Mapping[str, Any]) -> tuple[ModelCard, dict[str, Tensor]]:
    """The evaluated weights under our names, and the architecture that their shapes imply."""
    state = checkpoint.get("state_dict_ema") or checkpoint.get("state_dict") or checkpoint
    weights = {_rename(key): tensor for key, tensor in state.items()}
    for key in [key for key in weights if ".0.b1." in key]:  # a join's two norms become one
        own, finer = weights.pop(key), weights.pop(key.replace(".b1.", ".b2."))
        weights[key.replace(".0.b1.", ".norm.")] = torch.stack([own, finer], dim=1).flatten() if own.ndim else own
    widths = [
        len(weights[f"{block}.branches.dense.conv.weight"]) for block in ("trunk.0.1", "trunk.1", "trunk.2", "tail")
    ]
    blocks = [len({key.split(".")[2] for key in weights if key.startswith(f"streams.{index}.")}) for index in range(3)]
    options = {"widths": widths, "blocks": blocks}
    num_classes = len(weights["head.linear.weight"])
    names = SYNSETS if num_classes == len(SYNSETS) else None
    return ModelCard(
        "parnet", num_classes, options, trained=True, class_names=names, preprocessing=Preprocessing()
    ), weights


def _rename(key: str) -> str:
    for pattern, replacement in _RENAMES.items():
        key = re.sub(pattern, replacement, key)
    return key
