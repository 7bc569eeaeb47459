"""The `table` command's work: every table and plot for a folder of runs."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock
from matplotlib.figure import Figure

from lit_parnet.errors import UserError
from lit_parnet.files import file_name, write_text
from lit_parnet.report.comparison import Comparison
from lit_parnet.report.comparison_plots import comparison_plots
from lit_parnet.report.figures import save
from lit_parnet.report.population import Populations
from lit_parnet.report.population_plots import population_plots
from lit_parnet.report.runs import Study, read_studies
from lit_parnet.report.tables import Table, to_csv


class Report(NamedTuple):
    text: str  # Markdown
    rows: list[dict[str, Any]]
    files: list[str]


def write_report(folder: Path, baseline: str | None = None) -> Report:
    if not folder.is_dir():
        raise UserError(f"there is no folder at {folder}.")
    with FileLock(folder / ".table.lock"):  # of several sweeps that end together, the last to read is the last to write
        return _write(folder, read_studies(folder), baseline)


def _write(folder: Path, studies: list[Study], baseline: str | None) -> Report:
    if not any(study.runs for study in studies):
        reasons = [reason for study in studies for reason in study.absent]
        raise UserError(f"{folder} holds no finished run." + "".join(f" {reason}" for reason in reasons[:1]))
    tables: list[Table] = []
    rows: list[dict[str, Any]] = []
    plots: list[tuple[str, Iterator[tuple[str, Figure]]]] = []
    baseline_found = False
    for study in studies:
        prefix = f"{file_name(study.name or 'other')}_" if len(studies) > 1 else ""
        drawn, named = (
            [run for run in study.runs if run.result.traits],
            [run for run in study.runs if not run.result.traits],
        )
        if drawn:
            populations = Populations(replace(study, runs=drawn))
            tables, rows = tables + populations.tables(), rows + populations.records()
            plots.append((prefix, population_plots(populations)))
        if named or not drawn:
            comparison = Comparison(replace(study, runs=named, absent=[] if drawn else study.absent), baseline)
            tables, rows = [*tables, comparison.table()], rows + comparison.records()
            plots.append((prefix, comparison_plots(comparison)))
            baseline_found |= comparison.has_baseline
    if baseline and not baseline_found:
        raise UserError(f"no finished run in {folder} has the label or the KEY=VALUE '{baseline}'.")

    texts = {
        "table.md": "\n".join(table.markdown() for table in tables),
        "table.tex": "\n".join(table.latex() for table in tables),
        "table.csv": to_csv(rows),
    }
    for name, text in texts.items():
        write_text(folder / name, text)
    files = list(texts)
    for prefix, figures in plots:
        for name, figure in figures:
            files.append(f"{prefix}{name}.png")
            save(figure, folder / files[-1])
    return Report(texts["table.md"], rows, files)
