import csv
import itertools
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from lit_parnet import sample_space
from lit_parnet.models.regnet_widths import generate_stages
from lit_parnet.report.linear_fit import fit_line
from lit_parnet.report.statistics import bootstrap_best, error_edf, paired_difference
from lit_parnet.report.tables import quantity
from made_up_runs import write_run

COUNTER = itertools.count()
HOSTILE = ["=SUM(A1)", "50% & a_b | c", r"[x](y) *z* \input{q} $1$ #2 ~^ <b> --", "+ SiLU, λ ≤ 1", "_hidden"]


def write_row(keys, scores, **result):
    for seed, top1 in scores.items() if isinstance(scores, dict) else enumerate(scores):
        write_run(Path("runs") / f"r{next(COUNTER)}", keys | {"seed": seed}, top1, **result)


def rows(cli, *flags):
    return cli("table", "runs", "--json", *flags).json


@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 10_000)), min_size=2, max_size=12))
def test_paired_intervals_are_scipys(pairs):
    own, other = np.array(pairs).T / 100
    gap = paired_difference(dict(enumerate(own)), dict(reversed(list(enumerate(other)))))
    if np.ptp(own - other) > 1e-6:
        assert (gap.mean - gap.margin, gap.mean + gap.margin) == pytest.approx(
            stats.ttest_rel(own, other).confidence_interval()
        )


def test_rows_are_paired_by_seed_and_agree_with_scipy(cli):
    base, other = [70.0, 72.0, 71.0, 60.0], {2: 72.1, 0: 71.0, 1: 73.2}
    write_row({"optim.lr": 1e-5}, base)
    write_row({"optim.lr": 0.2, "data.workers": 3}, other)
    first, second = rows(cli)
    assert (first["optim.lr"], first["count"], first["difference"], "data.workers" in first) == (1e-5, 4, None, False)
    assert (first["top1_mean"], first["top1_std"]) == pytest.approx((stats.tmean(base), stats.tstd(base)))
    interval = stats.ttest_rel([71.0, 73.2, 72.1], base[:3]).confidence_interval()
    assert (second["difference_low"], second["difference_high"], second["pairs"]) == pytest.approx((*interval, 3))
    text = Path("runs/table.md").read_text()
    assert all(part in text for part in ("**72.10 ± 1.10**", "+1.10 [+0.85, +1.35]", "optim.lr 0.2: missing seed 3"))


@pytest.mark.parametrize(
    "scores", [[71, 72.5, 71.2], [90], [70.01, 72.01, 71.01]], ids=["noise", "one seed", "one image"]
)
def test_no_winner_is_marked_inside_the_noise(cli, scores):
    write_row({"model.streams": 1}, [70, 72, 71])
    write_row({"model.streams": 2}, scores)
    assert not any(row["winner"] for row in rows(cli))
    assert "**" not in Path("runs/table.md").read_text()


def test_a_winner_must_be_clear_of_every_row(cli):
    for streams, scores in enumerate([[60, 61, 62], [70, 71.2, 72], [70.5, 71, 72.4]], 1):
        write_row({"model.streams": streams}, scores)
    assert not any(row["winner"] for row in rows(cli))


def test_where_runs_select_the_winner_comes_from_validation(cli):
    for rate, top1, validation in (0.1, 90, 60), (0.2, 50, 80):
        write_row({"optim.lr": rate, "data.selects": True}, [top1, top1 + 0.1], val_top1=validation)
    assert [row["winner"] for row in rows(cli)] == [False, True]


def test_in_a_grid_each_row_meets_the_baseline_of_its_own_block(cli):
    for size, streams in itertools.product((16, 32), (1, 3)):
        keys = {"data.image_size": size, "model.streams": streams, "study.baseline": "model.streams=3"}
        write_row(keys, [size + streams, size + streams + 1])
    assert [row["difference"] for row in rows(cli)] == [-2, -2, None, None]
    assert [row["difference"] for row in rows(cli, "--baseline", "data.image_size=16")] == [None, 16, None, 16]
    assert "model.streams=9" in cli("table", "runs", "--baseline", "model.streams=9").error


@pytest.mark.parametrize("change", [{"data_fingerprint": "other"}, {"dataset": "other"}, {"images_evaluated": 500}])
def test_runs_on_different_data_are_neither_pooled_nor_compared(cli, change):
    write_row({}, {0: 70, 1: 71})
    write_row({}, {1: 20, 2: 21}, **change)
    found = rows(cli)
    assert sorted((row["top1_mean"], row["difference"], row["winner"]) for row in found) == [
        (20.5, None, False),
        (70.5, None, False),
    ]
    assert found[0]["data"] != found[1]["data"]


def test_a_row_whose_own_baseline_is_absent_has_no_difference(cli):
    for name, staged, top1 in ("resnet50", False, 78), ("resnet50", True, 79), ("resnet152", True, 83):
        write_row({"model.name": name, "progressive": staged, "study.baseline": "progressive.enabled=false"}, [top1])
    assert [(row["top1_mean"], row["difference"]) for row in rows(cli)] == [(83, None), (78, None), (79, 1)]


def test_a_label_hides_only_what_its_variant_changes(cli):
    for label, sse, epochs in ("Plain", False, 1), ("Gates", True, 1), ("Later", None, 9):
        keys = {"variant": {"study.label": label, "model.sse": sse}, "trainer.max_epochs": epochs}
        write_row(keys | {"study.baseline": "Plain"}, [70 + epochs + bool(sse)])
    found = rows(cli)
    assert [(row["trainer.max_epochs"], row["difference"]) for row in found] == [(1, 1), (9, None), (1, None)]
    assert "model.sse" not in found[0]


