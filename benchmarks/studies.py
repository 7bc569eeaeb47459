"""Times `sweep`, `table` and the samplers, from process start, and prints Markdown tables. Use an idle machine."""

import argparse
import json
import sys
import tempfile
from itertools import pairwise, product
from pathlib import Path
from random import Random

from harness import describe_hardware, figure, heading, measure, row, spread
from lit_parnet import sample_space
from lit_parnet.models.spaces import SPACES

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from made_up_runs import write_run

LIT_PARNET = "-m", "lit_parnet"


def sweep(cifar: Path, scratch: Path) -> None:
    heading("streams.yaml on quickstart.yaml", "Test images", "Outside training, a trial (s)", "Alone (s)", "Again (s)")
    for images in 1000, 10_000:
        output = scratch / f"streams{images}"
        flags = (
            f"--data.root={cifar}",
            "--trainer.max_epochs=1",
            "--data.train_images=1000",
            f"--data.eval_images={images}",
        )
        words = *LIT_PARNET, "sweep", "streams.yaml", "--config=quickstart.yaml", f"--output={output}", *flags
        measure(*words)
        ends = sorted((path.stat().st_mtime, path) for path in output.glob("*/result.json"))
        gaps = [
            end - start - json.loads(path.read_text())["train_seconds"] for (start, _), (end, path) in pairwise(ends)
        ]
        config = ends[-1][1].with_name("config.yaml")
        alone = measure(*LIT_PARNET, "train", "--json", f"--config={config}", f"--output={output}_alone")
        row(
            f"{images:,}",
            spread(gaps, 2),
            f"{alone['seconds'] - alone['train_seconds']:.1f}",
            figure([measure(*words)], "seconds", 1),
        )


def samplers() -> None:
    heading("500 networks of 360M to 400M multiply-adds", "Space", "Seconds")
    for space in SPACES:
        code = f"from lit_parnet import sample_space; print(len(sample_space({space!r}, 500)))"
        row(space, figure([measure("-c", code) for _ in range(3)], "seconds", 1))


def table(scratch: Path) -> None:
    heading("table", "Runs", "Seconds")
    rng = Random(0)
    grid = product(range(1, 51), range(16, 21), range(1, 5), range(5))
    folders = {
        "12 in 4 rows": [
            ({"model.streams": streams, "seed": seed}, {}) for streams in (1, 2, 3, 4) for seed in range(3)
        ],
        "5,000 in a grid of 1,000 rows": [
            ({"optim.lr": rate / 100, "data.image_size": size, "model.streams": streams, "seed": seed}, {})
            for rate, size, streams, seed in grid
        ],
        "5,000 random draws": [({"optim.lr": rng.random(), "augment.mixup": rng.random()}, {}) for _ in range(5000)],
        "5,000 in 5 populations": [
            ({"space": {"name": space, "sample": index}}, {"traits": sample.traits, "macs": sample.macs})
            for space in ("anynetx_a", "anynetx_c", "anynetx_e", "regnetx", "parnet")
            for index, sample in enumerate(sample_space(space, 1000))
        ],
    }
    for number, (name, runs) in enumerate(folders.items()):
        for index, (keys, result) in enumerate(runs):
            write_run(scratch / f"table{number}" / str(index), keys, rng.gauss(70, 2), **result)
        row(name, figure([measure(*LIT_PARNET, "table", scratch / f"table{number}") for _ in range(3)], "seconds", 1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cifar", type=Path, help="CIFAR-10 as class folders; without it `sweep` is passed over")
    options = parser.parse_args()
    print(describe_hardware())
    with tempfile.TemporaryDirectory() as folder:
        if options.cifar:
            sweep(options.cifar, Path(folder))
        samplers()
        table(Path(folder))
