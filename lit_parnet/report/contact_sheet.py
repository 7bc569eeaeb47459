"""Rows of captioned images."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from lit_parnet.report.figures import save

_MOST_ROWS, _LONGEST_CAPTION = 16, 20


def draw_contact_sheet(rows: Mapping[str, Sequence[tuple[np.ndarray, str]]], path: Path) -> None:
    """All images at one scale, so that their sizes can be compared. Of many rows, an even selection."""
    titles = [list(rows)[index] for index in np.unique(np.linspace(0, len(rows) - 1, _MOST_ROWS).round().astype(int))]
    height, width = np.max([rows[title][0][0].shape[:2] for title in titles], axis=0)
    columns = max(map(len, rows.values()))
    inches = np.clip(1.6 * width / height, 0.9, 3) * columns + 1.4, 1.8 * len(titles)
    figure = Figure(inches, dpi=140, layout="constrained")
    for title, panels in zip(titles, figure.subplots(len(titles), columns, squeeze=False), strict=True):
        panels[0].text(-0.08, 1, title, transform=panels[0].transAxes, ha="right", va="top", fontsize=9)
        for panel, (pixels, caption) in zip(panels, rows[title], strict=False):
            panel.imshow(pixels)
            panel.set(xlim=(-0.5, width - 0.5), ylim=(height - 0.5, -0.5))
            panel.set_title(caption[:_LONGEST_CAPTION], fontsize=8, loc="left", parse_math=False)
        for panel in panels:
            panel.set_axis_off()
    save(figure, path)
