"""Times `benchmark`'s engines beside the eager baseline, and `predict` from process start. Use an idle machine."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from harness import describe_hardware, figure, heading, measure, row

LIT_PARNET = "-m", "lit_parnet"
CASES = [("parnet_l", 1, 224), ("resnet50", 1, 224), ("parnet_s", 1, 224), ("parnet_xl", 1, 224)]
CASES += [("parnet_l", 1, 320), ("parnet_l", 32, 224)]


def engines(*words: object) -> list[dict]:
    command = [
        sys.executable,
        *LIT_PARNET,
        "benchmark",
        "--json",
        f"--plot={Path('runs/latency.png')}",
        *map(str, words),
    ]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def latency(baseline: Path) -> None:
    heading("Latency", "Network", "Engine", "Precision", "ms", "95%", "Ratio", "MB")
    for index, (name, batch, size) in enumerate(CASES):
        theirs = "latency", f"--model={name.removeprefix('parnet_')}", f"--batch={batch}", f"--size={size}"
        theirs += (f"--repeats={3 if batch > 1 else 21}",)
        has_baseline, title = name.startswith("parnet"), f"{name}, batch {batch}, {size} px"
        runs = [measure(baseline, *theirs)] if has_baseline else []
        chosen = [] if index < 2 else ["--engines=fused,pt2,openvino"]
        rows = engines(name, "--int8", f"--batch-size={batch}", f"--data.image_size={size}", *chosen)
        if has_baseline:
            runs.append(measure(baseline, *theirs))
            row(title, "baseline, before and after", "float32", figure(runs, "ms", 1), "", "", "")
        for own in rows:
            ratio = f"{min(run['ms'] for run in runs) / own['median_ms']:.2f}" if runs else ""
            times = f"{own['median_ms']:.1f}", f"{own['p95_ms']:.1f}"
            row(title, own["engine"], own["precision"], *times, ratio, f"{own['memory_mb']:.0f}")


def prediction(models: list[Path], images: Path) -> None:
    heading("predict, from process start", "Model", "Images", "Seconds", "Peak MB")
    one = next(path for path in sorted(images.rglob("*")) if path.is_file())
    for model in models:
        for place in one, one.parent, images:
            runs = [measure(*LIT_PARNET, "predict", model, place, "--json") for _ in range(3 if place == one else 1)]
            count = 1 if place == one else sum(path.is_file() for path in place.rglob("*"))
            row(model.name, f"{count:,}", figure(runs, "seconds", 1), figure(runs, "peak_mb"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path, default=Path(__file__).with_name("eager.py"))
    parser.add_argument("--predict", type=Path, nargs="+", help="time `predict` of these models instead")
    parser.add_argument("--images", type=Path, help="class folders for --predict")
    options = parser.parse_args()
    print(describe_hardware())
    prediction(options.predict, options.images) if options.predict else latency(options.baseline)
