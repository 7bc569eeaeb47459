"""`benchmark`'s rows as a table and a plot."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.lines import Line2D

from lit_parnet.report.figures import literal, panels, save
from lit_parnet.report.tables import Table, quantity

Row = Mapping[str, Any]
_ACCURACIES = {"top1": "Top-1 (%)", "paper_top1": "The paper's top-1 (%)"}
_MARKERS = "osD^vP*X<>"


def latency_table(rows: Sequence[Row]) -> Table:
    known = {key: heading for key, heading in _ACCURACIES.items() if any(key in row for row in rows)}
    lines = [
        {
            "Model": row["model"],
            "Engine": row["engine"],
            "Precision": row["precision"],
            "Size": "x".join(map(str, dict.fromkeys(row["image_size"]))),
            "Median ms": f"{row['median_ms']:.2f}",
            "95% ms": f"{row['p95_ms']:.2f}",
            "Images/s": f"{row['images_per_s']:.1f}",
            "MB": f"{row['memory_mb']:.0f}",
            "Params": quantity(row["params"]),
            "MACs": quantity(row["macs"]),
            "Depth": str(row["depth"]),
            **{heading: f"{row[key]:.2f}" if key in row else "" for key, heading in known.items()},
        }
        for row in rows
    ]
    devices = ", ".join(dict.fromkeys(row["device"] for row in rows))
    notes = ["An int8 row without a top-1 says nothing of accuracy. A file that is tuned on real images may be slower."]
    has_bare_int8 = any(row["precision"] == "int8" and "top1" not in row for row in rows)
    return Table(None, f"Batches of {rows[0]['batch_size']} on {devices}.", lines, 3, notes if has_bare_int8 else [])


def draw_latency(rows: Sequence[Row], path: Path) -> bool:
    """Our figures and the paper's each get a panel. False if no accuracy is known."""
    known = [key for key in _ACCURACIES if any(key in row for row in rows)]
    if not known:
        return False
    shown = [row for row in rows if row.keys() & _ACCURACIES.keys()]
    colours = {name: f"C{index}" for index, name in enumerate(dict.fromkeys(row["model"] for row in shown))}
    markers = {name: _MARKERS[index % len(_MARKERS)] for index, name in enumerate(dict.fromkeys(map(_engine, shown)))}
    figure, grid = panels(1, len(known), height=4, width=7 if len(known) == 1 else 5)
    for axes, key in zip(grid, known, strict=True):
        for row in (row for row in shown if key in row):
            axes.plot(row["median_ms"], row[key], markers[_engine(row)], color=colours[row["model"]])
        axes.set(xlabel=f"Median latency of a batch of {rows[0]['batch_size']} (ms)", ylabel=_ACCURACIES[key])
        axes.set_xlim(left=0)
    handles = [Line2D([], [], color=colour, linewidth=4, label=literal(name)) for name, colour in colours.items()]
    handles += [Line2D([], [], color="0.3", marker=own, linestyle="", label=name) for name, own in markers.items()]
    figure.legend(handles=handles, loc="outside right center", frameon=False, fontsize=8)
    path.parent.mkdir(parents=True, exist_ok=True)
    save(figure, path)
    return True


def _engine(row: Row) -> str:
    return f"{row['engine']}, {row['precision']}"
