"""A table as Markdown, LaTeX and CSV. In each, text stays text."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lit_parnet.messages import describe_value

_GREEK = {
    chr(code): unicodedata.name(chr(code)).split()[-1].lower().replace("lamda", "lambda") for code in range(945, 970)
}
_LATEX = {
    **{character: rf"\{character}" for character in "&%$#_{}"},
    **{character: f"{{{character}}}" for character in "[]*"},  # after \\ they would be read as its arguments
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "|": r"\textbar{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    **{letter: rf"$\{name}$" for letter, name in _GREEK.items() if name != "omicron"},
    "≤": r"$\le$",
    "≥": r"$\ge$",
    "±": r"$\pm$",
    "\N{MINUS SIGN}": "$-$",
}


@dataclass(frozen=True)
class Table:
    title: str | None
    caption: str
    rows: Sequence[Mapping[str, str]]  # by heading
    text_columns: int  # the others hold figures
    notes: Sequence[str] = ()
    bold: Sequence[tuple[int, str]] = ()  # rows and headings

    @property
    def headings(self) -> list[str]:
        return list(self.rows[0]) if self.rows else []

    def markdown(self) -> str:
        lines = [[_markdown(heading) for heading in self.headings], *self._cells(_markdown, "**{}**")]
        widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
        is_text = [index < self.text_columns for index in range(len(widths))]
        lines = [
            [
                cell.ljust(width) if left else cell.rjust(width)
                for cell, width, left in zip(line, widths, is_text, strict=True)
            ]
            for line in lines
        ]
        lines.insert(
            1, ["-" * (width - 1) + ("-" if left else ":") for width, left in zip(widths, is_text, strict=True)]
        )
        parts = [
            self.title and f"## {_markdown(self.title)}",
            _markdown(self.caption),
            self.rows and "\n".join(f"| {' | '.join(line)} |" for line in lines),
            "\n".join(f"- {_markdown(note)}" for note in self.notes),
        ]
        return "\n\n".join(str(part) for part in parts if part) + "\n"

    def latex(self) -> str:
        """For `\\input`, with the booktabs package. The notes follow as comments."""
        comments = "".join(f"% {' '.join(note.split())}\n" for note in self.notes)
        if not self.rows:
            return comments
        lines = [
            " & ".join(cells) + r" \\" for cells in (map(_latex, self.headings), *self._cells(_latex, r"\textbf{{{}}}"))
        ]
        alignment = ("l" * self.text_columns).ljust(len(self.headings), "r")
        head = [r"\begin{table*}", r"\centering\footnotesize", rf"\caption{{{_latex(self.caption)}}}"]
        body = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule", lines[0], r"\midrule", *lines[1:], r"\bottomrule"]
        return "\n".join([*head, *body, r"\end{tabular}", r"\end{table*}", comments])

    def _cells(self, escape: Any, bold: str) -> list[list[str]]:
        return [
            [
                (bold if (index, heading) in self.bold else "{}").format(escape(row[heading]))
                for heading in self.headings
            ]
            for index, row in enumerate(self.rows)
        ]


def to_csv(records: Sequence[Mapping[str, Any]]) -> str:
    text, headings = io.StringIO(), list(dict.fromkeys(key for record in records for key in record))
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_csv, headings))
    writer.writerows([_csv(record.get(heading)) for heading in headings] for record in records)
    return text.getvalue()


def quantity(count: float) -> str:
    """Three digits and a suffix, as papers give parameters and multiply-adds."""
    for suffix, unit in ("G", 1e9), ("M", 1e6), ("K", 1e3):
        if count >= unit * 0.9995:
            return (
                f"{count / unit:#.3g}".rstrip(".") + suffix if count < unit * 999.5 else f"{count / unit:,.0f}{suffix}"
            )
    return f"{count:.0f}"


def signed(value: float) -> str:
    return f"{value:+.2f}".replace("-0.00", "+0.00").replace("-", "\N{MINUS SIGN}")


def _markdown(text: str) -> str:
    return re.sub(r"[\\`*_<>|$~&#]|\](?=[(\[:])|^[-+](?= )", r"\\\g<0>", " ".join(text.split()))


def _latex(text: str) -> str:
    return re.sub("-(?=-)", "-{}", " ".join(text.split()).translate(str.maketrans(_LATEX)))


def _csv(value: Any) -> Any:
    if value is None or type(value) in (int, float):
        return value
    text = describe_value(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text  # or a spreadsheet would run it
