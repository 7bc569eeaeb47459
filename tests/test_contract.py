"""What every family must do. A new class in the registry is found here by itself."""

import csv
import re
from pathlib import Path

import pytest
import torch

from lit_parnet import Backbone, create_model, fuse, load_model
from lit_parnet.config.files import SHIPPED
from lit_parnet.models.registry import MODELS

# The first name of each class and form, as narrow as it goes.
FAMILIES = list({(entry.builder, entry.image_size == 32): name for name, entry in reversed(MODELS.items())}.values())
RECIPES = {
    path.stem for path in SHIPPED.glob("*.yaml") if not re.search("For `search`|COCO|Market", path.read_text())
} - {"trial"}
NARROW = {"width": 0.1}
OTHERS = {"own_code.Branching": {}, "timm/test_efficientnet": {}}


@pytest.mark.parametrize("name", [name for name in MODELS if name not in ("ensemble", "resnet1202")])
def test_declared_stages_are_the_real_ones(name):
    with torch.no_grad():
        network = create_model(name, 7, **NARROW).eval()
        for size in (network.min_size, network.min_size), (67, 45):
            shapes = [
                (2, channels, *(-(-side // stride) for side in size)) for channels, stride in network.stage_shapes
            ]
            assert [stage.shape for stage in network.forward_stages(torch.randn(2, 3, *size))] == shapes


@pytest.mark.parametrize("name", [name for name in FAMILIES if name != "ensemble"])
def test_every_fork_grows_a_branch_and_every_weight_learns(name):
    network = create_model(name, 7, **NARROW)
    stages = network.forward_stages(torch.randn(2, 3, 45, 33))
    assert all(network.grow_branch(fork)(stages[fork - 1]).shape == (2, 7) for fork in network.fork_points())
    network.head(stages[-1]).square().sum().backward()
    assert all(weight.grad is not None for weight in network.parameters())


@pytest.mark.parametrize("name", [name for name in FAMILIES if MODELS[name].image_size > 32 and name != "ensemble"])
def test_every_family_has_a_form_for_small_images(name):
    assert create_model(name, small_images=True, **NARROW).stage_shapes[-1].stride <= 8


@pytest.mark.parametrize("name", [*FAMILIES, *OTHERS])
def test_every_method_together_through_train(cli, small_run, colours, name):
    options = OTHERS.get(name, NARROW)
    baseline = create_model(name, 3, **options)
    grows = isinstance(baseline, Backbone) and bool(baseline.fork_points())
    flags = f"--model.name {name} --model.width {options.get('width')} --dhm.mode {'dhm' if grows else 'mutual'}"
    short = "--data.image_size 40 --trainer.max_epochs 1 --precise_bn.images 24 --output run --json"
    result = cli(*small_run, *flags.split(), *short.split()).json

    rows = list(csv.DictReader(Path("run/metrics.csv").read_text().splitlines()))
    assert {row["stage"] for row in rows} == {"1", "2", "3", "4"}
    companions = [f"fork{fork}" for fork in baseline.default_forks()] if grows else ["peer1"]
    assert all(rows[-1][f"val_top1_{companion}"] for companion in companions)
    assert result["params_unfused"] == sum(weight.numel() for weight in baseline.parameters())
    assert load_model("run", trust=name).state_dict().keys() == fuse(baseline).state_dict().keys()
    for model in "run", "run/last.ckpt":
        assert (
            cli("eval", model, "--data.root", colours, "--model.trust", name, "--json").json["top1"] == result["top1"]
        )


def test_an_ensembles_members_learn_apart(cli, small_run):
    flags = "--model.name ensemble --model.args.member resnet20 --model.args.members 3 --output run --json"
    assert cli(*small_run, *flags.split()).json["top1"] == 100
    first_loss = float(next(csv.DictReader(Path("run/metrics.csv").read_text().splitlines()))["train_loss"])
    assert first_loss > 2.5  # three losses of about log 3


@pytest.mark.parametrize("recipe", sorted(RECIPES))
def test_every_recipe_runs(cli, colours, finished, recipe):
    start = ["--model.name", finished] if recipe in ("finetune", "parnet_boost") else ["--model.width", 0.05]
    short = "--trainer.max_steps 2 --data.batch_size 2 --data.train_images 6 --data.eval_images 3 --json"
    assert cli("train", "--config", recipe, "--data.root", colours, *start, *short.split()).json["steps"] == 2
