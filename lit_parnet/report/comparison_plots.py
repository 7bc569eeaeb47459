"""An ablation's plots."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from lit_parnet.report.comparison import Comparison, Row
from lit_parnet.report.figures import COSTS, literal, panels, scale_for
from lit_parnet.report.groups import Group
from lit_parnet.report.runs import Study
from lit_parnet.report.statistics import deviation

_MOST_ROWS, _MOST_COLOURS, _MOST_KEYS = 40, 10, 4


def comparison_plots(comparison: Comparison) -> Iterator[tuple[str, Figure]]:
    rows = comparison.rows
    if 0 < len(rows) <= _MOST_ROWS:
        yield "accuracy", _accuracy(rows)
    if len(rows) > 1:
        yield "cost", _cost(rows)
        numeric = [key for key in rows[0].group.name if all(type(row.group.name[key]) in (int, float) for row in rows)]
        if numeric:
            yield "keys", _keys(rows, numeric[:_MOST_KEYS], "val_score" if comparison.selects else "score")


def _accuracy(rows: Sequence[Row]) -> Figure:
    """Every seed beside the mean, and each paired difference with its interval."""
    figure, (scores, gaps) = panels(1, 2, height=0.9 + 0.32 * len(rows), width=5, sharey="all")
    for place, row in enumerate(rows):
        scores.errorbar(
            row.group.mean("score"), place, xerr=deviation(row.scores), fmt="o", color="tab:blue", capsize=3
        )
        scores.plot(row.scores, [place] * len(row.scores), ".", color="0.3", markersize=4, zorder=3)
        if row.difference:
            gaps.errorbar(
                row.difference.mean, place, xerr=row.difference.margin, fmt="o", color="tab:orange", capsize=3
            )
        elif row.baseline is row.group:
            gaps.annotate("baseline", (0, place), (4, 0), textcoords="offset points", va="center", color="0.4")
    gaps.axvline(0, color="0.6", linewidth=1)
    scores.set_yticks(range(len(rows)), [literal(row.group.title) for row in rows])
    scores.set(ylim=(len(rows) - 0.5, -0.5), xlabel=f"{_name(rows)} (%): seeds, and mean ± deviation")
    gaps.set_xlabel("Paired difference, 95% interval")
    return figure


def _cost(rows: Sequence[Row]) -> Figure:
    figure, grid = panels(1, len(COSTS), sharey="all")
    series = [[row.group] for row in rows] if len(rows) <= _MOST_COLOURS else [[row.group for row in rows]]
    for axes, (cost, name) in zip(grid, COSTS.items(), strict=True):
        for groups in series:
            _draw(axes, [group.mean(cost) for group in groups], groups, "score", "o", groups[0].title)
        scale_for(axes, [row.group.mean(cost) for row in rows])
        axes.set_xlabel(name)
        if axes.get_xscale() == "linear":  # or equal budgets would look far apart
            axes.set_xlim(0, 1.08 * max(row.group.mean(cost) for row in rows) or 1)
    return _finish(figure, grid[0], f"{_name(rows)} (%)", has_legend=len(series) > 1)


def _keys(rows: Sequence[Row], keys: Sequence[str], score: str) -> Figure:
    """Accuracy against each number that varies, with a line for each setting of the other keys."""
    figure, grid = panels(1, len(keys), height=3.4, width=4.4, sharey="all")
    for axes, key in zip(grid, keys, strict=True):
        lines: dict[str, list[Group]] = defaultdict(list)
        for group in sorted((row.group for row in rows), key=lambda group: group.name[key]):
            lines[Group([], {name: value for name, value in group.name.items() if name != key}).title].append(group)
        joined = len(lines) <= _MOST_COLOURS and len(lines) < len(rows)
        for title, groups in lines.items() if joined else [("", [row.group for row in rows])]:
            _draw(axes, [group.name[key] for group in groups], groups, score, "o-" if joined else "o", title)
        scale_for(axes, [row.group.name[key] for row in rows])
        axes.set_xlabel(literal(key))
        if joined and len(lines) > 1:
            axes.legend(frameon=False, fontsize=7, loc="lower center", bbox_to_anchor=(0.5, 1))
    return _finish(
        figure, grid[0], f"{_name(rows)}{'' if score == 'score' else ' in validation'} (%)", has_legend=False
    )


def _draw(axes: Axes, places: Sequence[float], groups: Sequence[Group], score: str, style: str, title: str) -> None:
    spreads = [deviation(list(group.by_seed(score).values())) or 0 for group in groups]
    means = [group.mean(score) for group in groups]
    axes.errorbar(places, means, spreads, fmt=style, markersize=4, elinewidth=0.8, label=literal(title))


def _finish(figure: Figure, first: Axes, score: str, has_legend: bool) -> Figure:
    first.set_ylabel(score)
    if has_legend:
        figure.legend(*first.get_legend_handles_labels(), loc="outside right center", frameon=False, fontsize=8)
    return figure


def _name(rows: Sequence[Row]) -> str:
    return Study(None, [row.group.first for row in rows]).score_name
