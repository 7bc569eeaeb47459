import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from filelock import FileLock, Timeout

from helpers import same_weights, weights
from lit_parnet.report.curves import read_metrics
from lit_parnet.studies import runner
from lit_parnet.studies.planning import plan_trials
from lit_parnet.studies.sweep_file import Base, read_sweep
from lit_parnet.studies.trials import attempt
from lit_parnet.studies.turns import turn_at_the_cores


@pytest.fixture
def sweep(small_run):
    def words(parameters, *more):
        Path("mine.yaml").write_text(f"method: grid\nparameters: {parameters}\n")
        return ["sweep", "mine.yaml", "--output", "out", *small_run[1:], "--trainer.max_epochs", "2", *more]

    return words


def start(words):
    return subprocess.Popen([sys.executable, "-m", "lit_parnet", *words], stderr=subprocess.PIPE, text=True)


def results():
    return {path.parent.name: path.stat().st_mtime_ns for path in Path("out").glob("*/result.json")}


def test_a_sweep_gives_a_table_equals_lone_runs_and_trains_nothing_twice(cli, small_run):
    words = ["sweep", "streams", "--output", "out", *small_run[1:], "--trainer.max_epochs", "1", "--json"]
    rows = cli(*words).json
    assert [(row["model.streams"], row["count"], row["depth"]) for row in rows] == [(n, 3, 12) for n in (1, 2, 3, 4)]
    assert all(row["params"] == pytest.approx(rows[2]["params"], rel=0.02) for row in rows)

    (last,) = Path("out").glob("streams=4_seed=2-*")
    cli("train", "--config", last / "config.yaml", "--output", "alone")
    assert same_weights(weights(last), weights("alone"))

    before, again = results(), cli(*words)
    assert (again.json, results()) == (rows, before)
    assert "12 finished, 0 to train" in again.err
    changed = cli(*words, "--optim.lr", "0.01", "--dry-run")
    assert "0 finished, 12 to train" in changed.err


def test_failures_and_crashes_are_passed_listed_and_tried_again(cli, sweep, monkeypatch):
    Path("faults.py").write_text(
        "import os, pytorch_lightning as pl\n"
        "class Crash(pl.Callback):\n"
        "    def on_train_start(self, *_):\n"
        "        if not os.path.exists('mended'): os.kill(os.getpid(), 9)\n"
    )
    variants = "[{callbacks.own.class_path: faults.Crash}, {data.image_size: 4}, {optim.lr: 0.02}]"
    words = sweep(f"{{variant: {{values: {variants}}}}}")
    assert "2 of 3 trials failed" in cli(*words).error
    table = Path("out/table.md").read_text()
    assert ("signal 9" in table, "below the network's minimum" in table, len(results())) == (True, True, 1)
    Path("mended").touch()
    assert "1 of 3 trials failed" in cli(*words).error
    assert len(list(Path("out").glob("*/failure.txt"))) == 1


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_sweep_goes_on_in_two_processes(cli, sweep, stop):
    words = sweep("{seed: {values: [0, 1, 2, 3]}}", "--trainer.max_epochs", "8")
    process = start(words)
    while not any(Path("out").glob("seed=1-*/last.ckpt")):
        assert process.poll() is None
        time.sleep(0.02)
    os.kill(process.pid, stop)
    process.communicate()
    first = results()
    assert (process.returncode != 0, len(first), list(Path("out").glob("*/failure.txt"))) == (True, 1, [])

    processes = [start(words) for _ in range(2 if stop == signal.SIGKILL else 1)]
    said = "".join(process.communicate()[1] for process in processes)
    assert not any(process.returncode for process in processes), said
    assert (said.count("Resuming parnet"), said.count("Training parnet"), len(results())) == (1, 2, 4)
    assert first.items() <= results().items()
    assert "missing" not in Path("out/table.md").read_text()
    (broken,) = Path("out").glob("seed=1-*")
    cli("train", "--config", broken / "config.yaml", "--output", "alone")
    assert same_weights(weights(broken), weights("alone"))


def test_trials_on_the_same_cores_take_turns_unless_threads_are_set(monkeypatch):
    def is_held():
        (lock,) = (path for path in Path(".turns").iterdir() if not path.suffix)
        with suppress(Timeout), FileLock(lock, blocking=False):
            return False
        return True

    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    with turn_at_the_cores(Path()):
        assert is_held()
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    with turn_at_the_cores(Path()):
        assert not is_held()


def test_trials_spread_over_the_gpus(sweep, monkeypatch):
    placed = {}

    class TwoGpus(runner.Worker):
        def call(self, function, *arguments):
            if function == "confine":
                self.gpu = arguments[0]
            pretended = {"visible_gpus": ["4", "7"], "train_on_cpu": False}
            return pretended[function] if function in pretended else super().call(function, *arguments)

        def start(self, function, *arguments):
            if function == "attempt":
                placed[arguments[0].seed] = self.gpu
            super().start(function, *arguments)

    monkeypatch.setattr(runner, "Worker", TwoGpus)
    flags = sweep("{seed: {values: [0, 1, 2]}}")[4:]
    work = runner.Runner(plan_trials([read_sweep("mine.yaml")], Base.of(flags), Path("out")))
    work.check(), work.run(), work.close()
    assert ((placed[0], placed[1]), len(results())) == (("4", "7"), 3)


def test_a_fine_tune_starts_from_the_trial_beside_it_or_trains_its_own(cli, small_run):
    trials = plan_trials([read_sweep("parnet_table5")], Base.of(small_run[1:]), Path("out"))
    longer, cropped = trials[3].folder, trials[9].folder
    assert [attempt(folder.config) for folder in (longer, cropped)] == ["finished"] * 2
    result = cropped.finished_result()
    assert (result["fine_tuned"], result["crops"], result["image_size"], result["steps"]) == (True, 10, [25, 25], 6)
    assert result["train_seconds"] > longer.finished_result()["train_seconds"]
    assert not Path("out/.first-phases").exists()

    cli("train", "--config", cropped.config_file, "--output", "alone")
    assert same_weights(weights(cropped.path), weights("alone"))


def test_a_sweep_that_selects_watches_other_images_than_it_reports(cli, small_run):
    result = cli(*small_run, "--data.selects", "true", "--output", "run", "--json").json
    assert (result["watched_split"], result["split"], result["images_evaluated"]) == ("holdout", "val", 15)
    assert result["val_top1"] == pytest.approx(read_metrics(Path("run/metrics.csv"))[-1]["val_top1"], abs=1e-3)


def test_a_population_is_a_sweep(cli, small_run):
    Path("mine.yaml").write_text(
        "method: grid\nparameters: {space.name: {values: [anynetx_e]}, space.sample: {min: 0, max: 2}}"
    )
    for trial in plan_trials(
        [read_sweep("mine.yaml")], Base.of([*small_run[1:], "--trainer.max_epochs", "1"]), Path("out")
    ):
        assert attempt(trial.folder.config) == "finished"
    rows = cli("table", "out", "--json").json
    assert [row["space.sample"] for row in rows] == [0, 1, 2]
    assert max(row["macs"] for row in rows) < min(row["macs"] for row in rows) / 0.9
    assert json.loads(next(Path("out").glob("*/result.json")).read_text())["model"] == "anynet"
