"""The size and the strength of regularisation with which a batch is trained."""

from typing import NamedTuple

from lit_parnet.preprocessing import Size


class Stage(NamedTuple):
    number: int  # from 1
    size: Size
    magnitude: float = 0
    mixup: float = 0
    cutmix: float = 0
    dropout: float = 0
