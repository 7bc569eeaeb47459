import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

from helpers import rows, write_market
from lit_parnet import ImageDataModule, load_model
from lit_parnet.cli import main
from lit_parnet.judges import retrieval
from lit_parnet.judges.retrieval import People, retrieval_figures
from test_distributed import launch


def plainly(queries, gallery):
    precisions, firsts = [], []
    for features, person, camera in zip(*(own.tolist() for own in queries), strict=True):
        others = sorted(zip(*(own.tolist() for own in gallery), strict=True), key=lambda own: -np.dot(own[0], features))
        left = [other for _, other, place in others if other != -1 and (other, place) != (person, camera)]
        if ranks := [rank for rank, other in enumerate(left, 1) if other == person]:
            precisions.append(np.mean([count / rank for count, rank in enumerate(ranks, 1)]))
            firsts.append(ranks[0])
    return precisions, firsts


@given(st.integers(0, 2**16), st.integers(1, 12), st.integers(1, 60))
def test_the_figures_equal_a_plain_implementation(seed, asked, known):
    draws = torch.Generator().manual_seed(seed)

    def people(count, least):  # small whole numbers, so that there are ties
        bounds = (-3, 4, (count, 3)), (least, 5, (count,)), (1, 4, (count,))
        features, persons, cameras = (torch.randint(*own, generator=draws) for own in bounds)
        return People(features.float(), persons, cameras)

    queries, gallery = people(asked, 1), people(known, -1)
    precisions, firsts = plainly(queries, gallery)
    assume(firsts)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(retrieval, "_PAIRS_IN_A_CHUNK", 100)
        figures = retrieval_figures(queries, gallery)
    expected = {f"rank{k}": 100 * np.mean(np.array(firsts) <= k) for k in (1, 5, 10)}
    expected |= {"map": 100 * np.mean(precisions), "queries": len(firsts), "queries_skipped": asked - len(firsts)}
    assert figures == pytest.approx(expected, abs=1e-3)


def test_match_miss_match():
    query = People(torch.ones(1, 1), torch.tensor([7]), torch.tensor([1]))
    gallery = People(-torch.arange(5.0)[:, None], torch.tensor([7, -1, 7, 0, 7]), torch.tensor([1, 2, 2, 2, 3]))
    assert retrieval_figures(query, gallery)["map"] == 83.3333


@pytest.fixture(scope="module")
def market(tmp_path_factory):
    return write_market(tmp_path_factory.mktemp("data") / "market")


@pytest.fixture(scope="module")
def words(market):
    return (
        f"train --config reid_tiny.yaml --data.root {market} --model.width 0.1 --data.image_size [64,32] "
        "--data.batch_size 16 --augment.shift 0 --augment.flip false --optim.lr 0.01 --trainer.max_epochs 1 "
        "--trainer.check_val_every_n_epoch 1 --trainer.accelerator cpu"
    ).split()


@pytest.fixture(scope="module")
def trained(words, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "reid"
    assert main([*words, "--trainer.max_epochs", "4", "--output", str(folder)]) == 0
    return folder


def test_it_learns_to_find_unseen_people(cli, trained, market):
    result = json.loads((trained / "result.json").read_text())
    assert result["map"] > float(rows(trained)[14]["val_map"]) + 15
    assert (result["queries"], result["images_evaluated"], result["image_size"]) == (12, 12 + 36 + 8, [64, 32])
    assert cli("eval", trained, "--data.root", market, "--json").json["map"] == result["map"]
    features = load_model(trained)(torch.randn(2, 3, 64, 32))
    assert features.norm(dim=1).tolist() == pytest.approx([1, 1])
    assert result["params"] == sum(map(torch.numel, load_model(trained).parameters()))


def test_predict_ranks_as_the_protocol_does(cli, trained, market):
    listed = cli("predict", trained, market / "query", "--top", 5, "--json").json
    result = json.loads((trained / "result.json").read_text())
    assert 100 * np.mean([row["top"][0]["is_match"] for row in listed]) == pytest.approx(result["rank1"], abs=1e-3)
    for row in listed:
        assert not any(Path(own["path"]).name.startswith(("-1", Path(row["path"]).name[:7])) for own in row["top"])
    assert Image.open("predictions/matches.png").height > 1000
    shutil.copy(listed[0]["path"], "someone.jpg")
    assert "--gallery" in cli("predict", trained, "someone.jpg").error
    (row,) = cli("predict", trained, "someone.jpg", "--gallery", market / "query", "--json").json
    assert row["top"][0] == {"path": listed[0]["path"], "similarity": pytest.approx(1, abs=1e-4)}


@pytest.mark.parametrize(
    ("recipe", "mode"), [("resnet50", "dsl"), ("mobilenetv2", "mutual"), ("parnet", "dhm"), ("parnet", "baseline")]
)
def test_each_recipe_and_arm(cli, market, recipe, mode):
    flags = f"--data.root {market} --model.width 0.05 --dhm.mode {mode} --trainer.max_steps 2 --output run --json"
    assert cli("train", "--config", f"reid_{recipe}.yaml", *flags.split()).json["rank10"] > 0
    heads = {"dsl": 3, "dhm": 3, "mutual": 2, "baseline": 1}[mode]
    assert float(rows("run")[0]["train_loss"]) > 0.9 * heads * np.log(30)


def test_a_holdout_is_of_unseen_people(cli, words, market):
    splits = ImageDataModule({"root": str(market), "selects": True}).splits
    assert len(set(splits.watched.images.labels)) == 3
    assert not set(splits.watched.images.labels) & set(splits.train.labels)
    assert cli(*words, "--data.selects", "true", "--json").json["val_map"] > 30


def test_it_starts_from_a_classifier(cli, words, finished):
    result = cli(*words, "--model.name", finished, "--model.width", "null", "--output", "run", "--json").json
    assert result["fine_tuned"]
    assert cli(*words, "--model.name", "run", "--model.width", "null", "--output", "again").code == 0


def test_two_processes_judge_all_images_together(words):
    flags = "--trainer.devices 2 --trainer.precision 32-true --output run --json"
    result = json.loads(launch([sys.executable, "-m", "lit_parnet", *words, *flags.split()]).stdout)
    assert float(rows("run")[-1]["val_map"]) == pytest.approx(result["map"], abs=1e-3)


def test_bad_input_is_named(cli, words, small_run, market):
    assert "holds data for re-identification" in cli(*small_run, "--data.root", market).error
    root = Path(shutil.copytree(market, "data"))
    assert cli("check-data", root, "--json").json["images"] == {"train": 240, "test": 56}
    shutil.copy(next(root.glob("query/*")), root / "query/holiday.jpg")
    assert "holiday.jpg is not named as in Market-1501" in cli(*words, "--data.root", root).error
    shutil.rmtree(root / "query")
    assert "query should hold images" in cli(*words, "--data.root", root).error
