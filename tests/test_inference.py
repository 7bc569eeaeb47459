import shutil
from pathlib import Path

import pytest
import timm
import torch
from PIL import Image
from torchvision.transforms import v2

from helpers import smooth_photo
from lit_parnet import load_model
from lit_parnet.models import published
from lit_parnet.models.imagenet import SYNSETS, readable


@pytest.mark.parametrize("model", ["", "last.ckpt", "model.safetensors"])
def test_eval_takes_any_model(cli, finished, colours, model):
    assert cli("eval", finished / model, "--data.root", colours, "--json").json["top1"] == 100


def test_eval_maps_classes_by_name(cli, finished, colours):
    shutil.copytree(colours / "val/red", "some/red")
    shutil.copytree(colours / "val/blue", "some/green")
    result = cli("eval", finished, "--data.root", "some", "--json").json
    assert (result["top1"], result["images_evaluated"]) == (50, 10)
    Path("some/green").rename("some/teal")
    assert "'teal', which the model does not know" in cli("eval", finished, "--data.root", "some").error


def test_eval_at_another_size_with_ten_crops(cli, finished, colours):
    flags = "--data.image_size 14 --data.crop_fraction 0.8 --crops 10 --json"
    result = cli("eval", finished, "--data.root", colours, *flags.split()).json
    assert (result["image_size"], result["crops"], result["images_evaluated"], result["top1"]) == (
        [14, 14],
        10,
        15,
        100,
    )


def test_eval_does_not_score_the_training_images(cli, small_run, colours):
    trained = cli(*small_run, "--data.root", colours / "train", "--output", "run", "--json").json
    shutil.copytree(colours / "train", "moved")
    result = cli("eval", "run", "--data.root", "moved", "--json").json
    assert (result["split"], result["images_evaluated"], result["top1"]) == ("holdout", 6, trained["top1"])


def test_predict_agrees_with_a_torchvision_pipeline(cli, finished, colours):
    predictions = cli("predict", finished, colours / "val/red/00.png", colours / "val", "--json").json
    assert [row["class"] for row in predictions] == ["red"] + ["blue"] * 5 + ["green"] * 5 + ["red"] * 5
    steps = [v2.Resize(16), v2.CenterCrop(16), v2.ToImage(), v2.ToDtype(torch.float32, scale=True)]
    image = v2.Compose([*steps, v2.Normalize((0.485, 0.456, 0.406), (0.229, 0.224, 0.225))])(
        Image.open(predictions[0]["path"])
    )
    expected = load_model(finished)(image[None]).softmax(1)[0].sort(descending=True).values.tolist()
    assert [guess["probability"] for guess in predictions[0]["top"]] == pytest.approx(expected, abs=1e-5)
    assert cli("predict", finished, colours / "val/red/00.png").out.split("\t")[1].startswith("red ")


def test_timms_weights_bring_their_preprocessing_and_classes(cli, monkeypatch):
    torch.manual_seed(0)
    reference = timm.create_model("test_vit.r160_in1k").eval()
    monkeypatch.setattr(published, "download_weights", lambda name: reference.state_dict())
    photo, transform = (
        smooth_photo(200, 301),
        timm.data.create_transform(**timm.data.resolve_model_data_config(reference)),
    )
    chance, label = reference(transform(photo)[None]).softmax(1)[0].max(0)
    Path("val", SYNSETS[label]).mkdir(parents=True)
    photo.save(f"val/{SYNSETS[label]}/photo.png")
    (row,) = cli("predict", "timm/test_vit.r160_in1k", "val", "--json").json
    assert (row["class"], row["probability"]) == (readable(SYNSETS)[label], pytest.approx(chance.item(), abs=1e-6))
    assert cli("eval", "timm/test_vit", "--data.root", ".", "--json").json["top1"] == 100


def test_bad_input(cli, finished, colours):
    Path("notes.png").write_text("not a picture")
    assert "notes.png: not an image" in cli("predict", finished, "notes.png").error
    assert "no image or folder at gone.jpg" in cli("predict", finished, "gone.jpg").error
    assert "no trained weights" in cli("eval", "parnet_cifar_tiny", "--data.root", colours).error
    assert "Add --data.root" in cli("eval", finished).error
    assert "minimum of 8 px" in cli("eval", finished, "--data.root", colours, "--data.image_size", 4).error
    assert "Did you mean 'predict'" in cli("perdict").error


def test_eval_scores_the_subset_that_the_run_scored(cli):
    subset = "--data.eval_images", 100, "--data.split_seed"
    run = cli(
        "train", "--config", "quickstart.yaml", "--trainer.max_epochs", 1, *subset, 1, "--output", "run", "--json"
    )
    evals = [cli("eval", "run", "--data.dataset", "digits", *subset, seed, "--json") for seed in (1, 0, 2, 3)]
    own, same, *others = ((report.json["top1"], report.json["top5"]) for report in (run, *evals))
    assert own == same
    assert set(others) - {own}  # any one other subset may tie by chance
