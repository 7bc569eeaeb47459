import json
import shutil
import tarfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from helpers import COLOURS, quiet_trainer, rows, same_weights, weights, with_random_norms, write_coco
from lit_parnet import DetectionDataModule, LitDetector, LitParNet, LitReid, fuse, load_model
from lit_parnet.cli import main
from lit_parnet.config.settings import SourceSettings
from lit_parnet.data.discovery import open_collection
from lit_parnet.deploy.int8 import rms_error
from lit_parnet.judges import judge_for
from lit_parnet.judges.detection import Detections
from lit_parnet.losses.detection import DetectionLoss, assign
from lit_parnet.models.agreement import relative_error
from lit_parnet.models.card import ModelCard
from lit_parnet.models.complexity import measure

FIGURES = "ap", "ap50", "ap75", "ap_small", "ap_medium", "ap_large"
VAL = "annotations/instances_val.json"


@pytest.fixture(scope="module")
def scenes(tmp_path_factory):
    return write_coco(tmp_path_factory.mktemp("data") / "scenes", {"train": 32, "val": 9})


@pytest.fixture(scope="module")
def words(scenes):
    return (
        f"train --config parnet_detect_tiny.yaml --data.root {scenes} --model.width 0.1 --detect.neck_width 16 "
        "--data.image_size [64,80] --progressive.start_size 48 --trainer.max_epochs 2 --trainer.accelerator cpu "
        "--trainer.check_val_every_n_epoch 1"
    ).split()


