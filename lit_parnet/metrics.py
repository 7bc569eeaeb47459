"""Accuracy, counted the same way during training and after it."""

from torchmetrics import MetricCollection
from torchmetrics.classification import MulticlassAccuracy


def accuracies(num_classes: int, sync_on_compute: bool = True) -> MetricCollection:
    """Top-1, and top-5 where there are five classes. Averaged over images, where torchmetrics would over classes."""
    return MetricCollection(
        {
            f"top{k}": MulticlassAccuracy(
                num_classes, top_k=k, average="micro", validate_args=False, sync_on_compute=sync_on_compute
            )
            for k in (1, 5)
            if k <= num_classes
        },
        compute_groups=False,  # it would share one count between metrics that happen to agree on the first batch
    )


def in_percent(metrics: MetricCollection) -> dict[str, float]:
    return {name: round(100 * value.item(), 4) for name, value in metrics.compute().items()}
