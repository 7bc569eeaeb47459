"""The picture of a run's curves."""

import csv
from itertools import groupby
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lit_parnet.report.figures import save
from lit_parnet.scores import LABELS

Row = dict[str, float]


def read_metrics(path: Path) -> list[Row]:
    with path.open(newline="", encoding="utf-8") as file:
        return [{name: float(cell) for name, cell in row.items() if cell} for row in csv.DictReader(file)]


def draw_curves(rows: list[Row], title: str, watched_split: str, path: Path) -> None:
    figure = Figure(figsize=(11, 3.3), dpi=110)
    figure.subplots_adjust(left=0.055, right=0.985, bottom=0.15, top=0.8, wspace=0.24)
    figure.suptitle(title, parse_math=False)
    loss, accuracy, rate = figure.subplots(1, 3, sharex=True)
    _plot(loss, rows, "train_loss", label="train", color="tab:blue", linewidth=1)
    _plot(loss, rows, "val_loss", label=watched_split, color="tab:orange", marker=".")
    for index, key in enumerate(key for key in LABELS if any(f"val_{key}" in row for row in rows)):
        _plot(accuracy, rows, f"val_{key}", label=LABELS[key], color=f"C{index + 1}", marker=".")
    _plot(rate, rows, "lr", color="tab:blue")
    for axes, name in (loss, "Loss"), (accuracy, f"Accuracy on {watched_split} (%)"), (rate, "Learning rate"):
        axes.set(xlabel="Step", ylabel=name)
        axes.spines[["top", "right"]].set_visible(False)
        axes.xaxis.get_major_locator().set_params(integer=True, nbins=5)
        _shade_stages(axes, rows)
        if axes.get_legend_handles_labels()[0]:
            axes.legend(frameon=False, loc="upper right" if axes is loss else "lower right")
    save(figure, path)


def _plot(axes: Axes, rows: list[Row], name: str, **style: object) -> None:
    if points := [(row["step"], row[name]) for row in rows if name in row]:
        axes.plot(*zip(*points, strict=True), **style)  # type: ignore[arg-type]


def _shade_stages(axes: Axes, rows: list[Row]) -> None:
    staged = [row for row in rows if "stage" in row]
    spans = [(size, list(span)[-1]["step"]) for size, span in groupby(staged, lambda row: row["image_size"])]
    start = 0.0
    for index, (size, end) in enumerate(spans):
        axes.axvspan(start, end, color="0.93" if index % 2 else "1", zorder=0, linewidth=0)
        if len(spans) <= 6:
            place = axes.get_xaxis_transform()
            axes.text((start + end) / 2, 1.02, f"{size:.0f} px", transform=place, ha="center", size=8, color="0.35")
        start = end
