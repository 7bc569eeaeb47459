"""Each family's LightningModule: the shared task, with that family's network and recipe as defaults."""

from typing import Any, ClassVar

from lit_parnet.tasks.classifier import LitClassifier


class LitParNet(LitClassifier):
    """ParNet, with the ImageNet recipe of `parnet_l.yaml`."""

    default_network = "parnet_l"
    recipe: ClassVar[dict[str, Any]] = {"lr": 0.8, "lr_batch_size": 2048, "schedule": "steps", "warmup": 5 / 120}
    default_label_smoothing = 0.1


def task_for(model_name: str) -> type[LitClassifier]:
    return LitParNet if model_name.startswith("parnet") else LitClassifier
