"""Times the short commands from process start, each on a small and a large input. Use an idle machine."""

import argparse
import tempfile
from pathlib import Path

from harness import describe_hardware, figure, heading, measure, row


def cases(photos: Path, cifar: Path, scratch: Path) -> dict[str, tuple[str, str]]:
    tiny, photo = scratch / "tiny", next(photos.rglob("*.JPEG"))
    output = f"--output={scratch}/net.xml"
    return {
        "models": ("parnet_s", ""),
        "check-data": (f"{photos} --output={scratch}/sheet.png", f"{cifar} --output={scratch}/sheet.png"),
        "eval": (f"{tiny} --data.root={cifar} --data.eval_images=100", f"{tiny} --data.root={cifar}"),
        "predict": (f"{tiny} {photo}", f"{tiny} {cifar}/test"),
        "export": (f"{tiny} {output}", f"parnet_l {output}"),
        "export --int8": (f"{tiny} {output} --data.root={cifar}", f"parnet_l {output} --data.root={photos}"),
        "benchmark --engines=fused --seconds=1": (f"{tiny} --plot={scratch}/latency.png", "parnet_l"),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, required=True, help="ImageNet photos in class folders")
    parser.add_argument("--cifar", type=Path, required=True, help="CIFAR-10 as class folders")
    parser.add_argument("--rounds", type=int, default=1)
    options = parser.parse_args()
    print(describe_hardware())
    with tempfile.TemporaryDirectory() as folder:

        def timed(words: str) -> str:
            runs = [measure("-m", "lit_parnet", *words.split(), XDG_CACHE_HOME=folder) for _ in range(options.rounds)]
            return figure(runs, "seconds", 1)

        recipe = "--config=parnet_cifar_tiny.yaml --trainer.max_steps=100 --wandb.mode=disabled"
        timed(f"train {recipe} --data.root={options.cifar} --output={folder}/tiny")
        floor = measure("-c", "import torch; print(torch.__version__)")["seconds"]
        heading(f"Seconds, where importing torch takes {floor:.1f}", "Command", "Small", "Large")
        for command, inputs in cases(options.photos, options.cifar, Path(folder)).items():
            row(command, *(timed(f"{command} {words}") for words in inputs))