def test_a_copy_of_the_data_is_pooled_and_a_repeated_seed_counts_once(cli):
    write_row({"data.root": "here"}, {0: 70, 1: 71})
    write_row({"data.root": "there"}, {1: 71, 2: 72})
    assert [(row["count"], row["top1_mean"]) for row in rows(cli)] == [(3, 71)]
    assert "is not counted" in Path("runs/table.md").read_text()


def test_the_fingerprint_follows_the_content_and_not_the_place(cli, small_run, colours, finished):
    shutil.copytree(finished, "runs/original")
    for name in "copy", "edited":
        shutil.copytree(colours, f"{name}/colours")
    shutil.copy("edited/colours/train/red/03.png", "edited/colours/train/green/05.png")
    for seed, name in enumerate(["copy", "edited"], 1):
        cli(*small_run, "--data.root", f"{name}/colours", "--seed", seed, "--output", f"runs/{name}")
    assert sorted(row["runs"] for row in rows(cli)) == ["copy original", "edited"]


def test_unfinished_damaged_and_newer_runs_are_listed(cli):
    write_row({}, [70])
    for name in "unfinished", "damaged":
        write_run(Path("runs", name), {"seed": 5})
    Path("runs/damaged/result.json").write_text('{"top1": ')
    write_run(Path("runs/newer"), {"seed": 6}, 99, format_version=2)
    text = cli("table", "runs").out
    assert all(part in text for part in ("unfinished: unfinished", "damaged: unreadable", "format version 2", "70.00"))


def test_an_empty_folder_is_explained(cli):
    assert "no folder" in cli("table", "runs").error
    Path("runs").mkdir()
    assert "no finished run" in cli("table", "runs").error


@pytest.fixture
def hostile(cli):
    for index, label in enumerate(HOSTILE):
        study = {"label": label, "name": "a/b_%", "caption": "Mine & 100%", "paper_top1": 75.19 if index else None}
        write_row({"study": study, "optim.lr": index}, [70 + 3 * index, 71.1 + 3 * index], dataset="my_data#1")
    return rows(cli)


def test_names_stay_text(hostile):
    cells = [row["label"] for row in csv.DictReader(Path("runs/table.csv").read_text().splitlines())]
    assert sorted(cells) == sorted("'" * (label[0] in "=+") + label for label in HOSTILE)
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").enable("table").parse(Path("runs/table.md").read_text())
    texts = [
        "".join(child.content for child in token.children if child.type == "text") for token in tokens if token.children
    ]
    assert {*HOSTILE, "Paper", "75.19"} <= set(texts)


@pytest.mark.skipif(not (shutil.which("pdflatex") and shutil.which("pdftotext")), reason="needs pdflatex and pdftotext")
def test_the_latex_compiles_and_shows_the_names(hostile):
    preamble = r"\documentclass{article}\usepackage{booktabs}\usepackage[paperwidth=40cm]{geometry}"
    Path("paper.tex").write_text(preamble + r"\begin{document}\input{runs/table}\end{document}")
    subprocess.run(["pdflatex", "-halt-on-error", "paper"], check=True, stdin=subprocess.DEVNULL, capture_output=True)
    text = subprocess.run(["pdftotext", "-layout", "paper.pdf", "-"], capture_output=True, text=True).stdout
    assert all(
        part in text for part in ("=SUM(A1)", "50% & a", r"[x](y) *z* \input{q} $1$ #2", "<b> --", "Mine & 100%")
    )


def test_quantities_have_three_digits():
    counts = 950, 317_400, 999_600, 54_914_824, 13.324e9, 2.5e12
    assert list(map(quantity, counts)) == ["950", "317K", "1.00M", "54.9M", "13.3G", "2,500G"]


def test_the_edf_counts_errors_strictly_below():
    errors = np.random.default_rng(0).integers(30, 50, 200)
    assert error_edf(errors, range(29, 52)) == pytest.approx(stats.ecdf(errors).cdf.evaluate(np.arange(29, 52) - 0.5))


def test_the_bootstrap_gives_the_quantiles_of_the_best_of_a_quarter():
    # With errors in the values' order, the best of 25 draws from 100 is at most k with chance 1 - (1 - k / 100)^25.
    expected = [np.ceil(100 * stats.beta(1, 25).ppf(share)) for share in (0.025, 0.5, 0.975)]
    assert list(bootstrap_best(range(1, 101), range(100))) == expected


def test_the_linear_fit_recovers_a_regnet_and_rejects_a_zigzag():
    widths, depths = generate_stages(22, 24, 24.48, 2.54)
    fit = fit_line(widths, depths)
    assert fit.error < 0.03
    assert (fit.w0, fit.wa, fit.wm) == pytest.approx((24, 24.48, 2.54), rel=0.1)
    assert np.abs(np.log(fit.widths(22) / np.repeat(widths, depths))).mean() == pytest.approx(fit.error, abs=1e-5)
    assert fit_line([400, 24, 400, 24], depths).error > 0.5


def test_populations_get_their_summary_and_plots(cli):
    for space in "anynetx_a", "regnetx", "parnet":
        for index, sample in enumerate(sample_space(space, 8)):
            keys = {"space": {"name": space, "sample": index}}
            write_row(keys, [90], val_top1=60 + index, traits=sample.traits, macs=sample.macs)
    assert [row["error"] for row in rows(cli)] == [40 - index for index in range(8)] * 3
    assert all(part in Path("runs/table.md").read_text() for part in ("33.00", "36.50", "Validation error", "wm"))
    assert {path.stem for path in Path("runs").glob("*.png")} == {"edf", "bootstrap", "linear_fit", "complexity"}
