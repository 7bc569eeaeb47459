"""Scores that need a whole split at once: COCO's AP, and Market-1501's ranks. Training and `eval` share them."""

from typing import Any, Protocol

from torch import Tensor

from lit_parnet.data.images import ImageSet
from lit_parnet.models.card import ModelCard


class Judge(Protocol):
    def keep(self, outputs: Tensor, rows: Tensor) -> dict[int, Any]:
        """What is needed of a batch's outputs, on the CPU, by the images' rows in their source."""

    def figures(self, kept: dict[int, Any]) -> dict[str, Any]: ...


def judge_for(card: ModelCard, images: ImageSet) -> Judge:
    # Imported here, because torchvision takes seconds that a classifier should not pay.
    if card.task == "detect":
        from lit_parnet.judges.detection import BoxJudge

        return BoxJudge(card, images)
    from lit_parnet.judges.retrieval import RankJudge

    return RankJudge(images)
