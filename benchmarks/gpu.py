"""Times a training step and inference on a GPU, beside the eager baseline in mixed float16. Use an idle GPU."""

import argparse
import tempfile
from pathlib import Path

from deployment import engines
from harness import Measurement, describe_hardware, figure, heading, in_turns, measure, ratio, row
from run import timed_steps, train

REPEATS = 30
ENGINES = {
    "eager": ["--speed.cuda_graphs=false"],
    "graph": ["--speed.cuda_graphs=true"],
    "graph, compiled": ["--speed.cuda_graphs=true", "--speed.compile=true"],
}
STEPS = [("s", 16), ("s", 128), ("l", 128)]


def our_step(model: str, batch: int, engine: str, cache: Path) -> Measurement:
    return train(f"--config=parnet_{model}.yaml", *timed_steps(batch, 224, REPEATS), *ENGINES[engine], cache=cache)


def step(options: argparse.Namespace, cache: Path) -> None:
    heading("Step, 224 px", "Network", "Engine", "ms", "Ratio", "First step (s)")
    for model, batch in STEPS:
        theirs = options.baseline, "step", f"--model={model}", f"--batch={batch}", f"--repeats={REPEATS}"
        contenders = {"baseline": lambda _, words=theirs: measure(*words)}
        contenders |= {name: lambda _, case=(model, batch, name): our_step(*case, cache) for name in ENGINES}
        results = in_turns(options.rounds, contenders)
        for name, runs in results.items():
            first = figure(runs, "first_step_s") if name in ENGINES else ""
            times = figure(runs, "ms", 1), ratio(results["baseline"], runs, "ms")
            row(f"parnet_{model}, batch {batch}", name, *times, first)


def latency(options: argparse.Namespace, _: Path) -> None:
    heading("Latency, batch 1, 224 px", "Network", "Engine", "Precision", "ms", "Ratio")
    baseline = measure(options.baseline, "latency", "--model=l", "--batch=1", "--repeats=200")["ms"]
    row("parnet_l", "baseline", "", f"{baseline:.2f}", "")
    for name, chosen in ("parnet_l", "graph,streams"), ("resnet50", "graph"):
        for own in engines(name, f"--engines={chosen}", "--seconds=1"):
            gain = f"{baseline / own['median_ms']:.2f}" if name == "parnet_l" else ""
            row(name, own["engine"], own["precision"], f"{own['median_ms']:.2f}", gain)


if __name__ == "__main__":
    suites = {"step": step, "latency": latency}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=suites, default=list(suites))
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--cache", type=Path, help="keep compiled code in this folder; by default it starts cold")
    parser.add_argument("--baseline", default=Path(__file__).with_name("eager.py"))
    parsed = parser.parse_args()
    print(describe_hardware())
    with tempfile.TemporaryDirectory() as scratch:
        for suite in parsed.only:
            suites[suite](parsed, parsed.cache or Path(scratch))
