"""Each family's LightningModule: the shared task, with that family's network and recipe as defaults."""

from typing import Any, ClassVar

from lit_parnet.scores import Task
from lit_parnet.tasks.classifier import LitClassifier


class LitParNet(LitClassifier):
    """ParNet, with the ImageNet recipe of `parnet_l.yaml`."""

    default_network = "parnet_l"
    recipe: ClassVar[dict[str, Any]] = {"lr": 0.8, "lr_batch_size": 2048, "schedule": "steps", "warmup": 5 / 120}
    default_label_smoothing = 0.1


class LitEfficientNetV2(LitClassifier):
    """EfficientNetV2, with the recipe of `efficientnetv2_s.yaml`."""

    default_network = "efficientnetv2_s"
    recipe: ClassVar[dict[str, Any]] = {
        "name": "rmsprop",
        "lr": 0.016,
        "weight_decay": 1e-5,
        "schedule": "exponential",
        "warmup": 5 / 350,
        "drop_every": 2.4 / 350,
        "gamma": 0.97,
    }
    default_label_smoothing = 0.1


class LitRegNet(LitClassifier):
    """RegNet and AnyNet, with the recipe of `regnety_400mf.yaml`. Add `PreciseBN` to complete it."""

    default_network = "regnety_400mf"
    recipe: ClassVar[dict[str, Any]] = {
        "lr": 0.1,
        "lr_batch_size": 128,
        "weight_decay": 5e-5,
        "decay_all": True,
        "warmup": 0.05,
        "warmup_start": 0.1,
    }


def task_for(model_name: str, task: Task = "classify") -> type[LitClassifier]:
    if task != "classify":
        from lit_parnet.tasks.judged import LitDetector, LitReid  # torchvision takes seconds to import

        return LitDetector if task == "detect" else LitReid
    tasks = {"parnet": LitParNet, "efficientnetv2": LitEfficientNetV2, "regnet": LitRegNet, "anynet": LitRegNet}
    return next((task for family, task in tasks.items() if model_name.startswith(family)), LitClassifier)
