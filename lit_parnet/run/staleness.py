"""A finished run must not pass for the result of other data."""

from collections.abc import Iterable
from pathlib import Path

from lit_parnet.config.loading import fine_tuning_phase
from lit_parnet.config.settings import SourceSettings
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.run.folder import RunFolder


def check_data_is_unchanged(folders: Iterable[RunFolder]) -> None:
    """Data that is no longer there contradicts nothing."""
    fingerprints: dict[SourceSettings, str] = {}
    for folder in folders:
        if not (stored := (folder.finished_result() or {}).get("data_fingerprint")):
            continue
        source = (fine_tuning_phase(folder.config, folder.path) if folder.config.then else folder.config).data.source()
        if not (source.root and Path(source.root).exists()):
            continue
        if source not in fingerprints:
            fingerprints[source] = load("data.splits").fingerprint(load("data.discovery").open_collection(source))
        if stored != fingerprints[source]:
            raise UserError(
                f"the run in {folder.path} is finished, but the images in {source.root} have changed since. "
                "Restore them, move that run, or choose an --output elsewhere."
            )
