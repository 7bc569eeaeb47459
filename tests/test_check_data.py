import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from helpers import COLOURS, smooth_photo
from lit_parnet.run import preview


def test_sound_data_is_counted_drawn_and_left_alone(cli, colours):
    before = sorted(colours.rglob("*"))
    outcome = cli("check-data", colours, "--config", "quickstart.yaml")
    assert (outcome.code, outcome.out.splitlines()[-2].split()) == (0, ["red", "16", "5"])
    assert Image.open("check-data.png").width > 1000
    assert sorted(colours.rglob("*")) == before


def test_the_sheet_has_each_stage_and_the_right_captions(cli, colours, monkeypatch):
    drawn = {}
    monkeypatch.setattr(preview, "draw_contact_sheet", lambda rows, path: drawn.update(rows))
    assert cli("check-data", colours, "--config", "quickstart.yaml", "--augment.mixup", 0).code == 0
    assert [row[0][0].shape[0] for row in drawn.values()] == [9, 11, 14, 16]
    for pixels, caption in (panel for row in drawn.values() for panel in row):
        assert np.median(pixels, (0, 1)) == pytest.approx(COLOURS[caption], abs=20)


@pytest.mark.parametrize("workers", [0, 2])
def test_every_fault_is_named(cli, colours, workers):
    root = Path(shutil.copytree(colours, "data")).resolve()
    smooth_photo(64, 64).save(cut := root / "train/blue/cut.jpg")
    cut.write_bytes(cut.read_bytes()[:-100])
    (root / "train/blue/00.png").write_bytes(b"")
    (root / "val/green/gone.png").symlink_to("nowhere.png")
    Image.open(root / "train/red/03.png").save(root / "val/red/again.bmp")
    shutil.copy(root / "train/red/04.png", root / "train/red/twice.png")
    (root / "train/red/IMG_0001").write_text("no extension")
    shutil.rmtree(root / "val/blue")
    words = "check-data", root, "--config", "quickstart.yaml", "--data.workers", workers
    outcome = cli(*words, "--json")
    assert "3 cannot be read and 1 occur in more than one split" in outcome.error
    report = json.loads(outcome.out)
    assert all(name in fault for name, fault in zip(["00.png", "cut.jpg", "gone.png"], report["broken"], strict=True))
    assert report["in_several_splits"] == [[str(root / "train/red/03.png"), str(root / "val/red/again.bmp")]]
    assert report["passed_over"] == [str(root / "train/red/IMG_0001")]
    assert "Classes missing from val: 1\n  blue" in cli(*words).out


def test_a_folder_is_needed(cli):
    assert "takes one folder" in cli("check-data").error
    assert "does not exist" in cli("check-data", "nowhere").error
