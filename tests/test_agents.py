"""The real `wandb sweep` and `wandb agent`, against a stand-in for the server on loopback."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from lit_parnet.errors import UserError
from lit_parnet.studies.sweep_file import read_sweep
from mock_wandb import MockWandb

COMMAND = "command: ['${env}', '${interpreter}', -m, lit_parnet, train, --config, parnet_l.yaml, '${args}']"


@pytest.fixture
def server():
    with MockWandb() as mock:
        yield mock


@pytest.fixture
def wandb(server, small_run, tmp_path):
    inherited = {name: value for name, value in os.environ.items() if name != "WANDB_MODE"}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = inherited | server.env(tmp_path) | {"PATH": path, "LIT_PARNET_FLAGS": shlex.join(small_run[1:])}
    return lambda *words: subprocess.Popen([sys.executable, "-m", "wandb", *words], env=environment)


def test_two_agents_report_the_swept_config_the_metric_and_failures(cli, server, wandb):
    Path("mine.yaml").write_text(f"""
name: mine
method: grid
metric: {{name: val_top1, goal: maximize}}
{COMMAND}
parameters:
  optim: {{parameters: {{weight_decay: {{value: 1.0e-5}}, lr_batch_size: {{value: null}}}}}}
  ema: {{value: false}}
  wandb.tags: {{value: [a, b]}}
  variant:
    values:
      - {{study.label: Two, model.streams: 2}}
      - {{study.label: One, model.streams: 1}}
      - {{study.label: Too small, data.image_size: [4, 4]}}
      - {{model.strems: 1}}
""")
    assert wandb("sweep", "mine.yaml").wait() == 0
    for agent in [wandb("agent", "--count", "2", "me/proj/sweep1") for _ in range(2)]:
        agent.wait()

    runs = [server.runs[f"sweep1r{index}"] for index in range(4)]
    assert [run["exitcode"] for run in runs] == [0, 0, 1, 1]
    assert ("minimum" in runs[2]["summary"]["failure"], "model.streams" in runs[3]["summary"]["failure"]) == (
        True,
        True,
    )
    for index, streams in enumerate((2, 1)):
        config, summary = runs[index]["config"], runs[index]["summary"]
        keys = "model.streams", "optim.weight_decay", "optim.lr_batch_size", "ema.enabled", "model.name"
        assert [config[key] for key in keys] == [streams, 1e-5, None, False, "parnet_cifar_tiny"]
        (file,) = Path("runs/sweep1").glob(f"sweep1r{index}-*/result.json")
        result = json.loads(file.read_text())
        assert summary["val_top1"] == runs[index]["history"][-1]["val_top1"] == result["val_top1"]
        assert (result["watched_split"], result["split"]) == ("holdout", "val")
    assert [(row["study"], row["label"]) for row in cli("table", "runs", "--json").json] == [
        ("mine", "One"),
        ("mine", "Two"),
    ]
    assert "failed: data.image" in Path("runs/table.md").read_text()


def test_a_preempted_trial_is_requeued_and_resumes(server, wandb):
    Path("signals.py").write_text(
        "import os, signal, pytorch_lightning as pl\n"
        "class Preempt(pl.Callback):\n"
        "    def on_train_epoch_start(self, trainer, _):\n"
        "        open('epochs', 'a').write(str(trainer.current_epoch))\n"
        "        if open('epochs').read() == '012': os.kill(os.getpid(), signal.SIGTERM)\n"
    )
    parameters = "{callbacks.own.class_path: {value: signals.Preempt}}"
    Path("mine.yaml").write_text(f"method: grid\nmetric: {{name: top1}}\n{COMMAND}\nparameters: {parameters}")
    assert wandb("sweep", "mine.yaml").wait() == 0
    wandb("agent", "--count", "2", "me/proj/sweep1").wait()
    (run,) = server.runs.values()
    assert (Path("epochs").read_text(), run["exitcode"], run["summary"]["top1"]) == ("01223", 0, 100)
    assert (run["summary"]["watched_split"], len(list(Path("runs/sweep1").glob("*/config.yaml")))) == ("val", 1)


def test_a_search_may_not_select_on_the_reported_figure():
    sweep = read_sweep("bayes")
    assert sweep.settings()["data.selects"]
    with pytest.raises(UserError, match="val_top1"):
        sweep.model_copy(update={"metric": sweep.metric.model_copy(update={"name": "top1"})}).settings()
