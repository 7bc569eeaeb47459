"""Times a supernet's step and the scoring of its networks, and prints Markdown tables. Use an idle machine."""

import argparse
import json
import time
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch.optim.swa_utils import update_bn

from harness import describe_hardware, figure, heading, in_turns, measure, ratio, row
from lit_parnet.config.loading import read_files
from lit_parnet.config.search import load_search
from lit_parnet.deploy.evaluation import accuracy
from lit_parnet.deploy.runner import CPU, eager
from lit_parnet.hardware import has_native_bfloat16
from lit_parnet.search.folder import SearchFolder
from lit_parnet.search.scoring import scoring_loaders
from lit_parnet.search.searching import open_space

STEPS, NETWORKS = 60, 8


def opened(folder: Path, changes: dict):
    config = load_search([*read_files([folder / "config.yaml"]), {"output": str(folder)}, changes])
    return config, open_space(config, SearchFolder(config))


def step(folder: Path, state: str) -> dict:
    """Forward, backward and AdamW over sampled paths. The memory is what a step keeps for its backward pass."""
    _, space = opened(folder, {} if state == "reduced" else {"search.expansion": state})
    if state == "reduced":
        space.prepare()
    supernet, rng, seconds, kept = space.supernet, np.random.default_rng(0), [], []
    network = supernet.network.train()
    optimiser, (images, labels) = (
        torch.optim.AdamW(network.parameters(), 1e-4, fused=True),
        next(iter(space.data.train_dataloader())),
    )

    def note(sizes: dict, tensor: torch.Tensor) -> torch.Tensor:
        sizes[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor

    def loss() -> torch.Tensor:
        with torch.autocast("cpu", enabled=has_native_bfloat16(CPU)):
            return torch.nn.functional.cross_entropy(network(images), labels)

    for _ in range(2 * STEPS):  # the first half warms each candidate up
        supernet.activate(supernet.sample(rng))
        start = time.perf_counter()
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        seconds.append(time.perf_counter() - start)
        with torch.autograd.graph.saved_tensors_hooks(partial(note, sizes := {}), lambda tensor: tensor):
            loss()
        kept.append(sum(sizes.values()))
    return {"ms": 1000 * np.mean(seconds[STEPS:]), "kept_mb": np.mean(kept) / 1e6}


def scoring(folder: Path, way: str) -> dict:
    """Ours, with its one reading of the data; or reading it again for each network, which stays unmerged."""
    config, space = opened(folder, {})
    space.prepare()
    rng, scores, start = np.random.default_rng(0), [], time.perf_counter()
    for _ in range(NETWORKS):
        genes = space.supernet.sample(rng)
        if way == "ours":
            scores.append(space.score(genes)["val_top1"])
            continue
        loaders = scoring_loaders(space.data, config.search.images, config.search.calibration_images, CPU)
        update_bn(loaders[0], network := space.supernet.activate(genes))
        scores.append(accuracy(eager(network, CPU), network.model_card, loaders[1])["top1"])
        for loader in loaders:
            loader.reader.close()
    return {"ms": 1000 * (time.perf_counter() - start) / NETWORKS, "top1": np.mean(scores)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("searches", type=Path, nargs="+", help="folders of finished AutoRep searches")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--probe", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.probe:
        kind, case = arguments.probe
        print(json.dumps({"step": step, "scoring": scoring}[kind](arguments.searches[0], case)))
        return

    def probed(folder: Path, kind: str, cases: list[str]) -> list:
        probes = {case: lambda _, case=case: measure(__file__, folder, "--probe", kind, case) for case in cases}
        return list(in_turns(arguments.rounds, probes).values())

    print(describe_hardware())
    heading("A step: ms, and MB kept for the backward pass", "Search", "Plain", "Expanded", "After reduction", "OREPA")
    for folder in arguments.searches:
        cases = probed(folder, "step", ["none", "dbb", "reduced", "orepa"])
        row(folder.name, *(f"{figure(runs, 'ms')} ms, {runs[0]['kept_mb']:.0f} MB" for runs in cases))
    heading("Scoring a network", "Search", "Reloaded, unmerged (ms)", "Ours (ms)", "Ratio", "Mean top-1 of each")
    for folder in arguments.searches:
        slow, ours = probed(folder, "scoring", ["reloaded", "ours"])
        row(
            folder.name,
            figure(slow, "ms"),
            figure(ours, "ms"),
            ratio(slow, ours, "ms"),
            f"{slow[0]['top1']:.2f}, {ours[0]['top1']:.2f}",
        )


if __name__ == "__main__":
    main()
