"""`plan.json`: the runs that a folder's sweeps should hold, in their files' order."""

from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from lit_parnet.config.studies import StudySettings
from lit_parnet.errors import UserError
from lit_parnet.files import FORMAT_VERSION, RESULT_FILE, read_versioned_json, write_text

PLAN_FILE = "plan.json"


class PlannedRun(BaseModel):
    folder: str
    study: StudySettings  # one run may stand in several sweeps, under another label in each


class _Plan(BaseModel):
    format_version: int = FORMAT_VERSION
    runs: list[PlannedRun]


def read_plan(folder: Path) -> list[PlannedRun]:
    path = folder / PLAN_FILE
    if not path.exists():
        return []
    advice = "Delete it, and `sweep` writes it again."
    try:
        return _Plan.model_validate(read_versioned_json(path, advice)).runs
    except ValidationError as error:
        raise UserError(f"{path} is damaged. {advice}") from error


def record_plan(folder: Path, runs: Sequence[PlannedRun]) -> None:
    """Replaces what was planned for the same sweeps, except for the runs that were finished."""
    folder.mkdir(parents=True, exist_ok=True)
    names, renewed = {run.study.name for run in runs}, {(run.study.name, run.folder) for run in runs}
    with FileLock(folder / ".lock"):
        kept = [
            run
            for run in read_plan(folder)
            if (run.study.name, run.folder) not in renewed
            and (run.study.name not in names or (folder / run.folder / RESULT_FILE).exists())
        ]
        # Superseded runs go last, so that none of them is a table's first row and so its baseline.
        ordered = sorted([*runs, *kept], key=lambda run: run.study.name in names)
        write_text(folder / PLAN_FILE, _Plan(runs=ordered).model_dump_json(indent=1, exclude_none=True) + "\n")
