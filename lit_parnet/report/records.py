"""What can be published of a folder of runs: enough to rebuild its tables and rerun any run, and no more."""

from pathlib import Path, PurePath
from typing import Any

from lit_parnet.config.files import read_yaml, to_yaml
from lit_parnet.errors import UserError
from lit_parnet.files import CONFIG_FILE, RESULT_FILE, write_text
from lit_parnet.report.plans import PLAN_FILE
from lit_parnet.report.runs import read_studies


def copy_records(root: Path, target: Path) -> None:
    """Each finished run's config and result, with no weights, and with each absolute path cut to its last name."""
    if target.resolve().is_relative_to(root.resolve()) or root.resolve().is_relative_to(target.resolve()):
        raise UserError(f"the records must be apart from {root}, or each run would be counted twice.")
    texts: dict[Path, str] = {}
    paths: dict[str, str] = {}
    for place in {run.place for study in read_studies(root) for run in study.runs}:
        folder = target / place.relative_to(root)
        if any(path.suffix in (".ckpt", ".safetensors") for path in folder.glob("*")):
            raise UserError(f"{folder} holds a run with weights. Choose another folder for the records.")
        texts[folder / CONFIG_FILE] = to_yaml(_portable(read_yaml(place / CONFIG_FILE) or {}, paths))
        texts[folder / RESULT_FILE] = (place / RESULT_FILE).read_text("utf-8")
        if place != root and (plan := place.parent / PLAN_FILE).exists() and folder.parent / PLAN_FILE not in texts:
            texts[folder.parent / PLAN_FILE] = plan.read_text("utf-8")
    if not texts:
        raise UserError(f"{root} holds no finished run.")
    for path, text in texts.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text)


def _portable(config: dict[str, Any], paths: dict[str, str]) -> dict[str, Any]:
    """The data's place may differ from run to run, since its fingerprint tells the sets apart."""
    data = config.get("data", {})
    data |= {"root": _cut(data.get("root"), {}), "cache_dir": None}
    config |= {"output": None, "data": data}
    return {key: value if key == "study" else _cut(value, paths) for key, value in config.items()}


def _cut(value: Any, paths: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _cut(own, paths) for key, own in value.items()}
    if isinstance(value, list):
        return [_cut(own, paths) for own in value]
    if not (isinstance(value, str) and (path := PurePath(value)).is_absolute() and path.name):
        return value
    if paths.setdefault(path.name, value) != value:
        raise UserError(f"the records could not tell {value} from {paths[path.name]}. Only the last name is kept.")
    return path.name
