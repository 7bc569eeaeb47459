"""A sweep file in W&B's format, and the config of each of its trials."""

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import dropwhile, islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError

from lit_parnet.config.files import SHIPPED_SWEEPS, read_yaml
from lit_parnet.config.flags import train_arguments
from lit_parnet.config.loading import read_files, runnable
from lit_parnet.config.resolve import Layer, explain
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError, unknown
from lit_parnet.scores import LABELS
from lit_parnet.studies.parameters import Parameter, Point, draw, grid, grid_size

MOST_TRIALS = 20_000


class Metric(BaseModel):
    name: str


class SweepFile(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    name: str | None = None
    description: str | None = None
    method: Literal["grid", "random", "bayes"]
    metric: Metric | None = None
    parameters: dict[str, Parameter] = Field(min_length=1)
    command: list[Any] | None = None
    run_cap: PositiveInt | None = None
    early_terminate: Any = None
    project: str | None = None
    entity: str | None = None
    program: Any = None
    controller: Any = None

    def points(self, count: int | None = None) -> list[Point]:
        if self.method == "bayes" or self.early_terminate:
            what = "Bayesian search" if self.method == "bayes" else "early_terminate"
            raise UserError(
                f"{what} needs W&B's server and an agent: run `wandb sweep` on the file, then `wandb agent`."
            )
        count = count or self.run_cap
        if self.method == "random" and not count:
            raise UserError("a random sweep has no end. Give it a run_cap, or add --count N.")
        size = grid_size(self.parameters) if self.method == "grid" else count or 0
        if size > MOST_TRIALS:
            raise UserError(f"it has {size:,} trials, and the limit is {MOST_TRIALS:,}.")
        if self.method == "grid":
            return list(islice(grid(self.parameters), count))
        return [draw(self.parameters, str(index)) for index in range(size)]

    def own_words(self) -> list[str]:
        """The flags in its `command`, with the variables filled in as an agent would."""
        words = (re.sub(r"\$\{envvar:(\w+)\}", _variable, str(word)) for word in self.command or ())
        flags = dropwhile(lambda word: not word.startswith("--"), words)
        return [word for word in flags if not word.startswith("${args") and word != "--json"]

    def settings(self) -> dict[str, Any]:
        """What the file implies for each trial. An objective is never measured on the reported split."""
        objective = self.metric.name if self.metric else ""
        if objective in LABELS and (self.method == "bayes" or self.early_terminate):
            raise UserError(
                f"the sweep would select on {objective}, the reported figure. Make its metric val_{objective}."
            )
        keys = {"study.name": self.name, "study.caption": self.description and " ".join(self.description.split())}
        keys |= {"wandb.project": self.project, "wandb.entity": self.entity}
        return {key: value for key, value in (keys | {"data.selects": objective.startswith("val_")}).items() if value}


class Base(NamedTuple):
    """What all trials share."""

    files: Sequence[str]
    flags: Sequence[Layer]

    @classmethod
    def of(cls, words: Sequence[str]) -> "Base":
        return cls(*train_arguments(words))

    def under(self, user: "Base") -> "Base":
        """The user's config files replace these, and the user's flags win."""
        return Base(user.files or self.files, [*self.flags, *user.flags])


class TrialMaker:
    def __init__(self, base: Base, implied: Layer) -> None:
        self._base, self._implied = base, implied
        self._read = cache(lambda *files: read_files(files))

    def config(self, point: Mapping[str, Any]) -> tuple[Config, bool]:
        """The trial's config, and whether it lacked data. A swept `config` is one more file."""
        if "output" in point:
            raise UserError("output cannot be swept: each trial gets a folder of its own.")
        files = self._read(*self._base.files, *([str(point["config"])] if "config" in point else []))
        swept = {key: value for key, value in point.items() if key != "config"}
        return runnable(files, [self._implied, *self._base.flags, swept])


def read_sweep(name: str) -> SweepFile:
    """A bare name is looked up in the working folder, then among the shipped sweeps."""
    given = Path(name).expanduser()
    places = [
        folder / file for folder in (Path(), SHIPPED_SWEEPS, SHIPPED_SWEEPS.parent) for file in (given, f"{given}.yaml")
    ]
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        raise unknown("sweep file", name, [file.name for file in SHIPPED_SWEEPS.glob("*.yaml")])
    sweep = parse_sweep(read_yaml(path) or {}, path)
    return sweep.model_copy(update={"name": sweep.name or path.stem})


def parse_sweep(tree: Any, origin: object) -> SweepFile:
    try:
        return SweepFile.model_validate(tree)
    except ValidationError as error:
        keys = tree.get("parameters") if isinstance(tree.get("parameters"), dict) else ()
        valid = [f"parameters.{key}.{field}" for key in keys for field in Parameter.model_fields]
        valid += [name for name in SweepFile.model_fields if not (keys and name == "parameters")]
        raise UserError(f"{origin}: {explain(error, valid)}") from None


def _variable(match: re.Match[str]) -> str:
    if match[1] not in os.environ:
        raise UserError(f"its command needs the environment variable {match[1]}.")
    return os.environ[match[1]]
