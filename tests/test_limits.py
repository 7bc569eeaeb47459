"""Input past a limit is refused under a cap on memory and processor time."""

import resource
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from PIL import Image

from apart import finish, start
from helpers import write_class_folders


def doubled(first, next_from):
    return f"a0: &a0 {first}\n" + "".join(f"a{n}: &a{n} {next_from(f'*a{n - 1}')}\n" for n in range(1, 25))


def capped(*words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    outcome = subprocess.run([sys.executable, "-m", "lit_parnet", *words], preexec_fn=cap, capture_output=True)
    assert (outcome.returncode, outcome.stderr.count(b"\n")) == (1, 1), outcome.stderr[-500:]
    return outcome.stderr.decode()


FILES = {
    "long": ("seed: 0\n" + "#" * 1_000_000, "1,000,000 bytes"),
    "deep": ("then: " + "[" * 400_000, "32 levels"),
    "indented": ("".join(f"{' ' * level}a:\n" for level in range(40)), "32 levels"),
    "dotted": ("? " + "a." * 100_000 + "a\n: 1", "32 levels"),
    "circular": ("then: &self {again: *self}", "32 levels"),
    "aliases": (doubled("[x]", lambda last: f"[{last}, {last}, {last}]"), "200,000 values"),
    "merges": (doubled("{x: 1}", lambda last: f"{{<<: [{last}, {last}, {last}]}}"), "limit"),
    "repeated text": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 10_000}]", "1,000,000 characters"),
}


@pytest.mark.parametrize("kind", FILES)
def test_configs(kind):
    Path("mine.yaml").write_text(FILES[kind][0])
    assert FILES[kind][1] in capped("train", "--config", "mine.yaml")


def test_flags_and_chains_of_bases():
    assert "32 levels" in capped("train", "--then", "[" * 50_000)
    for index in range(2000):
        Path(f"{index}.yaml").write_text(f"base: {index + 1}.yaml")
    assert "chain of bases" in capped("train", "--config", "0.yaml")


@pytest.mark.parametrize(
    "sweep",
    [
        "{method: grid, parameters: {seed: {min: 0, max: 4000000000}}}",
        "{method: random, run_cap: 1000000000, parameters: {seed: {min: 0, max: 9}}}",
        "{method: grid, parameters: {" + ", ".join(f"model.args.a{n}: {{values: [0, 1]}}" for n in range(60)) + "}}",
    ],
    ids=["range", "draws", "product"],
)
def test_sweeps(sweep):
    Path("sweep.yaml").write_text(sweep)
    assert "20,000" in capped("sweep", "sweep.yaml")


def claim_a_size(path, side):
    content = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    path.write_bytes(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])


@pytest.mark.parametrize("limit", ["178,956,970 pixels", "1,000 times"])
def test_images(small_run, limit):
    path = write_class_folders(Path("data"), {"train": 4, "val": 1}) / "val/red/00.png"
    claim_a_size(path, 100_000) if "pixels" in limit else Image.new("L", (2_000_000, 1)).save(path)
    limits = {resource.RLIMIT_DATA: 3_000_000_000, resource.RLIMIT_CPU: 20}
    code, errors = finish(start(*small_run, "--data.root", "data", limits=limits))
    assert (code, "red/00.png" in errors, limit in errors) == (1, True, True), errors
