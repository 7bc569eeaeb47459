"""The plots of RegNet's analysis."""

from collections.abc import Iterator, Sequence
from statistics import fmean

import numpy as np
from matplotlib.figure import Figure

from lit_parnet.report.figures import COSTS, literal, panels, scale_for
from lit_parnet.report.population import Population, Populations
from lit_parnet.report.statistics import error_edf

_MOST_SPACES = 10


def population_plots(populations: Populations) -> Iterator[tuple[str, Figure]]:
    members, error = populations.members[:_MOST_SPACES], populations.error_name
    yield "edf", _edf(members, error)
    yield "complexity", _complexity(members, error)
    coloured = [(member, f"C{index}") for index, member in enumerate(members)]
    if varied := [(member, colour) for member, colour in coloured if member.parameters]:
        yield "bootstrap", _bootstrap(varied, error)
    if staged := [(member, colour) for member, colour in coloured if member.is_staged]:
        yield "linear_fit", _linear_fit(staged, error)


def _edf(members: Sequence[Population], error: str) -> Figure:
    figure, (axes,) = panels(1, 1, height=3.8, width=5.6)
    everyone = [value for member in members for value in member.errors]
    for member in members:
        steps = np.unique([min(everyone) - 0.5, *member.errors, max(everyone) + 0.5])
        label = f"{literal(member.group.title)} [{min(member.errors):.1f} | {fmean(member.errors):.1f}]"
        axes.step(steps, error_edf(member.errors, steps.tolist()), where="pre", label=label)
    axes.set(xlabel=error, ylabel="Share of networks below it")
    axes.legend(frameon=False, fontsize=8, title="[least | mean]", title_fontsize=8, loc="lower right")
    return figure


def _complexity(members: Sequence[Population], error: str) -> Figure:
    figure, grid = panels(1, len(COSTS), sharey="all")
    for axes, (cost, name) in zip(grid, COSTS.items(), strict=True):
        costs = [[network.mean(cost) for network in member.networks] for member in members]
        for member, own in zip(members, costs, strict=True):
            axes.plot(own, member.errors, ".", alpha=0.6, label=literal(member.group.title))
        scale_for(axes, [value for own in costs for value in own])
        axes.set_xlabel(name)
    grid[0].set_ylabel(error)
    figure.legend(*grid[0].get_legend_handles_labels(), loc="outside right center", frameon=False, fontsize=8)
    return figure


def _bootstrap(members: Sequence[tuple[Population, str]], error: str) -> Figure:
    """A row for each space. The band holds the best value in 95% of the draws, and the line is its median."""
    columns = max(len(member.parameters) for member, _ in members)
    figure, grid = panels(len(members), columns, height=2, width=2.4, sharey="row")
    for index, (member, colour) in enumerate(members):
        row = grid[index * columns : (index + 1) * columns]
        for axes, (name, values) in zip(row, member.parameters.items(), strict=False):
            low, middle, high = member.best_values[name]
            axes.plot(values, member.errors, ".", color=colour, alpha=0.6)
            axes.axvspan(low, high, color=colour, alpha=0.15, linewidth=0)
            axes.axvline(middle, color="0.2", linewidth=1)
            axes.set_xlabel(name)
            axes.locator_params(nbins=4)
        for axes in row[len(member.parameters) :]:
            axes.set_visible(False)
        row[0].set_ylabel(f"{literal(member.group.title)}\n{error}", fontsize=8)
    return figure


def _linear_fit(members: Sequence[tuple[Population, str]], error: str) -> Figure:
    """Above: the best network's widths and their nearest quantised line. Below: whether a near fit means low error."""
    figure, grid = panels(2, len(members), height=2.4, width=3.2)
    for index, (member, colour) in enumerate(members):
        above, below, best = grid[index], grid[len(members) + index], int(np.argmin(member.errors))
        traits, fit = member.networks[best].first.result.traits, member.fits[best]
        widths = np.repeat(traits["widths"], traits["depths"])
        above.plot(widths, "o", color=colour, markersize=4)
        above.step(range(len(widths)), fit.widths(len(widths)), where="mid", color="0.2", linewidth=1)
        above.plot(fit.w0 + fit.wa * np.arange(len(widths)), "--", color="0.6", linewidth=1)
        numbers = f"w0 {fit.w0:.0f}, wa {fit.wa:.1f}, wm {fit.wm:.2f}, e_fit {fit.error:.2f}"
        above.set_title(f"Best of {literal(member.group.title)}\n{numbers}", fontsize=8)
        above.set(xlabel="Block", ylabel="Width")
        above.locator_params("x", integer=True, nbins=5)
        below.plot([own.error for own in member.fits], member.errors, ".", color=colour, alpha=0.6)
        below.set(xlabel="e_fit", ylabel=error)
    return figure
