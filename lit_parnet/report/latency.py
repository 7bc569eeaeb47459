"""`benchmark`'s rows as a table and a plot."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.lines import Line2D

from lit_parnet.report.figures import literal, panels, save
from lit_parnet.report.tables import Table, quantity
from lit_parnet.scores import HEADLINES, LABELS, as_heading, headline

Row = Mapping[str, Any]
_ACCURACIES = {key: f"{as_heading(key)} (%)" for key in HEADLINES.values()} | {"paper_top1": "The paper's top-1 (%)"}
_MARKERS = "osD^vP*X<>"


def latency_table(rows: Sequence[Row]) -> Table:
    known = {key: heading for key, heading in _ACCURACIES.items() if any(key in row for row in rows)}
    has_nms = any("nms_ms" in row for row in rows)
    lines = [
        {
            "Model": row["model"],
            "Engine": row["engine"],
            "Precision": row["precision"] + _float_layers(row),
            "Device": row["device"],
            "Size": "x".join(map(str, dict.fromkeys(row["image_size"]))),
            "Median ms": f"{row['median_ms']:.2f}",
            "95% ms": f"{row['p95_ms']:.2f}",
            **({"NMS ms": f"{row['nms_ms']:.2f}" if "nms_ms" in row else ""} if has_nms else {}),
            "Images/s": f"{row['images_per_s']:.1f}",
            "MB": f"{row['memory_mb']:.0f}",
            "Params": quantity(row["params"]),
            "MACs": quantity(row["macs"]),
            "Depth": str(row["depth"]),
            **{heading: f"{row[key]:.2f}" if key in row else "" for key, heading in known.items()},
        }
        for row in rows
    ]
    notes = ["An int8 row without a score says nothing of accuracy. A file that is tuned on real images may be slower."]
    has_bare_int8 = any(row["precision"] == "int8" and not headline(row) for row in rows)
    sets = dict.fromkeys(
        f"{row['model']}: {LABELS[key]} on {row['dataset']}." for row in rows if (key := headline(row))
    )
    return Table(None, f"Batches of {rows[0]['batch_size']}.", lines, 4, [*sets, *notes * has_bare_int8])


def draw_latency(rows: Sequence[Row], path: Path) -> bool:
    """Each data set gets a panel, and so do the paper's figures. False if no accuracy is known."""
    known = list(dict.fromkeys((key, row.get("dataset")) for row in rows for key in _ACCURACIES if key in row))
    if not known:
        return False
    shown = [row for row in rows if row.keys() & _ACCURACIES.keys()]
    colours = {name: f"C{index}" for index, name in enumerate(dict.fromkeys(row["model"] for row in shown))}
    markers = {name: _MARKERS[index % len(_MARKERS)] for index, name in enumerate(dict.fromkeys(map(_engine, shown)))}
    figure, grid = panels(1, len(known), height=4, width=7 if len(known) == 1 else 5)
    for axes, (key, dataset) in zip(grid, known, strict=True):
        for row in (row for row in shown if key in row and row.get("dataset") == dataset):
            axes.plot(row["median_ms"], row[key], markers[_engine(row)], color=colours[row["model"]])
        axes.set(xlabel=f"Median latency of a batch of {rows[0]['batch_size']} (ms)", ylabel=_ACCURACIES[key])
        axes.set_title(literal(dataset or "ImageNet"), fontsize=10)
        axes.set_xlim(0, 1.08 * max(row["median_ms"] for row in shown))
    handles = [Line2D([], [], color=colour, linewidth=4, label=literal(name)) for name, colour in colours.items()]
    handles += [Line2D([], [], color="0.3", marker=own, linestyle="", label=name) for name, own in markers.items()]
    figure.legend(handles=handles, loc="outside right center", frameon=False, fontsize=8)
    save(figure, path)
    return True


def _float_layers(row: Row) -> str:
    return f", {row['float_layers']} layers in float" if row.get("float_layers") else ""


def _engine(row: Row) -> str:
    return f"{row['engine']}, {row['precision']}"
