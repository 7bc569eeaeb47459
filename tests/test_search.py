import csv
import json
import shutil
import sys
from itertools import pairwise, product
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from apart import finish, start, wait_for
from helpers import quiet_trainer, same_weights, weights
from lit_parnet import ImageDataModule, LitClassifier, create_model
from lit_parnet.config.files import SHIPPED
from lit_parnet.config.loading import read_files
from lit_parnet.config.search import ReductionSettings, SearchSettings, load_search
from lit_parnet.report.search_plots import pareto_front
from lit_parnet.search.callback import SinglePath
from lit_parnet.search.costs import SupernetCosts
from lit_parnet.search.evolution import propose
from lit_parnet.search.reduction import Reducer, carry_out, with_floor
from lit_parnet.search.scoring import Scorer
from lit_parnet.search.space import Budget
from lit_parnet.search.supernet import Supernet, extra_branches
from test_distributed import launch

SHORT = (
    "--data.batch_size 8 --trainer.max_epochs -1 --trainer.max_steps 4 --trainer.accelerator cpu --search.length 1 "
    "--search.generations 2 --search.population 2 --search.calibration_images 8 --reduction.rounds 1 "
    "--reduction.paths 2"
)


@pytest.fixture(scope="module")
def tiny(colours):
    """A search of nine networks, whose supernet is reduced to the end."""
    return (
        f"search --config quickstart.yaml --data.root {colours} --model.name own_code.TinySpace --data.batch_size 7 "
        "--trainer.max_epochs 4 --trainer.accelerator cpu --search.length 1 --search.generations 3 "
        "--search.population 2 --reduction.rounds 7 --reduction.paths 2 --reduction.removal_start 0.25"
    ).split()


def candidates(folder):
    return [own | {"seconds": None} for own in json.loads((Path(folder) / "search.json").read_text())["candidates"]]


def rounds(folder):
    return torch.load(Path(folder) / "supernet/last.ckpt")["callbacks"]["SinglePath"]["rounds"]


@pytest.mark.parametrize("recipe", sorted(path.name for path in SHIPPED.glob("*_quick.yaml")))
def test_each_space_gives_a_config_that_trains_to_the_stated_size(cli, colours, recipe):
    found = cli("search", "--config", recipe, "--data.root", colours, *SHORT.split(), "--output", "s", "--json").json
    table = list(csv.DictReader(Path("s/candidates.csv").read_text().splitlines()))
    assert len({row["choices"] for row in table}) == 4
    assert max(int(row["macs"]) for row in table) <= load_search(read_files([recipe])).search.macs
    assert Image.open("s/pareto.png").width > 500
    assert Path("s/sampling.png").exists() == recipe.startswith("autorep")
    result = cli("train", "--config", "s/best.yaml", "--json").json
    assert [result[kind] for kind in ("params", "macs", "depth")] == [
        found["best"][kind] for kind in ("params", "macs", "depth")
    ]
    assert (found["split"], result["split"]) == ("holdout", "val")
    if "aware" in recipe:
        rewards = [
            float(row["val_top1"]) * float(row["step_ms"]) ** -0.07 * int(row["params"]) ** -0.05 for row in table
        ]
        assert found["best"]["reward"] == pytest.approx(max(rewards))


@pytest.mark.parametrize("recipe", ["cnn", "vit", "hybrid", "mlp", "parnet"])
def test_the_full_scale_budgets_bind(recipe):
    config = load_search(read_files([f"autorep_{recipe}.yaml"]))
    with torch.device("meta"):
        supernet = Supernet(create_model(config.model.name, choices={"supernet": "none"}))
        costs = SupernetCosts(supernet.network, (224, 224), torch.device("meta"))
    kind, rng = "macs" if config.search.macs else "params", np.random.default_rng(0)
    within = np.mean([costs(kind, supernet.sample(rng)) <= getattr(config.search, kind) for _ in range(200)])
    assert 0.1 < within < 0.9


def test_search_never_decodes_the_reported_split(cli, tiny, colours):
    shutil.copytree(colours, "data")
    for path in Path("data/val").rglob("*.png"):
        path.write_bytes(b"not an image")
    assert cli(*tiny, "--data.root", "data").code == 0
    aware = "search", "--config", "training_aware_quick.yaml", *SHORT.split(), "--search.generations", 1
    assert cli(*aware, "--data.root", "data").code == 0


