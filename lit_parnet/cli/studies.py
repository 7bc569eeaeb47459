"""The `sweep` and `table` commands."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from lit_parnet.cli.command import Call
from lit_parnet.config.commands import SweepConfig, TableConfig
from lit_parnet.config.flags import split_flags, take
from lit_parnet.config.loading import NO_DATA_NOTICE
from lit_parnet.config.resolve import resolve
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.files import file_name
from lit_parnet.imports import load
from lit_parnet.messages import say
from lit_parnet.report.plans import PlannedRun, record_plan
from lit_parnet.run.signals import stopping_on_sigterm
from lit_parnet.run.staleness import check_data_is_unchanged
from lit_parnet.studies.planning import Trial, plan_trials
from lit_parnet.studies.runner import Runner
from lit_parnet.studies.sweep_file import Base, read_sweep

_LISTED_TRIALS = 40


def sweep(call: Call) -> None:
    """Run grid and random W&B sweep files on this machine, and make their tables.

    --config replaces each file's base config. Any flag of train applies to every trial, though swept keys win.
    The same command skips finished trials and resumes broken ones. Several processes may share one output folder.
    """
    flags, names = split_flags(call.words, Config, ["config"])
    own = resolve(SweepConfig, [{key: value} for key in SweepConfig.model_fields for value in take(key, flags)])
    if not names:
        raise UserError("sweep takes sweep files, as in: lit-parnet sweep streams.yaml --output FOLDER")
    sweeps = [read_sweep(name) for name in names]
    if repeated := [name for name, count in Counter(each.name for each in sweeps).items() if count > 1]:
        raise UserError(f"two of the sweeps are named {repeated[0]}. Give one another `name`.")
    output = Path(own.output or Path("runs") / file_name("_".join(str(each.name) for each in sweeps))).expanduser()
    if output.is_file():
        raise UserError(f"output is {output}, which is a file. It should be a folder.")
    trials = plan_trials(sweeps, Base([str(name) for name in take("config", flags)], flags), output, own.count)

    with stopping_on_sigterm(), closing(Runner(trials)) as runner:
        check_data_is_unchanged(trial.folder for trial in runner.trials)
        runner.check()
        _show_plan(trials, runner, output, whole="--dry-run" in call.switches)
        if "--dry-run" in call.switches:
            return
        record_plan(output, [_as_planned(trial) for trial in trials])
        runner.run()
    if any(trial.folder.finished_result() for trial in runner.trials):
        _tabulate(output, None, "--json" in call.switches)
    if elsewhere := [trial for trial in runner.elsewhere if not trial.folder.finished_result()]:
        say(f"Other processes are still training {len(elsewhere)} of the trials.")
    if runner.failed:
        first = runner.failed[0]
        raise UserError(
            f"{len(runner.failed)} of {len(runner.trials)} trials failed, and the same command tries them again. "
            f"The first, {first.title}: {first.folder.failure()}"
        )


def table(call: Call) -> None:
    """Compare the runs in a folder, and write tables and plots into it.

    Runs that differ only in their seed make one row. The tables are table.md, table.tex and table.csv.
    """
    config, operands = call.parse(TableConfig)
    if len(operands) != 1:
        raise UserError("table takes one folder of runs, as in: lit-parnet table runs/streams")
    folder = Path(operands[0]).expanduser()
    if config.records:
        runs, folder = folder, Path(config.records).expanduser()
        load("report.records").copy_records(runs, folder)
    _tabulate(folder, config.baseline, "--json" in call.switches)


def _tabulate(folder: Path, baseline: str | None, as_json: bool) -> None:
    report = load("report.study").write_report(folder, baseline)
    print(json.dumps(report.rows) if as_json else f"\n{report.text}\nFiles  {folder}: {', '.join(report.files)}")


def _as_planned(trial: Trial) -> PlannedRun:
    return PlannedRun(folder=trial.folder.path.name, study=trial.folder.config.study)


def _show_plan(trials: Sequence[Trial], runner: Runner, output: Path, whole: bool) -> None:
    count, waiting = len(runner.trials), list(runner.waiting)
    say(f"{count} trials in {output}: {count - len(waiting)} finished, {len(waiting)} to train.")
    for trial in waiting if whole else waiting[:_LISTED_TRIALS]:
        say(f"  {trial.title}{' (resumes)' * trial.folder.checkpoint_file.exists()}")
    if not whole and len(waiting) > _LISTED_TRIALS:
        say(f"  and {len(waiting) - _LISTED_TRIALS} more")
    if len(trials) > count:
        say(f"{len(trials) - count} more have the same config as one of these, and share its run.")
    if any(trial.folder.config.data.selects for trial in trials):
        say("The sweep selects, so its val_ figures come from images that are not the reported ones.")
    if any(trial.lacks_data for trial in trials):
        say(NO_DATA_NOTICE)
