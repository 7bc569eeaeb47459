"""The runs under a folder, read from their files and sorted into studies."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from lit_parnet.config.identity import shown_keys
from lit_parnet.config.stored import is_stored_config, read_stored_config
from lit_parnet.config.studies import StudySettings
from lit_parnet.errors import UserError
from lit_parnet.files import CONFIG_FILE, FAILURE_FILE, FORMAT_VERSION, RESULT_FILE, SEARCH_FILE, check_version
from lit_parnet.report.plans import PLAN_FILE, PlannedRun, read_plan
from lit_parnet.scores import as_heading, headline


class Result(BaseModel):
    """The part of `result.json` that reports use."""

    model_config = ConfigDict(allow_inf_nan=False)

    figure: str  # the key of the task's main score
    score: float
    val_score: float | None = None
    params: int
    macs: int
    depth: int
    train_seconds: float
    dataset: str
    data_fingerprint: str | None = None
    split: str = ""
    images_evaluated: int
    precision: str | None = None
    hardware: str | None = None
    compile: bool = False
    cuda_graphs: bool = False
    traits: dict[str, Any] = {}


@dataclass(frozen=True)
class Run:
    place: Path
    folder: str  # its name in reports
    seed: int
    keys: dict[str, Any]  # all that can change the result, but for the seed and the data's place
    data: tuple[Any, ...]  # equal for runs that were scored on the same images of the same data
    study: StudySettings
    result: Result


@dataclass
class Study:
    name: str | None
    runs: list[Run] = field(default_factory=list)
    absent: list[str] = field(default_factory=list)  # each says which run, and why it has no result
    is_planned: bool = False

    @property
    def score_name(self) -> str:
        return " or ".join(dict.fromkeys(as_heading(run.result.figure) for run in self.runs))

    def setting(self, name: str) -> Any:
        """One of the `study` keys, from the first run that has it."""
        return next(filter(None, (getattr(run.study, name) for run in self.runs)), None)


def read_studies(root: Path) -> list[Study]:
    studies: dict[str | None, Study] = {}
    for place, planned in _places(root):
        name = place.relative_to(root).as_posix() if place != root else place.resolve().name
        settings, found = _read_run(place, name)
        settings = planned.study if planned else settings
        study = studies.setdefault(settings.name, Study(settings.name))
        study.is_planned |= planned is not None
        if isinstance(found, Run):
            study.runs.append(replace(found, study=settings))
        else:
            study.absent.append(f"{name}: {found}")
    return list(studies.values())


def _places(root: Path) -> Iterator[tuple[Path, PlannedRun | None]]:
    """Each planned run in its order, once for each sweep that has it, and each other run folder."""
    seen: set[str] = set()
    for folder, children, files in os.walk(root, followlinks=True):
        real, place = os.path.realpath(folder), Path(folder)
        is_run = RESULT_FILE in files or (CONFIG_FILE in files and is_stored_config(place / CONFIG_FILE))
        if SEARCH_FILE in files:  # its runs are not results
            children.clear()
            continue
        own_plan = read_plan(place) if PLAN_FILE in files and real not in seen else []
        for run in own_plan:
            seen.add(os.path.realpath(place / run.folder))
            yield place / run.folder, run
        if is_run and real not in seen:
            yield place, None
        skipped = {"wandb", *(run.folder for run in own_plan)}
        children[:] = (
            [] if real in seen else sorted(name for name in children if name[0] != "." and name not in skipped)
        )
        seen.add(real)


def _read_run(place: Path, name: str) -> tuple[StudySettings, Run | str]:
    settings = StudySettings()
    if not place.exists():
        return settings, "missing"
    try:
        config = read_stored_config(place / CONFIG_FILE)
        settings = config.study
        if not (place / RESULT_FILE).exists():
            failure = place / FAILURE_FILE
            return settings, f"failed: {failure.read_text('utf-8').strip()}" if failure.exists() else "unfinished"
        fields = json.loads((place / RESULT_FILE).read_bytes())
        check_version(fields.get("format_version", FORMAT_VERSION), RESULT_FILE)
        figure = headline(fields)
        scores = {"figure": figure, "score": fields.get(figure), "val_score": fields.get(f"val_{figure}")}
        result = Result.model_validate(fields | scores)
    except UserError as error:
        return settings, f"unreadable: {error}"
    except (OSError, ValueError, AttributeError):
        return settings, f"unreadable: its {CONFIG_FILE} or {RESULT_FILE} is absent or damaged"
    keys = shown_keys(config)
    seed, root, _ = keys.pop("seed"), keys.pop("data.root"), keys.pop("data.dataset")
    data = (
        result.dataset,
        result.split,
        result.images_evaluated,
        result.data_fingerprint or root or str(config.data.module),
        config.data.split_seed,
    )
    return settings, Run(place, name, seed, keys, data, settings, result)