@pytest.mark.parametrize("expansion", ["dbb", "orepa", "sgs"])
def test_a_stopped_supernet_resumes_with_its_removals(cli, tiny, monkeypatch, expansion):
    words = *tiny, "--search.expansion", expansion, "--callbacks.stop.class_path", "own_code.Stop", "--output"
    assert cli(*words, "unbroken").code == 0
    monkeypatch.setenv("STOP_AT", "7 16")
    assert all("SIGTERM" in cli(*words, "s").error for _ in range(2))
    assert cli(*words, "s").code == 0
    assert same_weights(weights("s/supernet"), weights("unbroken/supernet"))
    assert (rounds("s"), candidates("s")) == (rounds("unbroken"), candidates("unbroken"))

    removed = {
        (place, layer["pick"])
        for own in rounds("s")
        for place, layer in enumerate(own["layers"])
        if layer["fate"] == "removed"
    }
    assert removed
    assert not removed & {pair for own in candidates("s") for pair in enumerate(own["choices"])}
    assert "already finished" in cli(*words, "s").err
    assert "search.macs is None there and 99999 here" in cli(*words, "s", "--search.macs", 99999).error


def test_a_search_killed_while_scoring_resumes(cli, tiny):
    words = *tiny, "--reduction", "false", "--search.generations", 9, "--output"
    assert finish(start(*words, "unbroken"))[0] == 0
    process = start(*words, "s")
    assert wait_for(Path("s/candidates.csv").exists, process)
    process.kill()
    assert finish(process)[0] != 0
    assert len(candidates("s")) < 9
    assert finish(start(*words, "s"))[0] == 0
    assert candidates("s") == candidates("unbroken")
    assert len(candidates("s")) == 9


def test_two_processes_agree_on_every_removal(tiny):
    check = "--callbacks.agree.class_path", "own_code.Agreement", "--trainer.devices", "2", "--output", "s"
    outcome = launch([sys.executable, "-m", "lit_parnet", *tiny, *check])
    assert outcome.returncode == 0, outcome.stderr
    assert same_weights(torch.load("rank0.pt"), torch.load("rank1.pt"))
    assert {"stack", "removed"} <= {layer["fate"] for own in rounds("s") for layer in own["layers"]}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--search.macs 1K", "search.macs is 1,000, and the smallest has 22,040"),
        ("--search.params 100 --search.depth 3", "the smallest has 395; search.depth is 3, and the smallest has 4"),
        ("--search.latency_ms 0.0001", "search.latency_ms is 0.0001, and the smallest has"),
        ("--model.name resnet20", "not a search space"),
        ("--search.method training_aware", "such as efficientnetv2_s"),
        ("--data.module.class_path own_code.Noise", "needs a hold-out"),
        ("--search.expansion sgs --optim.name adamw", "would undo"),
        ("--data.root null --data.dataset null", "no data was given"),
        ("--search.mac 1M", "Did you mean 'search.macs'"),
        ("--model.name mlp_space --model.width 0.1 --search.expansion sgs", "needs a ConvNorm"),
    ],
)
def test_bad_input_stops_before_training(cli, tiny, flags, message):
    assert message in cli(*tiny, *flags.split()).error
    assert not Path("runs").exists()


def test_networks_that_diverge_score_nothing_and_stop_nothing(cli, colours):
    stopping = "{class_path: pytorch_lightning.callbacks.EarlyStopping, args: {monitor: val_loss}}"
    words = "search", "--config", "training_aware_quick.yaml", "--data.root", colours, *SHORT.split()
    assert "no network could be trained" in cli(*words, "--optim.lr", 1e30, "--output", "s").error
    assert [own["reward"] for own in candidates("s")] == [0] * 4
    assert cli(*words, "--callbacks.stopping", stopping, "--search.generations", 1, "--trainer.max_steps", 7).code == 0


def test_runs_and_searches_keep_out_of_each_others_folders(cli, tiny, small_run, finished):
    assert "would be overwritten" in cli(*tiny, "--output", finished).error
    assert cli(*tiny, "--output", "s", "--search.latency_ms", 1000, "--json").json["best"]["latency_ms"] > 0
    assert "holds a search" in cli(*small_run, "--output", "s").error
    assert "lit-parnet search" in cli("train", "--config", "autorep_cnn_quick.yaml").error


@pytest.fixture
def data(colours):
    return ImageDataModule({"root": str(colours), "image_size": 16, "batch_size": 8, "blind": True}, {"crop": "shift"})


def tiny_supernet():
    torch.manual_seed(0)
    return Supernet(create_model("own_code.TinySpace", 3, choices={"supernet": "dbb"}))


@pytest.mark.parametrize("name", ["sgd", "adamw", "muon", "rmsprop"])
def test_only_the_sampled_path_moves_and_removal_frees_the_optimiser(data, name):
    supernet, seen = tiny_supernet(), []

    class Watch(SinglePath):
        def on_train_batch_end(self, trainer, *rest):
            state = {
                (layer.place, own): torch.cat(
                    [tensor.flatten() for tensor in (*layer[own].parameters(), *layer[own].buffers())]
                )
                for layer in supernet.layers
                for own in layer.names
            }
            seen.append((state, {(layer.place, layer.active) for layer in supernet.layers}))
            super().on_train_batch_end(trainer, *rest)

    reduction = {"rounds": 4, "paths": 2, "removal_start": 0, "threshold": 3}
    task = LitClassifier(
        supernet.network, optim={"name": name, "weight_decay": 0.1}, speed={"fused_optimiser": name != "sgd"}
    )
    (trainer := quiet_trainer(max_epochs=4, callbacks=[watch := Watch(0, 8, reduction)])).fit(task, data)
    for (before, _), (after, active) in pairwise(seen):
        assert {key for key in before if not torch.equal(before[key], after[key])} == active
    retired = {weight for own in watch.rounds for weight in carry_out(own["layers"], supernet)}
    assert {"removed", "stack", "point"} <= {layer["fate"] for own in watch.rounds for layer in own["layers"]}
    assert set(task.parameters()) - set(trainer.optimizers[0].state) == retired


