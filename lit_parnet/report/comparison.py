"""An ablation: each group of runs against its baseline."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from lit_parnet.config.identity import is_named
from lit_parnet.messages import describe_value, duration
from lit_parnet.report.groups import LABEL, Group, group_runs
from lit_parnet.report.runs import Study
from lit_parnet.report.statistics import Difference, deviation, is_clear_gain, paired_difference
from lit_parnet.report.tables import Table, quantity, signed

_VALIDATION = "Validation (%)"


@dataclass
class Row:
    group: Group
    baseline: Group | None
    difference: Difference | None
    wins: bool = False

    @property
    def scores(self) -> list[float]:
        return [run.result.score for run in self.group.runs]


class Comparison:
    def __init__(self, study: Study, baseline: str | None) -> None:
        self.study, self.heading = study, f"{study.score_name} (%)"
        groups, self._notes = group_runs(study)
        # Where the runs have a split to select on, the reported one must not pick the winner.
        self.selects = bool(groups) and all(
            run.keys["data.selects"] and run.result.val_score is not None for run in study.runs
        )
        self._baseline, self._is_asked_for = baseline or study.setting("baseline"), baseline is not None
        by_data: dict[Any, list[Group]] = defaultdict(list)
        for group in groups:
            by_data[group.first.data].append(group)
        rows = {id(row.group): row for peers in by_data.values() for row in self._compare(peers)}
        self.rows = [rows[id(group)] for group in groups]
        self.has_baseline = any(row.baseline for row in self.rows)
        if len(by_data) > 1:
            self._notes.append("Runs on different data are neither pooled nor compared.")

    def table(self) -> Table:
        figure = _VALIDATION if self.selects else self.heading
        bold = [(index, figure) for index, row in enumerate(self.rows) if row.wins]
        has_paper = any(row.group.first.study.paper_top1 is not None for row in self.rows)
        lines = [self._line(row, has_paper) for row in self.rows]
        notes = [*self._notes, *self._short_of_seeds(), *self.study.absent]
        if self.rows and not self.has_baseline:
            notes.insert(0, f"No finished run is the baseline, {self._baseline}.")
        names = len(self.rows[0].group.name) if self.rows else 0
        return Table(self.study.name, self._caption(bool(bold), has_paper), lines, names, notes, bold)

    def records(self) -> list[dict[str, Any]]:
        return [self._record(row) for row in self.rows]

    def _compare(self, peers: Sequence[Group]) -> list[Row]:
        baselines = self._baselines(peers)
        rows = []
        for group, baseline in zip(peers, baselines, strict=True):
            gap = paired_difference(group.by_seed("score"), baseline.by_seed("score") if baseline else {})
            rows.append(Row(group, baseline, None if baseline is group else gap))
        figure = "val_score" if self.selects else "score"
        best, one_image = (
            max(rows, key=lambda row: row.group.mean(figure)),
            100 / peers[0].first.result.images_evaluated,
        )
        gaps = (
            paired_difference(best.group.by_seed(figure), row.group.by_seed(figure)) for row in rows if row is not best
        )
        best.wins = len(rows) > 1 and all(is_clear_gain(gap, one_image) for gap in gaps)
        return rows

    def _baselines(self, peers: Sequence[Group]) -> Sequence[Group | None]:
        """Each group's differs from it in the baseline's key or variant alone. If that run is absent, it has none."""
        if not self._baseline:
            return [peers[0]] * len(peers)
        named = [group for group in peers if is_named(group.first.study.label, group.first.keys, self._baseline)]
        free = {self._baseline.partition("=")[0].strip()}
        if any(group.first.study.label == self._baseline for group in named):
            free = {key for group in peers for key in group.first.study.varied}
        if len(named) == 1 and (self._is_asked_for or not free):
            return named * len(peers)
        partners = {group.apart_from(free): group for group in reversed(named)}
        return [partners.get(group.apart_from(free)) for group in peers]

    def _line(self, row: Row, has_paper: bool) -> dict[str, str]:
        group, paper = row.group, row.group.first.study.paper_top1
        line = {key: describe_value(value) for key, value in group.name.items()}
        if self.selects:
            line[_VALIDATION] = _mean_and_deviation(list(group.by_seed("val_score").values()))
        line |= {self.heading: _mean_and_deviation(row.scores), "Seeds": str(len(group.runs))}
        if len(self.rows) > 1:
            line["Difference [95%]"] = "baseline" if row.baseline is group else _interval(row.difference)
        line |= {
            "Params": quantity(group.mean("params")),
            "MACs": quantity(group.mean("macs")),
            "Depth": f"{group.mean('depth'):.0f}",
            "Time": duration(group.mean("train_seconds")),
        }
        return line | ({"Paper": "" if paper is None else str(paper)} if has_paper else {})

    def _record(self, row: Row) -> dict[str, Any]:
        group, gap, result = row.group, row.difference, row.group.first.result
        return {
            "study": self.study.name,
            **{"label" if key == LABEL else key.lower(): value for key, value in group.name.items()},
            f"{result.figure}_mean": group.mean("score"),
            f"{result.figure}_std": deviation(row.scores),
            "count": len(group.runs),
            **({f"val_{result.figure}_mean": group.mean("val_score")} if self.selects else {}),
            "baseline": row.baseline and row.baseline.title,
            "difference": gap and gap.mean,
            "difference_low": gap.mean - gap.margin if gap and gap.margin is not None else None,
            "difference_high": gap.mean + gap.margin if gap and gap.margin is not None else None,
            "pairs": gap and gap.pairs,
            "winner": row.wins,
            **{figure: round(group.mean(figure)) for figure in ("params", "macs", "depth")},
            "train_seconds": group.mean("train_seconds"),
            "paper_top1": group.first.study.paper_top1,
            "dataset": result.dataset,
            "split": result.split,
            "runs": " ".join(run.folder for run in group.runs),
        }

    def _caption(self, has_winner: bool, has_paper: bool) -> str:
        if not self.rows:
            return "No run has finished."
        result, is_one_set = self.rows[0].group.first.result, len({row.group.first.data for row in self.rows}) == 1
        scored = f" on {result.images_evaluated:,} {result.split} images of {result.dataset}" if is_one_set else ""
        parts = [
            self.study.setting("caption"),
            f"{self.study.score_name}{scored}: mean ± standard deviation over seeds.",
        ]
        if len(self.rows) > 1:
            parts.append("Differences are paired by seed, with Student's 95% interval.")
            parts.append("Bold: ahead of every other row." if has_winner else "No row is clearly ahead of all others.")
        parts.append(has_paper and "Paper: the authors' figure, on their data and at their scale.")
        return " ".join(part for part in parts if part)

    def _short_of_seeds(self) -> list[str]:
        """With no plan to go by, a row is taken to miss the seeds that most others have."""
        counts = Counter(run.seed for row in self.rows for run in row.group.runs)
        usual = (
            set() if self.study.is_planned else {seed for seed, count in counts.items() if 2 * count >= len(self.rows)}
        )
        lacking = ((row.group, sorted(usual - row.group.by_seed("score").keys())) for row in self.rows)
        return [f"{group.title}: missing seed {', '.join(map(str, seeds))}" for group, seeds in lacking if seeds]


def _mean_and_deviation(values: Sequence[float]) -> str:
    spread = deviation(values)
    return f"{sum(values) / len(values):.2f}" + ("" if spread is None else f" ± {spread:.2f}")


def _interval(gap: Difference | None) -> str:
    if gap is None or gap.margin is None:
        return "" if gap is None else signed(gap.mean)
    return f"{signed(gap.mean)} [{signed(gap.mean - gap.margin)}, {signed(gap.mean + gap.margin)}]"
