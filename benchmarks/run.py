"""Times lit-parnet beside a plain eager baseline, and prints Markdown tables. Use an idle machine.

Each figure is a median over rounds, with its range. Ratios are taken within a round, and above 1 favour lit-parnet.
Suites whose data is not given are passed over.
"""

import argparse
import json
import shutil
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

from PIL import Image

from harness import Measurement, describe_hardware, figure, heading, in_turns, measure, ratio, row, spread

HERE = Path(__file__).parent
STEPS = {  # our flags, batch size, image size
    "narrow": (["--config=parnet_s.yaml", "--model.args.widths=[32,64,128,512]"], 64, 128),
    "s": (["--config=parnet_s.yaml"], 16, 224),
    "l": (["--config=parnet_l.yaml"], 16, 224),
}
FAMILIES = {  # with torchvision's names
    "resnet50": "resnet50",
    "efficientnetv2_s": "efficientnet_v2_s",
    "regnety_400mf": "regnet_y_400mf",
    "mobilenetv2": "mobilenet_v2",
    "densenet121": "densenet121",
}
FIRST_SEED = 101  # no recipe was tuned on these


def train(*flags: object, cache: Path | None = None) -> Measurement:
    """One `train` command. Without a `cache` folder it starts cold: no decoded images and no compiled code."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = cache or Path(scratch, "cache")
        words = "-m", "lit_parnet", "train", "--json", f"--output={scratch}/run", f"--data.cache_dir={folder}"
        return measure(*words, *flags, TORCHINDUCTOR_CACHE_DIR=folder / "compiled")


def timed_steps(batch: int, size: int, repeats: int) -> list[str]:
    """The flags that make `train` print the time of a step and stop."""
    plug_ins = {
        "data.module": {"class_path": "probes.RandomBatches", "args": {"batch": batch, "size": size}},
        "callbacks.timer": {"class_path": "probes.StepTimer", "args": {"repeats": repeats}},
    }
    return ["--progressive=false", *(f"--{key}={json.dumps(value)}" for key, value in plug_ins.items())]


def step(options: argparse.Namespace, scratch: Path) -> None:
    heading("Step", "Network", "Engine", "ms", "Ratio", "Peak MB", "First step, cold / warm (s)")
    for model in options.models:
        engines = {"default": [], "float32": ["--trainer.precision=32-true"]}
        if model in options.compiled:
            engines["float32, compiled"] = ["--trainer.precision=32-true", "--speed.compile=true"]
        flags, batch, size = STEPS[model]
        repeats = 9 if model == "narrow" else 3
        flags = [*flags, *timed_steps(batch, size, repeats)]
        theirs = "step", f"--model={model}", f"--batch={batch}", f"--size={size}", f"--repeats={repeats}"
        contenders = {"baseline": lambda _, words=theirs: measure(options.baseline, *words)}
        for name, engine in engines.items():
            contenders[name] = lambda _, words=(*flags, *engine), cache=scratch / model: train(*words, cache=cache)
        results = in_turns(options.rounds, contenders)
        for name, runs in results.items():
            first = " / ".join(f"{run['first_step_s']:.0f}" for run in runs[:2] if "first_step_s" in run)
            cells = figure(runs, "ms"), ratio(results["baseline"], runs, "ms"), figure(runs, "peak_mb")
            row(f"{model}, batch {batch}, {size} px", name, *cells, first)


def families(options: argparse.Namespace, scratch: Path) -> None:
    heading("Other families, batch 8, 224 px", "Network", "Mode", "Baseline (ms)", "Ours (ms)", "Ratio")
    for (name, theirs), mode in product(FAMILIES.items(), ["baseline", "dhm"]):
        flags = f"--model.name={name}", f"--dhm.mode={mode}", *timed_steps(8, 224, 3)
        plain = HERE / "eager_family.py", name, theirs, 8, 3, mode
        contenders = {"baseline": lambda _, words=plain: measure(*words), "ours": lambda _, words=flags: train(*words)}
        baseline, ours = in_turns(options.rounds, contenders).values()
        row(name, mode, figure(baseline, "ms"), figure(ours, "ms"), ratio(baseline, ours, "ms"))


def loader(options: argparse.Namespace, scratch: Path) -> None:
    heading("Loader", "Images", "Loader", "Images/s", "Ratio", "First pass, cold (images/s)", "Ratio")
    for copies in 1, 10:
        root = linked_copies(options.photos, scratch / f"photos{copies}", copies)
        repeats = 7 if copies == 1 else 2

        def ours(budget: int, _: int, root: Path = root, repeats: int = repeats) -> Measurement:
            with tempfile.TemporaryDirectory() as cache:
                flags = f"data.cache_dir={cache}", f"data.cache_gb={budget}"
                return measure(HERE / "probes.py", "loader", root, repeats, *flags)

        def theirs(_: int, root: Path = root, repeats: int = repeats) -> Measurement:
            run = measure(options.baseline, "loader", root / "train", f"--repeats={repeats}")
            return {"first_pass": run["images_per_s"]} | run

        results = in_turns(
            options.rounds, {"baseline": theirs, "cached": partial(ours, 50), "uncached": partial(ours, 0)}
        )
        count = sum(path.is_file() for path in (root / "train").rglob("*"))
        for name, runs in results.items():
            pairs = [
                (figure(runs, key), ratio(runs, results["baseline"], key)) for key in ("images_per_s", "first_pass")
            ]
            row(count, name, *pairs[0], *pairs[1])


def startup(options: argparse.Namespace, scratch: Path) -> None:
    heading("Start-up", "Process", "Seconds")
    one_step = "--config=parnet_cifar_fast.yaml", f"--data.root={options.cifar}", "--trainer.max_steps=1"
    train(*one_step, cache=scratch / "warm")
    contenders = {
        "The baseline, one tiny step": lambda _: measure(
            options.baseline, "step", "--model=narrow", "--size=32", "--repeats=1"
        ),
        "`train --help`": lambda _: measure("-m", "lit_parnet", "train", "--help"),
        "A one-step run on CIFAR, with fusion and evaluation, cold": lambda _: train(*one_step),
        "The same, warm": lambda _: train(*one_step, cache=scratch / "warm"),
    }
    for name, runs in in_turns(options.rounds, contenders).items():
        row(name, figure(runs, "seconds", 1))


def accuracy(options: argparse.Namespace, scratch: Path) -> None:
    heading("Time to accuracy, cold, from process start to exit", "Run", "Top-1 by seed", "Seconds", "Ratio")

    def theirs(turn: int) -> Measurement:
        run = measure(options.baseline, "fit", options.cifar, f"--seed={FIRST_SEED + turn}")
        return run | run["epochs"][-1]

    def ours(recipe: str, turn: int) -> Measurement:
        return train(f"--config={recipe}", f"--data.root={options.cifar}", f"--seed={FIRST_SEED + turn}")

    # The slow runs may take part in only the first rounds; later ones are set against their last.
    results: dict[str, list[Measurement]] = {"baseline": [], "parnet_cifar_tiny.yaml": [], "parnet_cifar_fast.yaml": []}
    for turn in range(options.rounds):
        if turn < options.slow_rounds:
            results["baseline"].append(theirs(turn))
            results["parnet_cifar_tiny.yaml"].append(ours("parnet_cifar_tiny.yaml", turn))
        results["parnet_cifar_fast.yaml"].append(ours("parnet_cifar_fast.yaml", turn))
    for name, runs in results.items():
        paired = [results["baseline"][min(turn, options.slow_rounds - 1)] for turn in range(len(runs))]
        row(
            name,
            ", ".join(f"{run['top1']:.2f}" for run in runs),
            figure(runs, "seconds"),
            ratio(paired, runs, "seconds"),
        )


def progressive(options: argparse.Namespace, scratch: Path) -> None:
    heading("Progressive learning", "Training seconds, fixed", "Progressive", "Share of the time", "Of the pixels")
    root = linked_copies(options.photos, scratch / "progressive", 2)
    flags = (
        f"--config=parnet_s.yaml --data.root={root} --data.batch_size=16 --trainer.max_steps=24 "
        "--trainer.limit_val_batches=0 --data.eval_images=8"
    ).split()
    results = in_turns(
        options.rounds,
        {str(on): lambda _, on=on: train(*flags, f"--progressive={on}", cache=scratch) for on in (False, True)},
    )
    pixels = sum(size**2 for size in (128, 160, 192, 224)) / (4 * 224**2)
    times = [figure(runs, "train_seconds", 1) for runs in results.values()]
    row(*times, ratio(results["True"], results["False"], "train_seconds"), spread([pixels], 2))


def scale(options: argparse.Namespace, scratch: Path) -> None:
    heading("Scale", "Files", "Workers", "Indexing (s)", "Caching and one pass (s)", "Memory of all processes (MB)")
    for count, workers in (10_000, [2]), (100_000, [2, 8]), (1_000_000, [0]):
        root = scratch / f"files{count}"
        for label in range(1000):
            (root / f"{label}").mkdir(parents=True)
            Image.new("RGB", (8, 8)).save(first := root / f"{label}" / "0.jpg")
            for index in range(1, count // 1000):
                first.with_stem(f"image_{index}").hardlink_to(first)
        for number in workers:
            with tempfile.TemporaryDirectory() as cache:
                run = measure(HERE / "probes.py", "scale", root, f"data.workers={number}", f"data.cache_dir={cache}")
            one_pass = f"{run['pass_s']:.1f}" if "pass_s" in run else ""
            row(f"{count:,}", number or "", f"{run['index_s']:.2f}", one_pass, f"{run['mb']:.0f}")
        shutil.rmtree(root)


def linked_copies(photos: Path, root: Path, copies: int) -> Path:
    """A data root whose training split has each of the photos several times."""
    for photo in photos.resolve().glob("*/*"):
        (root / "train" / photo.parent.name).mkdir(parents=True, exist_ok=True)
        for copy in range(copies):
            (root / "train" / photo.parent.name / f"{copy}{photo.name}").symlink_to(photo)
    (root / "val").symlink_to(root / "train")
    return root


SUITES = {
    step: None,
    families: None,
    loader: "photos",
    startup: "cifar",
    progressive: "photos",
    scale: None,
    accuracy: "cifar",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[suite.__name__ for suite in SUITES])
    parser.add_argument("--photos", type=Path, help="class folders with a few hundred ImageNet photos")
    parser.add_argument("--cifar", type=Path, help="CIFAR-10 as class folders, under train and test")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--slow-rounds", type=int, default=3, help="rounds of the four-epoch CIFAR runs")
    parser.add_argument("--models", nargs="+", choices=STEPS, default=list(STEPS))
    parser.add_argument("--compiled", nargs="+", choices=STEPS, default=[], help="time these compiled too")
    parser.add_argument("--baseline", default=HERE / "eager.py", help="another script with eager.py's commands")
    parsed = parser.parse_args()
    print(describe_hardware())
    for suite, needs in SUITES.items():
        if suite.__name__ in (parsed.only or [suite.__name__]) and (needs is None or getattr(parsed, needs)):
            with tempfile.TemporaryDirectory() as folder:
                suite(parsed, Path(folder))