def test_the_rules_of_reduction():
    supernet, rng = tiny_supernet(), np.random.default_rng(0)
    with torch.no_grad():
        for weight in supernet.layers[0]["k3"].parameters():
            weight /= 100  # so it is the weakest there, and k1 in the other layer

    def score(network):
        """Likes k5 in the second layer, and misses the stack least."""
        return 10 * (network[2][0].kernel().weight.shape[2] == 5) + ("stack" not in extra_branches(network[1]))

    reducer = Reducer(supernet, ReductionSettings(paths=30), score, supernet.inputs((16, 16)), [("k1", "k1")])
    fates = []
    for is_late in False, True, True, True:
        carry_out(decided := reducer.decide(is_late, rng), supernet)
        fates.append([(own["pick"], own["fate"]) for own in decided])
    assert [own[0] for own in fates] == [("k3", "damped"), ("k3", "stack"), ("k3", "point"), ("k3", "removed")]
    assert [own[1][0] for own in fates] == ["k1", "k1", "k1", "k3"]  # k1 is protected, and has two branches to lose
    assert supernet.candidates_left() == [["k1", "k5"], ["k1", "k3", "k5"]]
    assert supernet.layers[1].probabilities[2] > 0.6


@given(st.lists(st.floats(0, 1e6).map(lambda x: round(x, 3)), min_size=1, max_size=8).filter(any), st.floats(0.01, 1))
def test_the_floor(given_weights, floor):
    given_weights = np.array(given_weights)
    chances, left = with_floor(given_weights, floor), given_weights > 0
    assert chances.sum() == pytest.approx(1)
    assert (chances[~left] == 0).all()
    assert chances[left].min() >= floor / left.sum() - 1e-12
    assert (np.diff(chances[given_weights.argsort()]) >= -1e-12).all()


def test_the_merged_score_is_the_recalibrated_unmerged_networks(colours):
    data = ImageDataModule({"dataset": "digits", "image_size": 16, "blind": True}, {"crop": "shift", "flip": False})
    supernet, path = tiny_supernet(), ("k5", "k3")
    task = LitClassifier(supernet.activate(path), 10, optim={"name": "adamw", "lr": 0.1})
    supernet.network[-1].linear = torch.nn.Linear(8, 10)
    quiet_trainer(max_epochs=2, limit_val_batches=0).fit(task, data)
    before, scorer = (
        {key: value.clone() for key, value in task.state_dict().items()},
        Scorer(data, 999, 256, torch.device("cpu")),
    )
    score = scorer(supernet.extract(path))
    assert same_weights(task.state_dict(), before)
    scorer.recalibrate(supernet.network)
    hits = [supernet.network.eval()(images).argmax(1) == labels for images, labels in data.val_dataloader()]
    assert score == pytest.approx(100 * torch.cat(hits).float().mean().item(), abs=1e-3)
    assert score > 20


def evolved(settings, places=12):
    def total(genes):
        return sum(map(int, genes))

    space = SimpleNamespace(cost=lambda kind, genes: 1 + total(genes), smallest=lambda: [("0",) * places])
    budget, scored = Budget(space, settings), {}
    while len(scored) < 200 and (genes := propose(scored, [list("0123")] * places, budget, settings, 0)):
        scored[genes] = total(genes[:4])
    return scored


def test_evolution_beats_random_draws_within_the_budget():
    evolution, random = (
        evolved(SearchSettings(macs=15, population=20, parents=5, strategy=own)) for own in ("evolution", "random")
    )
    assert max(evolution.values()) == 12 > max(random.values())
    assert max(sum(map(int, genes)) for genes in [*evolution, *random]) == 14


def test_a_tight_budget_is_searched_to_the_end():
    assert set(evolved(SearchSettings(macs=2), 6)) == {
        genes for genes in product("01", repeat=6) if genes.count("1") <= 1
    }


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=1, unique=True))
def test_the_pareto_front(points):
    unbeaten = [a for a in points if not any(b != a and b[0] <= a[0] and b[1] >= a[1] for b in points)]
    assert [points[index] for index in pareto_front(*zip(*points, strict=True))] == sorted(unbeaten)
