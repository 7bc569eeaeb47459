"""From sweep files to trials, each with its config and its folder."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from lit_parnet.config.identity import config_hash, is_named, shown_keys
from lit_parnet.config.schema import flatten
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.files import file_name
from lit_parnet.messages import describe_value
from lit_parnet.run.folder import RunFolder, in_folder, runs_by_hash
from lit_parnet.studies.parameters import Point
from lit_parnet.studies.sweep_file import Base, SweepFile, TrialMaker

_LONGEST_NAME = 60


class Trial(NamedTuple):
    title: str
    folder: RunFolder
    lacks_data: bool


def plan_trials(sweeps: Sequence[SweepFile], user: Base, output: Path, count: int | None = None) -> list[Trial]:
    """Trials with the same config share a folder, also between sweeps, and so are trained once."""
    folders, trials = runs_by_hash(output), []
    for sweep in sweeps:
        try:
            maker = TrialMaker(Base.of(sweep.own_words()).under(user), sweep.settings())
            points = sweep.points(count)
            configs = [maker.config(point) for point in points]
            _check_baseline([config for config, _ in configs], is_whole=sweep.method == "grid" and not count)
        except UserError as error:
            raise UserError(f"sweep {sweep.name}: {error}") from None
        for title, (config, lacks_data) in zip(_titles(points), configs, strict=True):
            key = config_hash(config)
            path = folders.setdefault(key, output / f"{file_name(title)[:_LONGEST_NAME]}-{key}")
            trials.append(Trial(title, RunFolder(in_folder(config, path)), lacks_data))
    return trials


def _check_baseline(configs: Sequence[Config], is_whole: bool) -> None:
    baseline = configs[0].study.baseline
    if is_whole and baseline and not any(is_named(own.study.label, shown_keys(own), baseline) for own in configs):
        raise UserError(f"study.baseline is '{baseline}', and no trial has that label or KEY=VALUE.")


def _titles(points: Sequence[Point]) -> list[str]:
    """The values that set each trial apart. A label stands for its variant."""
    shown = [_shown(point) for point in points]
    varied = {key for keys in shown for key, value in keys.items() if value != shown[0].get(key) or key == ""}
    return [
        " ".join(
            f"{key.rpartition('.')[2]}={describe_value(value)}" if key else str(value)
            for key, value in keys.items()
            if key in varied
        )
        or "trial"
        for keys in shown
    ]


def _shown(point: Mapping[str, Any]) -> dict[str, Any]:
    keys = {key: value for key, value in flatten(point).items() if not key.endswith("paper_top1")}
    if label := keys.get("variant.study.label"):
        return {"": label} | {key: value for key, value in keys.items() if not key.startswith("variant.")}
    return keys