@pytest.fixture(scope="module")
def detector(words, tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs") / "detector"
    longer = "--trainer.max_epochs 30 --trainer.check_val_every_n_epoch 15 --optim.lr 0.01"
    assert main([*words, *longer.split(), "--output", str(folder)]) == 0
    return folder


def edited(scenes, edit, file=VAL):
    root = Path(shutil.copytree(scenes, "data"))
    edit(document := json.loads((root / file).read_text()))
    (root / file).write_text(json.dumps(document))
    return root


def pycocotools_figures(annotations, results):
    truth = COCO(annotations)
    truth.dataset.setdefault("info", {})
    judge = COCOeval(truth, truth.loadRes(str(results)), "bbox")
    judge.evaluate(), judge.accumulate(), judge.summarize()
    figures = {name: 100 * value for name, value in zip(FIGURES, judge.stats, strict=False) if value >= 0}
    by_class = zip(judge.params.catIds, judge.eval["precision"][..., 0, -1].mean((0, 1)), strict=True)
    return figures, {truth.cats[category]["name"]: 100 * ap for category, ap in by_class if ap >= 0}


def test_it_learns_and_reports(detector):
    result = json.loads((detector / "result.json").read_text())
    assert result["ap50"] > 60
    assert (result["images_evaluated"], result["fused"], result["depth"], "top1" in result) == (9, True, 12, False)
    assert np.mean(list(result["ap_by_class"].values())) == pytest.approx(result["ap"], abs=1e-3)
    assert float(rows(detector)[-1]["val_ap50"]) == pytest.approx(result["ap50"], abs=5)
    assert LitDetector.load_from_checkpoint(detector / "last.ckpt").network.model_card.head == {"width": 16}


def test_ap_equals_pycocotools_on_the_file_that_predict_writes(cli, detector, scenes):
    def roughen(document):
        first, second, third, *_ = document["annotations"]
        first["iscrowd"], second["bbox"][2], third["bbox"][0] = 1, 0, -20
        document["annotations"] = [own for own in document["annotations"] if own["image_id"] != 1000 - 7 * 8]
        for own in document["annotations"] + document["categories"]:  # other ids than in training
            own["category_id" if "bbox" in own else "id"] *= -1

    root = edited(scenes, roughen)
    result = cli("eval", detector, "--data.root", root, "--json").json
    listed = cli("predict", detector, root / "val", "--drawn", 2, "--json").json
    figures, by_class = pycocotools_figures(root / VAL, "predictions/detections.json")
    assert {name: result[name] for name in FIGURES if name in result} == pytest.approx(figures, abs=0.01)
    assert result["ap_by_class"] == pytest.approx(by_class, abs=0.01)
    assert figures["ap"] > 5
    drawn, _ = sorted(Path("predictions").glob("*.jpg"))
    assert Image.open(drawn).size == Image.open(listed[0]["path"]).size


def test_an_image_from_elsewhere_gets_the_trained_category_ids(cli, detector, scenes):
    shutil.copy(scenes / "val/scene 1.png", "000042.png")
    assert cli("predict", detector, "000042.png").code == 0
    results = json.loads(Path("predictions/detections.json").read_text())
    assert {own["image_id"] for own in results} == {42}
    assert {own["category_id"] for own in results} <= {2, 7, 90}


def test_the_unfused_and_the_exported_detector_score_the_same(cli, detector, scenes):
    expected = json.loads((detector / "result.json").read_text())["ap"]
    assert cli("export", detector, "--output", "net.onnx").code == 0
    for model in detector / "last.ckpt", "net.onnx":
        assert cli("eval", model, "--data.root", scenes, "--json").json["ap"] == pytest.approx(expected, abs=0.05)
    (row,) = cli("benchmark", "net.onnx", "--seconds", 0.1, "--data.root", scenes, "--json").json
    assert (row["ap"], row["nms_ms"] > 0, row["median_ms"] > 0) == (pytest.approx(expected, abs=0.05), True, True)


def truth_scores(root, split):
    """The training targets, as a detector's outputs."""
    collection = open_collection(SourceSettings(root=str(root)))
    images, classes = collection.splits[split], len(collection.class_names)
    judge, kept = judge_for(ModelCard("any", classes, task="detect", class_names=collection.class_names), images), {}
    for row in images.rows:
        corners, labels = map(torch.from_numpy, images.source.targets(row))
        outputs = torch.cat([corners, 20 * torch.eye(classes)[labels] - 10], 1)
        kept |= judge.keep(outputs[None], torch.tensor([row]))
    return judge.figures(kept)


def test_a_recall_of_exactly_three_fifths_counts_as_in_pycocotools(scenes):
    def five_boxes(document):
        document["annotations"] = [own | {"category_id": 2} for own in document["annotations"][:5]]

    images = open_collection(SourceSettings(root=str(edited(scenes, five_boxes)))).splits["val"]
    found, kept = images.source.boxes[:3], {}
    for row in images.rows:
        own = found[found["row"] == row]
        kept[row] = Detections(own["xywh"].copy(), np.ones(len(own), np.float32), own["label"].copy())
    assert judge_for(ModelCard("any", 3, task="detect"), images).figures(kept)["ap"] == pytest.approx(100 * 61 / 101)


def test_an_error_in_the_boxes_is_not_lost_among_the_logits():
    expected = torch.cat([torch.tensor([0.4, 0.4, 0.5, 0.5]).expand(1, 9, 4), torch.full((1, 9, 80), -9.0)], 2)
    actual = expected + 0.05 * (torch.arange(84) == 2)
    assert min(relative_error(actual, expected), rms_error(actual, expected)) > 0.3


def test_annotations_of_images_that_were_not_fetched_are_passed_over(cli, detector, scenes):
    shutil.rmtree(Path(shutil.copytree(scenes, "data")) / "train")
    assert cli("eval", detector, "--data.root", "data", "--json").json["images_evaluated"] == 9


def test_the_truth_scores_100(scenes):
    assert truth_scores(scenes, "val")["ap"] == 100


def test_the_truth_of_real_coco_images_scores_100(outside_data):
    with tarfile.open(outside_data / "coco-50.tar.gz") as archive:
        archive.extractall(filter="data")
    assert truth_scores("coco-50", "val")["ap"] == 100


@pytest.mark.parametrize("mosaic", [0, 1])
def test_boxes_stay_on_their_objects(scenes, mosaic):
    settings = {"root": str(scenes), "image_size": (96, 128), "batch_size": 8, "mean": (0, 0, 0), "std": (1, 1, 1)}
    data = DetectionDataModule(settings, detect={"mosaic": mosaic, "scale": 2})
    loader = replace(data.train_dataloader(), stage_at=lambda *_: data.final_stage._replace(size=(80, 100)))
    palette, boxes = torch.tensor(list(COLOURS.values())) / 255, 0
    for images, targets in loader.batches(0):
        for image, own in zip(images, targets, strict=True):
            for *corners, label in own[own[:, 4] >= 0].tolist():
                left, top, right, bottom = np.round(np.multiply(corners, (100, 80, 100, 80))).astype(int)
                is_object = (image.movedim(0, -1) - palette[int(label)]).abs().amax(2) < 0.2
                assert is_object[top:bottom, left:right].float().mean() > 0.7
                boxes += 1
    assert boxes > 25


def test_each_box_gets_the_points_that_fit_it():
    points = torch.tensor([[0.1, 0.1], [0.3, 0.3], [0.6, 0.6], [0.9, 0.9]])
    corners = torch.tensor([[[0, 0, 0.4, 0.4], [0, 0, 0.4, 0.2], [0.5, 0.5, 0.7, 0.7], [0.8, 0.8, 1, 1]]])
    targets = torch.tensor([[[0, 0, 0.4, 0.4, 1], [0.91, 0.91, 0.95, 0.95, 0], [-1] * 5]])
    quality, assigned = assign(corners, torch.zeros(1, 4, 2), points, targets)
    assert quality[0].tolist() == pytest.approx([1, 0.5**6, 0, 0.04], rel=1e-3)
    assert assigned[0, [0, 1, 3], 4].tolist() == [1, 1, 0]
    logits = torch.zeros(1, 4, 2)
    nothing = DetectionLoss()((torch.cat([corners, logits], 2), points), -torch.ones(1, 1, 5))
    assert nothing.item() == pytest.approx(8 * np.log(2))


BACKBONES = ["parnet_s", "resnet18", "regnety_200mf", "efficientnetv2_b0", "densenet40", "spos", "vit_space"]


@pytest.mark.parametrize("task", ["detect", "reid"])
@pytest.mark.parametrize("name", [*BACKBONES, "timm/test_efficientnet"])
def test_any_backbone_serves_with_no_idle_weight_and_fuses(name, task):
    options = {} if "/" in name else {"width": 0.1} | ({"streams": 4} if name == "parnet_s" else {})
    network = {"detect": LitDetector, "reid": LitReid}[task](name, 3, **options).network
    x = torch.randn(2, 3, 67, 45)
    outputs = network(x)
    (outputs[0] if task == "detect" else outputs).sum().backward()
    assert all(weight.grad is not None for weight in network.parameters())
    network = with_random_norms(network.double())
    torch.testing.assert_close(fuse(network)(x.double()), network(x.double()))


def test_parnets_detector_reads_three_streams_at_depth_12():
    with torch.device("meta"):
        network = LitDetector("parnet_xl", 80).network
        assert (network.strides, measure(network, 640).depth) == ([8, 16, 32], 12)
        assert network.eval()(torch.zeros(1, 3, 640, 640)).shape == (1, 80**2 + 40**2 + 20**2, 84)


def test_it_resumes_exactly_with_any_workers_and_makes_a_table(cli, words, monkeypatch):
    words = *words, "--callbacks.stop.class_path", "own_code.Stop", "--data.holdout", 0.2, "--output"
    assert cli(*words, "runs/unbroken").code == 0
    monkeypatch.setenv("STOP_AT", "4")
    assert "SIGTERM" in cli(*words, "run", "--data.workers", 2).error
    assert "val_ap" in cli(*words, "run", "--json").json
    assert same_weights(weights("run"), weights("runs/unbroken"))
    assert "AP (%)" in cli("table", "runs").out
    assert "ap_mean" in Path("runs/table.csv").read_text()


def test_it_starts_from_a_classifier_or_a_detector(cli, words, finished, detector):
    short = *words, "--model.width", "null", "--optim.lr", 0, "--trainer.max_steps", 1, "--model.name"
    key = "streams.2.0.gate.weight"
    assert cli(*short, finished, "--output", "a", "--json").json["fine_tuned"]
    assert torch.equal(weights("a")[f"backbone.{key}"], weights(finished)[key])
    assert cli(*short, detector, "--output", "b").code == 0
    assert torch.equal(load_model("b").predictors[0].weight, load_model(detector).predictors[0].weight)
    assert "is fused" in cli(*short, finished / "model.safetensors").error


def test_what_is_dropped_is_counted(cli, words, scenes):
    def roughen(document):
        first, second, third, fourth, *_ = document["annotations"]
        first["iscrowd"], second["bbox"][2], third["bbox"][0], fourth["bbox"][0] = 1, 0, -5, 999
        document["images"].append(document["images"][0] | {"id": 5})

    root = edited(scenes, roughen, "annotations/instances_train.json")
    counts = cli(*words, "--data.root", root, "--trainer.max_steps", 1, "--json").json["training_boxes"]
    assert (counts["dropped_as_crowd"], counts["dropped_with_no_area"], counts["clipped"]) == (1, 2, 1)
    assert counts["images_with_none"] >= 1


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ("images", {"file_name": "gone.png"}, "val/gone.png, which is not there"),
        ("images", {"width": 5}, "annotations say 5x"),
        ("images", {"id": 993}, "two images with the id 993"),
        ("annotations", {"category_id": 3}, "category 3, which is not among"),
        ("annotations", {"image_id": 3}, "image 3, which is not among"),
        ("annotations", {"bbox": [1, 2, 3]}, "annotations.0.bbox"),
        ("categories", {"name": "pink"}, "'pink', which the training split lacks"),
    ],
)
def test_faults_in_the_annotations_are_named(cli, words, scenes, part, change, message):
    root = edited(scenes, lambda document: document[part][0].update(change))
    assert message in cli(*words, "--data.root", root).error


