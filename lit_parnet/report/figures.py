"""What all plots share."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, NullLocator

from lit_parnet.files import replacing
from lit_parnet.report.tables import quantity

COSTS = {"params": "Parameters", "macs": "Multiply-adds", "train_seconds": "Training time (s)"}


def panels(
    rows: int, columns: int, height: float = 2.9, width: float = 3.6, **sharing: str
) -> tuple[Figure, list[Axes]]:
    figure = Figure(figsize=(width * columns, height * rows), dpi=120, layout="constrained")
    grid = list(figure.subplots(rows, columns, squeeze=False, **sharing).flat)  # type: ignore[call-overload]
    for axes in grid:
        axes.spines[["top", "right"]].set_visible(False)
    return figure, grid


def literal(text: str) -> str:
    """A user's text, cut to fit, and kept from being read as mathematics or as a hidden legend entry."""
    return (text if len(text) <= 60 else f"{text[:59]}…").replace("$", r"\$").replace("_", "\u200b_", text[:1] == "_")


def scale_for(axes: Axes, values: Sequence[float]) -> None:
    """A logarithmic x axis where the values span much, and short numbers either way."""
    if min(values) > 0 and max(values) > 30 * min(values):
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    else:
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=all(float(value).is_integer() for value in values)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda value, _: quantity(value) if value >= 1e4 else f"{value:g}"))


def save(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        figure.savefig(file, format="png")
