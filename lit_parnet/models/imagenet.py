"""The 1000 ImageNet classes (Deng et al., 2009), which published weights and ImageNet's folders know by synset id."""

from collections.abc import Sequence
from pathlib import Path

SYNSETS = tuple(Path(__file__).with_name("imagenet_synsets.txt").read_text().split())


def readable(class_names: Sequence[str]) -> list[str]:
    """The names, with words in place of any synset ids."""
    if set(class_names).isdisjoint(SYNSETS):
        return list(class_names)
    from torchvision.models import ResNet18_Weights

    words = dict(zip(SYNSETS, ResNet18_Weights.IMAGENET1K_V1.meta["categories"], strict=True))
    return [words.get(name, name) for name in class_names]
