"""Weights & Biases: online for a user who is logged in, offline otherwise, and never a prompt."""

import os
import secrets
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from operator import itemgetter
from pathlib import Path
from typing import Any

from lit_parnet.config.schema import flatten
from lit_parnet.config.settings import Config
from lit_parnet.errors import Interrupted, UserError, first_line
from lit_parnet.files import write_text
from lit_parnet.messages import say
from lit_parnet.scores import LABELS

_REPORTED = "W&B has been told."
_failed_runs: set[str] = set()


def tracking_mode(config: Config) -> str:
    mode: str = config.wandb.mode if config.wandb.mode != "auto" else os.environ.get("WANDB_MODE") or "auto"
    if mode in ("auto", "online"):
        logged_in = _wandb().login(prompt=False, verify=False)
        if config.wandb.mode == "online" and not logged_in:
            raise UserError("wandb.mode is online, but you are not logged in. Run `wandb login`.")
        return "online" if logged_in else "offline"
    return mode


@contextmanager
def tracked(config: Config, folder: Path, mode: str) -> Iterator[Any]:
    """A W&B run, or None. It is finished on the way out, and marked as failed or pre-empted if training was."""
    if (run := _start_or_fall_back(config, folder, mode)) is None:
        yield None
        return
    if not run.offline:
        say(f"W&B: {run.url}")
    exit_code = 1
    try:
        yield run
        exit_code = 0
    except (Exception, Interrupted) as error:
        error.add_note(_REPORTED)
        with surviving_outages(run):
            if not isinstance(error, Interrupted):
                run.summary["failure"] = first_line(error)
            elif run.sweep_id and not run.offline and not _was_told_to_stop(run):
                run.mark_preempting()  # with a non-zero exit, this puts the trial back in the sweep's queue
        raise
    finally:
        with surviving_outages(run):
            run.finish(exit_code)


@contextmanager
def surviving_outages(run: Any) -> Iterator[None]:
    """W&B's background process waits for a lost server by itself. If that process dies, each call raises."""
    try:
        yield
    except Exception as error:
        if run.id not in _failed_runs:
            _failed_runs.add(run.id)
            say(f"W&B failed ({first_line(error)}). The run goes on, and its folder has all figures.")


def report_result(run: Any, result: Mapping[str, Any]) -> None:
    """Into the history too, which is where a sweep looks for its metric."""
    with surviving_outages(run):
        run.log({name: result[name] for name in result if name.removeprefix("val_") in LABELS})
        run.summary.update(result)


def report_ending(config: Config, error: BaseException) -> None:
    """Tell the sweep of a trial that failed or was pre-empted before it had started its run."""
    if _REPORTED in getattr(error, "__notes__", ()):
        return
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with suppress(type(error), UserError), scratch as folder, tracked(config, Path(folder), tracking_mode(config)):
        raise error


def fetch_sweep(sweep_id: str) -> dict[str, Any] | None:
    """The sweep's file and runs as the server has them, or None if it does not answer."""
    try:
        api = _wandb().Api(timeout=20)
        from wandb.apis.public.sweeps import _sweep_with_runs  # the agent's own query; the tests guard the name

        return _sweep_with_runs(api, sweep_id, "{}")
    except Exception as error:  # the client raises many kinds, and none should stop a trial
        say(f"W&B did not describe the sweep ({first_line(error)}).")
        return None


def _was_told_to_stop(run: Any) -> bool:
    """An agent ends a hopeless trial with the same signal with which a scheduler pre-empts a good one."""
    runs = ((fetch_sweep(run.sweep_id) or {}).get("runs") or {}).get("edges") or []
    return any(own["name"] == run.id and (own["shouldStop"] or own["stopped"]) for own in map(itemgetter("node"), runs))


def _wandb() -> Any:
    os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
    os.environ.setdefault("WANDB_SILENT", "true")
    os.environ.setdefault("WANDB_INIT_TIMEOUT", "30")
    os.environ.setdefault("WANDB_FINISH_TIMEOUT", "60")  # or an outage would hold the machine for ever
    import wandb

    return wandb


def _start_or_fall_back(config: Config, folder: Path, mode: str) -> Any:
    if mode == "disabled":
        return None
    try:
        return _start(config, folder, mode)
    except (_wandb().errors.UsageError, ValueError) as error:
        raise UserError(f"W&B: {first_line(error)}") from error
    except Exception as error:
        fallback, meaning = ("disabled", "not logged") if mode == "offline" else ("offline", "logged offline")
        say(f"W&B did not start ({first_line(error)}), so this run is {meaning}.")
    with suppress(Exception):
        _wandb().teardown(exit_code=1)  # its background process still holds the run's id
    return _start_or_fall_back(config, folder, fallback)


def _start(config: Config, folder: Path, mode: str) -> Any:
    wandb, online = _wandb(), mode != "offline"
    id_file = folder / "wandb" / "run-id"
    if not id_file.exists():
        id_file.parent.mkdir(parents=True, exist_ok=True)
        write_text(id_file, os.environ.get("WANDB_RUN_ID") or secrets.token_hex(4))
    # The system monitor asks the network what machine this is, which an offline run must not.
    offline_settings = {"x_disable_stats": True, "x_disable_machine_info": True, "console": "off"}
    return wandb.init(
        mode=mode,
        dir=folder,
        id=id_file.read_text(),
        resume="allow" if online else None,
        name=folder.name,
        project=config.wandb.project or os.environ.get("WANDB_PROJECT") or "lit-parnet",
        entity=config.wandb.entity,
        group=config.wandb.group or config.study.name,
        tags=config.wandb.tags or None,
        config=flatten(config.model_dump(mode="json")),  # nested, a swept key would stand beside its stale value
        settings=wandb.Settings(**{} if online else offline_settings),
    )
