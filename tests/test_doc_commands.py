"""Every command in the manual's `sh` blocks, on small stand-ins for the data and the runs that it names."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from lit_parnet.cli.commands import COMMANDS
from lit_parnet.config.commands import BenchmarkConfig
from made_up_runs import write_run

ROOT = Path(__file__).parents[1]
TRAIN = re.compile(r"python train\.py|torchrun .*train\.py|sbatch .*train\.sbatch")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def commands(pattern):
    blocks = (block for page in PAGES for block in re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))
    lines = (TRAIN.sub("lit-parnet train", line) for block in blocks for line in block.splitlines())
    # test_docs.py runs the examples that bring their own code, and test_search.py trains winners.
    own = (line for line in lines if not re.search(r"my_nets|my_spaces|best\.yaml", line))
    return sorted({line for line in own if re.match(pattern, line)})


@pytest.fixture
def words_of(colours, finished):
    """A line's words after `lit-parnet`, in a folder that has what the manual's examples take for granted."""
    for name in "l", "cells", "people":
        shutil.copytree(finished, Path("runs", name))
    for streams in 1, 3:
        write_run(Path("runs/streams", str(streams)), {"model.streams": streams}, 50 + streams)
    shutil.copytree("runs/streams", "runs/SWEEP_ID")
    shutil.copytree(colours / "val" / "red", "more_photos")
    shutil.copy("more_photos/00.png", "photo.jpg")
    for name in "mine.yaml", "cluster.yaml":
        Path(name).write_text("seed: 0")

    def words(line):
        line = re.sub(r"/data/\S+", str(colours), line).replace("MODEL", "runs/l").replace("FILE", "streams.yaml")
        return shlex.split(re.sub(r"results/(\S+\.yaml)", rf"{ROOT}/results/\1", line), comments=True)[1:]

    return words


@pytest.mark.parametrize("line", commands("lit-parnet (train|search|sweep)"))
def test_long_commands_pass_their_checks(cli, words_of, line):
    words = words_of(line)
    outcome = cli(*words, "--dry-run" if words[0] == "sweep" else "--print-config")
    assert outcome.code == 0, outcome.err


@pytest.mark.parametrize("line", commands("lit-parnet benchmark"))
def test_benchmarks_parse(words_of, line):
    parsed = []
    command = COMMANDS["benchmark"]._replace(action=lambda call: parsed.extend(call.parse(BenchmarkConfig)[1]))
    command.run(words_of(line)[1:])
    assert parsed


def test_short_commands_run(cli, words_of):
    lines = commands(r"lit-parnet (?!train|search|sweep|benchmark|.* timm/)")
    shutil.copytree(ROOT / "results" / "streams", "results/streams")
    for line in sorted(lines, key=lambda line: " export " not in line):
        outcome = cli(*words_of(line))
        assert outcome.code == 0, f"{line}: {outcome.err}"
    assert len(lines) > 10


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_named_scripts_exist_and_have_their_flags(page):
    for script, rest in re.findall(r"python (benchmarks/\w+\.py)([^`\n]*)", page.read_text()):
        source = (ROOT / script).read_text()
        assert [flag for flag in re.findall(r"--[\w-]+", rest) if f'"{flag}"' not in source] == []
