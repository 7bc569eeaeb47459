"""What earlier releases wrote must open. The files in stored/ were made by the product, and are never made again."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

from helpers import rows
from lit_parnet import LitParNet, load_model

TRIAL = Path("sweep/trial-3f08c6ae")
ONE_IMAGE = 100 / 360 + 1e-3  # another CPU may round a close call the other way


@pytest.fixture(autouse=True)
def stored(in_a_scratch_folder):
    shutil.copytree(Path(__file__).parent / "stored/version_1", ".", dirs_exist_ok=True)
    return json.loads((TRIAL / "result.json").read_text())


@pytest.mark.parametrize("model", [TRIAL, TRIAL / "model.safetensors", "model.onnx", "model.xml"], ids=str)
def test_a_stored_model_scores_what_it_did(cli, stored, model):
    result = cli("eval", model, "--data.dataset", "digits", "--json").json
    assert result["top1"] == pytest.approx(stored["top1"], abs=ONE_IMAGE)
    assert (result["params"], result["macs"]) == (stored["params"], stored["macs"])


@pytest.mark.parametrize("folder", ["after_an_epoch", "within_an_epoch"])
def test_a_stored_checkpoint_opens_and_resumes(cli, stored, folder):
    assert LitParNet.load_from_checkpoint(f"{folder}/last.ckpt").num_classes == 10
    assert cli("eval", f"{folder}/last.ckpt", "--data.dataset", "digits", "--json").json["top1"] > 50
    done = len(rows(folder))
    outcome = cli("train", "--config", f"{folder}/config.yaml", "--output", folder, "--json")
    assert "Resuming" in outcome.err
    assert outcome.json["top1"] == pytest.approx(stored["top1"], abs=3 * ONE_IMAGE)
    assert outcome.json["data_fingerprint"] == stored["data_fingerprint"]
    losses, unbroken = ([float(row["train_loss"]) for row in rows(run)[done - 1 :]] for run in (folder, TRIAL))
    assert losses == pytest.approx(unbroken, rel=0.01)


def test_a_stored_sweep_is_finished_and_gives_its_table(cli, stored):
    assert cli("train", "--config", TRIAL / "config.yaml", "--json").json == stored
    Path("seeds.yaml").write_text("{name: seeds, method: grid, parameters: {seed: {values: [0]}}}")
    outcome = cli("sweep", "seeds.yaml", "--config", TRIAL / "config.yaml", "--output", "sweep")
    assert "1 finished, 0 to train" in outcome.err
    assert f"{stored['top1']:.2f}" in outcome.out


@pytest.mark.parametrize("name", ["detector", "reid"])
def test_a_stored_model_of_another_task_gives_what_it_did(name):
    seen = load_file(f"{name}_outputs.safetensors")
    torch.testing.assert_close(load_model(f"{name}.safetensors")(seen["images"]), seen["outputs"], atol=1e-4, rtol=1e-4)


def test_a_stored_search_is_finished_and_its_winner_has_its_size(cli):
    best = json.loads(Path("search/search.json").read_text())["best"]
    assert cli("search", "--config", "search/config.yaml", "--json").json["best"] == best
    assert cli("train", "--config", "search/best.yaml", "--json").json["params"] == best["params"]


def from_the_future(path):
    def newer(text):
        return text.replace('"format_version":1', '"format_version": 1').replace('version": 1', 'version": 2')

    if path.suffix == ".ckpt":
        checkpoint = torch.load(path)
        torch.save(checkpoint | {"lit_parnet": newer(checkpoint["lit_parnet"])}, path)
    elif path.suffix == ".safetensors":
        with safe_open(path, "pt") as file:
            card = newer(file.metadata()["lit_parnet"])
        save_file({key: value.clone() for key, value in load_file(path).items()}, path, {"lit_parnet": card})
    else:
        path.write_text(newer(path.read_text()).replace("format_version: 1", "format_version: 2"))


RESUME = "train --config after_an_epoch/config.yaml --output after_an_epoch"


@pytest.mark.parametrize(
    ("path", "command"),
    [
        ("after_an_epoch/config.yaml", RESUME),
        ("after_an_epoch/speed.json", RESUME),
        ("after_an_epoch/last.ckpt", RESUME),
        (f"{TRIAL}/result.json", f"train --config {TRIAL}/config.yaml"),
        (f"{TRIAL}/model.safetensors", f"eval {TRIAL} --data.dataset digits"),
        ("search/search.json", "search --config search/config.yaml"),
        ("sweep/plan.json", "table sweep"),
    ],
)
def test_a_newer_version_is_refused_by_name(cli, path, command):
    from_the_future(Path(path))
    before = Path(path).read_bytes()
    assert f"{path} has format version 2" in cli(*command.split()).error
    assert Path(path).read_bytes() == before
