import json
import shutil
from pathlib import Path

import pytest

from made_up_runs import write_run


def test_records_rebuild_the_table_and_rerun_a_run(cli, colours, tmp_path):
    sweep = {"method": "grid", "parameters": {"model.streams": {"values": [2, 1]}}}
    Path("mine.yaml").write_text(json.dumps(sweep))
    small = f"--config quickstart.yaml --data.root {colours} --model.width 0.25 --trainer.max_epochs 1".split()
    places = "--output", tmp_path / "runs", "--data.cache_dir", tmp_path / "cache"
    rows = cli("sweep", "mine.yaml", *small, *places, "--trainer.accelerator", "cpu", "--json").json
    assert cli("table", "runs", "--records", "kept", "--json").json == rows
    assert Path("kept/table.md").read_text() == Path("runs/table.md").read_text()
    for folder in Path("kept").glob("streams*"):
        assert sorted(path.name for path in folder.iterdir()) == ["config.yaml", "result.json"]
    texts = [path.read_text() for path in Path("kept").rglob("*.*") if path.suffix != ".png"]
    assert not any(str(tmp_path.parent) in text for text in texts)

    config = Path("kept", rows[0]["runs"], "config.yaml")
    assert "colours" in cli("train", "--config", config).error  # and no other data in its place
    again = cli("train", "--config", config, "--data.root", colours, "--output", "again", "--json").json
    assert again["top1"] == rows[0]["top1_mean"]
    model = "model.safetensors"
    assert Path("again", model).read_bytes() == Path("runs", rows[0]["runs"], model).read_bytes()


@pytest.mark.parametrize("target", ["runs", "runs/inside", "."])
def test_records_are_kept_apart_from_the_runs(cli, target):
    write_run(Path("runs/a"), {}, 50)
    assert "apart" in cli("table", "runs", "--records", target).error


def test_records_never_overwrite_a_real_run(cli, finished):
    write_run(Path("runs/a"), {}, 50)
    before = (shutil.copytree(finished, Path("other/a")) / "result.json").read_text()
    assert "weights" in cli("table", "runs", "--records", "other").error
    assert Path("other/a/result.json").read_text() == before


def test_two_paths_are_never_cut_to_one_name(cli):
    for name in "ab":
        write_run(Path("runs", name), {"model.name": f"/models/{name}/last.ckpt"}, 50)
    assert "/models/b/last.ckpt" in cli("table", "runs", "--records", "kept").error
    assert not Path("kept").exists()