def test_data_for_another_task_says_so(cli, words, small_run, scenes, colours, finished, detector):
    assert "holds data for detection" in cli(*small_run, "--data.root", scenes).error
    assert "holds data for detection" in cli("eval", finished, "--data.root", scenes).error
    assert "needs COCO's JSON" in cli("eval", detector, "--data.root", colours).error
    with pytest.raises(ValueError, match="the data is for detection"):
        quiet_trainer(max_steps=1).fit(LitParNet("parnet_cifar_tiny", 3), DetectionDataModule({"root": str(scenes)}))
    assert "no data was given" in cli("train", "--config", "parnet_detect_xl.yaml").error
    assert "augment.mixup" in cli(*words, "--augment.mixup", 0.2).error
    assert "dhm cannot be used" in cli(*words, "--dhm", "true").error


def test_roboflows_layout_and_check_data(cli, scenes):
    root = Path(shutil.copytree(scenes, "data"))
    for split in "train", "val":
        text = (root / f"annotations/instances_{split}.json").read_text()
        (root / split / "_annotations.coco.json").write_text(text, "utf-8-sig")
    shutil.rmtree(root / "annotations")
    report = cli("check-data", root, "--json").json
    assert report["images"] == {"train": 32, "val": 9}
    assert sum(own["val"] for own in report["classes"].values()) == len(json.loads(text)["annotations"])


@pytest.mark.parametrize("recipe", ["parnet_detect_l.yaml", "parnet_detect_xl.yaml"])
def test_the_coco_recipes_run(cli, scenes, recipe):
    flags = "--model.width 0.05 --detect.neck_width 8 --data.batch_size 1 --trainer.max_steps 2 --data.eval_images 1"
    assert cli("train", "--config", recipe, "--data.root", scenes, *flags.split(), "--json").json["steps"] == 2
