"""RegNet's analysis: populations of networks, judged by the distribution of their errors."""

from collections import defaultdict
from functools import cached_property
from statistics import fmean
from typing import Any

from lit_parnet.messages import describe_value, duration
from lit_parnet.report.groups import Group, group_runs
from lit_parnet.report.linear_fit import Fit, fit_line
from lit_parnet.report.runs import Run, Study
from lit_parnet.report.statistics import bootstrap_best, margin_of_mean
from lit_parnet.report.tables import Table, quantity


class Population:
    """The networks drawn from one space. A network that was trained with several seeds counts once, at its mean."""

    def __init__(self, group: Group, figure: str) -> None:
        self.group = group
        by_sample: dict[int, list[Run]] = defaultdict(list)
        for run in group.runs:
            by_sample[run.keys["space.sample"]].append(run)
        self.networks = [Group(runs) for _, runs in sorted(by_sample.items())]
        self.errors = [100 - network.mean(figure) for network in self.networks]
        self.is_staged = "g" in group.first.result.traits

    @cached_property
    def fits(self) -> list[Fit]:
        traits = (network.first.result.traits for network in self.networks)
        return [fit_line(own["widths"], own["depths"]) for own in traits] if self.is_staged else []

    @cached_property
    def parameters(self) -> dict[str, list[float]]:
        """Each number that varies among the networks. A value for each stage counts if the stages share it."""
        traits = [network.first.result.traits for network in self.networks]
        columns = {
            "blocks": [sum(own["depths"]) for own in traits],
            "last width": [own["widths"][-1] for own in traits],
        }
        columns |= {name: [own[name] for own in traits] for name in ("streams", "w0", "wa", "wm") if name in traits[0]}
        if self.is_staged:
            columns |= {"g": [max(own["g"]) for own in traits]} if self._shares("g") else {}
            columns |= {"b": [own["b"][0] for own in traits]} if self._shares("b") else {}
            columns["e_fit"] = [fit.error for fit in self.fits]
        return {name: values for name, values in columns.items() if len(set(values)) > 1}

    @cached_property
    def best_values(self) -> dict[str, tuple[float, float, float]]:
        return {name: bootstrap_best(values, self.errors) for name, values in self.parameters.items()}

    def _shares(self, trait: str) -> bool:
        return self.group.first.keys["space.name"] not in {"b": ("anynetx_a",), "g": ("anynetx_a", "anynetx_b")}[trait]


class Populations:
    def __init__(self, study: Study) -> None:
        self.study = study
        groups, self._notes = group_runs(study, members=["space.sample"])
        self._figure = "val_score" if all(run.result.val_score is not None for run in study.runs) else "score"
        self.members = [Population(group, self._figure) for group in groups]
        for group in groups:
            group.name = {"space.name": group.first.keys["space.name"]} | group.name

    @property
    def error_name(self) -> str:
        return "Validation error (%)" if self._figure == "val_score" else "Top-1 error (%)"

    def tables(self) -> list[Table]:
        names, caption = len(self.members[0].group.name), self.study.setting("caption") or ""
        summary = [self._names(population) | self._summary(population) for population in self.members]
        best = [
            self._names(population)
            | {"Parameter": name, "Best": f"{middle:.4g}", "95% interval": f"{low:.4g} to {high:.4g}"}
            for population in self.members
            for name, (low, middle, high) in population.best_values.items()
        ]
        datasets = ", ".join(dict.fromkeys(run.result.dataset for run in self.study.runs))
        notes = [*self._notes, *self.study.absent]
        about = "The value that the best of a random quarter of the networks has: its median over 10,000 draws."
        return [
            Table(self.study.name, f"{caption} {self.error_name} on {datasets}.".strip(), summary, names, notes),
            *([Table(None, about, best, names + 1)] if best else []),
        ]

    def records(self) -> list[dict[str, Any]]:
        return [
            {
                "study": self.study.name,
                **{key.lower(): value for key, value in population.group.name.items()},
                "space.sample": network.first.keys["space.sample"],
                "error": population.errors[index],
                "top1_mean": network.mean("score"),
                "count": len(network.runs),
                **{figure: round(network.mean(figure)) for figure in ("params", "macs", "depth")},
                "train_seconds": network.mean("train_seconds"),
                **network.first.result.traits,
                "e_fit": population.fits[index].error if population.fits else None,
                "runs": " ".join(run.folder for run in network.runs),
            }
            for population in self.members
            for index, network in enumerate(population.networks)
        ]

    @staticmethod
    def _names(population: Population) -> dict[str, str]:
        return {key: describe_value(value) for key, value in population.group.name.items()}

    @staticmethod
    def _summary(population: Population) -> dict[str, str]:
        mean, margin = fmean(population.errors), margin_of_mean(population.errors)
        return {
            "Networks": str(len(population.networks)),
            "Least error": f"{min(population.errors):.2f}",
            "Mean error": f"{mean:.2f}",
            "Its 95% interval": "" if margin is None else f"[{mean - margin:.2f}, {mean + margin:.2f}]",
            "Mean params": quantity(population.group.mean("params")),
            "Mean MACs": quantity(population.group.mean("macs")),
            "Mean time": duration(population.group.mean("train_seconds")),
        }
