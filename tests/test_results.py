"""The published studies, against their records."""

import json
import re
import shutil
from pathlib import Path

import pytest

from lit_parnet.config.identity import differences
from lit_parnet.config.loading import load_config
from lit_parnet.report.comparison import Comparison
from lit_parnet.report.runs import read_studies
from lit_parnet.studies.planning import plan_trials
from lit_parnet.studies.sweep_file import Base, read_sweep

ROOT = Path(__file__).parents[1]
STUDIES = sorted((ROOT / "results").iterdir())
RECORDED = [study for study in STUDIES if (study / "plan.json").exists()]
each_study = pytest.mark.parametrize("study", RECORDED, ids=lambda path: path.name)


def test_every_study_is_among_the_findings():
    findings = (ROOT / "docs" / "findings.md").read_text()
    for study in STUDIES:
        assert f"(../results/{study.name}/{'table.md' if study in RECORDED else 'sweep.yaml'})" in findings


@each_study
def test_the_tables_rebuild_unchanged(cli, study):
    built = shutil.ignore_patterns("table.*", "*.png")
    assert cli("table", shutil.copytree(study, "copy", ignore=built)).code == 0
    for name in "table.md", "table.tex":
        assert Path("copy", name).read_bytes() == (study / name).read_bytes()
    assert {path.name for path in Path("copy").glob("*.png")} == {path.name for path in study.glob("*.png")}


@each_study
def test_the_records_are_the_sweeps_trials_and_no_others(study):
    trials = plan_trials([read_sweep(str(study / "sweep.yaml"))], Base([], [{"data.root": "cifar10-jpeg"}]), Path())
    recorded = [study / run["folder"] for run in json.loads((study / "plan.json").read_text())["runs"]]
    assert sorted(recorded) == sorted(path for path in study.iterdir() if path.is_dir())
    for trial, folder in zip(trials, recorded, strict=True):
        assert sorted(path.name for path in folder.iterdir()) == ["config.yaml", "result.json"]
        assert not differences(load_config([folder / "config.yaml"]), trial.folder.config)
        assert ": /" not in (folder / "config.yaml").read_text()


@each_study
def test_the_findings_quote_the_records(study):
    sections = re.split(r"^## ", (ROOT / "docs" / "findings.md").read_text(), flags=re.MULTILINE)
    (section,) = [own for own in sections if f"(../results/{study.name}/table.md)" in own]
    (runs,), tables = read_studies(study), (study / "table.md").read_text()
    for baseline in re.findall(r'`--baseline "?(.+?)"?`', section):
        tables += Comparison(runs, baseline).table().markdown()
    quoted = re.findall(r"\S+ \[\S+, \S+\]", " ".join(section.split()))
    cells = " ".join(tables.replace("|", " ").split())
    assert quoted
    assert [figure for figure in quoted if figure not in cells] == []
