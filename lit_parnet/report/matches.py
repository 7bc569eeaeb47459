"""Queries beside the gallery's nearest images."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ImageOps

from lit_parnet.data.decoding import Picture
from lit_parnet.report.contact_sheet import draw_contact_sheet

_SIZE, _MOST_QUERIES, _MOST_MATCHES = (64, 128), 16, 10
_VERDICTS = {True: (" match", "#2ca02c"), False: (" wrong", "#d62728"), None: ("", "white")}


def draw_matches(rows: Sequence[Mapping[str, Any]], path: Path) -> None:
    sheet = {}
    for number, row in enumerate(rows[:_MOST_QUERIES], 1):
        panels = [(_framed(row["path"], "white"), "query")]
        for match in row["top"][:_MOST_MATCHES]:
            verdict, colour = _VERDICTS[match.get("is_match")]
            panels.append((_framed(match["path"], colour), f"{match['similarity']:.2f}{verdict}"))
        sheet[str(number)] = panels
    draw_contact_sheet(sheet, path)


def _framed(path: str, colour: str) -> np.ndarray:
    return np.asarray(ImageOps.expand(Picture(Path(path).read_bytes()).decode().resize(_SIZE), 4, colour))
