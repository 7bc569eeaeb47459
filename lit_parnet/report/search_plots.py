"""Pictures of a search."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lit_parnet.report.figures import COSTS, literal, panels, save, scale_for

_COSTS = COSTS | {"latency_ms": "Latency (ms)", "step_ms": "Training step (ms)"}
_MARKS = {"damped": ("v", "sampled less"), "branch": ("o", "loses a branch"), "removed": ("X", "removed")}


def pareto_front(costs: Sequence[float], scores: Sequence[float]) -> list[int]:
    """The networks that score more than any that costs no more, cheapest first."""
    front: list[int] = []
    for index in sorted(range(len(costs)), key=lambda index: (costs[index], -scores[index])):
        if not front or scores[index] > scores[front[-1]]:
            front.append(index)
    return front


def draw_pareto(
    candidates: Sequence[Mapping[str, Any]],
    best: Mapping[str, Any],
    limits: Mapping[str, float],
    title: str,
    split: str,
    path: Path,
) -> None:
    kinds = [kind for kind in _COSTS if kind in best]
    figure, grid = panels(1, len(kinds), height=3.4, width=4, sharey="all")
    for kind, axes in zip(kinds, grid, strict=True):
        known = [own for own in candidates if own[kind] is not None]
        costs, scores, generations = (np.array([own[key] for own in known]) for key in (kind, "val_top1", "generation"))
        dots = axes.scatter(costs, scores, c=generations, s=14, alpha=0.8)
        front = pareto_front(costs.tolist(), scores.tolist())
        axes.step(costs[front], scores[front], where="post", color="0.3", linewidth=1, label="Pareto front")
        axes.plot(best[kind], best["val_top1"], "*", color="crimson", markersize=13, label="winner")
        if limits.get(kind, np.inf) < 1.5 * costs.max():
            axes.axvline(limits[kind], color="0.6", linestyle=":", label="budget")
        axes.set_xlabel(_COSTS[kind])
        scale_for(axes, costs.tolist())
    grid[0].set_ylabel(f"Top-1 on {split} (%), as searched")
    grid[0].legend(frameon=False, fontsize=8)
    figure.colorbar(dots, label="Generation", ticks=sorted({1, generations.max()}))
    figure.suptitle(literal(title))
    save(figure, path)


def draw_sampling(names: Sequence[Sequence[str]], rounds: Sequence[Mapping[str, Any]], path: Path) -> None:
    """A row for each candidate, and a column for each round."""
    rows = [(place, name) for place, own in enumerate(names) for name in own]
    uniform = np.array([1 / len(names[place]) for place, _ in rows])
    chances = [uniform, *(np.concatenate([layer["probabilities"] for layer in own["layers"]]) for own in rounds)]
    relative = np.ma.log2(np.array(chances).T / uniform[:, None])
    figure, (axes,) = panels(1, 1, height=min(60, 1.6 + 0.14 * len(rows)), width=7)
    axes.set_facecolor("0.35")
    image = axes.imshow(relative, cmap="RdBu", vmin=-2, vmax=2, aspect="auto")
    for fate, (marker, label) in _MARKS.items():
        marked = [
            (column, rows.index((place, layer["pick"])))
            for column, own in enumerate(rounds, 1)
            for place, layer in enumerate(own["layers"])
            if layer["pick"] and fate == (layer["fate"] if layer["fate"] in _MARKS else "branch")
        ]
        axes.plot(*np.reshape(marked, (-1, 2)).T, marker, color="black", markerfacecolor="white", label=label)
    for edge in np.cumsum([len(own) for own in names])[:-1]:
        axes.axhline(edge - 0.5, color="black", linewidth=0.6)
    steps, every = [0, *(own["step"] for own in rounds)], len(rounds) // 10 + 1
    axes.set_xticks(range(0, len(steps), every), map(str, steps[::every]), fontsize=8)
    axes.set_yticks(range(len(rows)), [f"{place + 1}  {name}" for place, name in rows], fontsize=7)
    axes.set(xlabel="From step", ylabel="Layer and candidate")
    bar = figure.colorbar(image, label="Chance of being sampled, beside uniform", ticks=range(-2, 3), shrink=0.6)
    bar.set_ticklabels(["1/4", "1/2", "1", "2", "4"])
    figure.legend(loc="outside upper center", ncols=3, frameon=False, fontsize=8)
    save(figure, path)
