"""Does a supernet rank networks as training them alone does? Prints Markdown tables, and resumes if it is stopped."""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
from scipy import stats

from harness import describe_hardware, heading, row, spread
from lit_parnet.config.loading import from_layers, read_files
from lit_parnet.config.search import SearchConfig, load_search
from lit_parnet.run.folder import default_name, in_folder
from lit_parnet.run.training import train
from lit_parnet.search.evolution import propose
from lit_parnet.search.folder import SearchFolder
from lit_parnet.search.searching import open_space, search
from lit_parnet.search.space import Budget

METHODS = {
    "Plain SPOS": {"search.expansion": "none", "reduction": False},
    "Expansion only": {"reduction": False},
    "Full AutoRep": {},
}
SEARCH_SEEDS, TRAINING_SEEDS, POOL_SEED = (0, 1, 2), (0, 1), 1000
QUIET = {"wandb.mode": "disabled", "trainer.enable_progress_bar": False}


def draw_pool(config: SearchConfig, count: int) -> list[tuple[str, ...]]:
    """Random networks within the budget, on a seed that no search uses."""
    space, pool = open_space(config, SearchFolder(config)), {}
    budget, settings = Budget(space, config.search), config.search.model_copy(update={"strategy": "random"})
    while len(pool) < count:
        pool[propose(pool, space.genes, budget, settings, POOL_SEED)] = 0
    return list(pool)


def train_alone(config: SearchConfig, folder: Path, job: tuple[tuple[str, ...], int]) -> dict:
    """On the supernets' training images, and scored on both the hold-out and the test split."""
    keys = {"model.args.choices": list(job[0]), "seed": job[1], "data.selects": True}
    run = from_layers([config.for_training().model_dump(mode="json"), keys])
    return train(in_folder(run, folder / default_name(run)))


def search_and_rank(pool: list[tuple[str, ...]], config: SearchConfig) -> dict:
    """A candidate that was removed is scored with the weights that it then had."""
    found, space = search(config), open_space(config, SearchFolder(config))
    space.prepare()
    return found | {"scores": [space.score(genes)["val_top1"] for genes in pool]}


def tau(truth: np.ndarray, rankings: list) -> str:
    """The mean over the rankings, with a 95% bootstrap interval over the networks."""

    def mean_tau(picks: np.ndarray) -> float:
        return np.mean([stats.kendalltau(truth[picks], np.asarray(own)[picks]).statistic for own in rankings])

    draws = np.random.default_rng(0).integers(len(truth), size=(2000, len(truth)))
    low, high = np.nanpercentile([mean_tau(picks) for picks in draws], [2.5, 97.5])
    return f"{mean_tau(np.arange(len(truth))):.2f} ({low:.2f} to {high:.2f})"


def random_search(held_out: np.ndarray, truth: np.ndarray, count: int) -> str:
    """The test top-1 of the best, by hold-out, of `count` of the pool's networks: its mean and deviation."""
    rng = np.random.default_rng(0)
    draws = [rng.choice(len(truth), min(count, len(truth)), replace=False) for _ in range(10_000)]
    winners = [truth[picks[held_out[picks].argmax()]] for picks in draws]
    return f"{np.mean(winners):.2f} ± {np.std(winners):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cifar", required=True, help="the data's root")
    parser.add_argument("--output", type=Path, default=Path("runs/ranking"))
    parser.add_argument("--config", default="autorep_parnet_quick.yaml")
    parser.add_argument("--networks", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=2, help="runs side by side, with a thread each")
    arguments = parser.parse_args()

    def configured(*layers: dict) -> SearchConfig:
        return load_search([*read_files([arguments.config]), {"data.root": arguments.cifar}, QUIET, *layers])

    pool = draw_pool(base := configured(), arguments.networks)
    searches = [
        configured(keys, {"seed": seed, "output": str(arguments.output / f"{name.split()[0].lower()}{seed}")})
        for name, keys in METHODS.items()
        for seed in SEARCH_SEEDS
    ]
    hardware, os.environ["OMP_NUM_THREADS"] = describe_hardware(), "1"
    with ProcessPoolExecutor(arguments.jobs, multiprocessing.get_context("spawn")) as processes:
        found = list(processes.map(partial(search_and_rank, pool), searches))
        networks = list(dict.fromkeys([*pool, *(tuple(own["best"]["choices"]) for own in found)]))
        jobs = list(product(networks, TRAINING_SEEDS))
        results = dict(
            zip(jobs, processes.map(partial(train_alone, base, arguments.output / "alone"), jobs), strict=True)
        )

    def figures(key: str, of: list[tuple[str, ...]]) -> np.ndarray:
        return np.array([[results[genes, seed][key] for genes in of] for seed in TRAINING_SEEDS])

    by_seed, seconds = figures("top1", pool), figures("train_seconds", pool).mean()
    truth = by_seed.mean(0)
    print(f"{hardware}\n{len(pool)} networks, {seconds:.0f} s each: top-1 {spread(truth, 2)}")
    heading("Ranking", "Ranked by", "Kendall's tau", "Search (s)", "Winner's top-1", "Random search at that cost")
    for index, name in enumerate(METHODS):
        own = found[index * len(SEARCH_SEEDS) : (index + 1) * len(SEARCH_SEEDS)]
        winners = figures("top1", [tuple(each["best"]["choices"]) for each in own]).mean(0)
        cost = np.mean([each["seconds"] for each in own])
        count = max(1, round(cost / seconds))
        chance = random_search(figures("val_top1", pool)[0], truth, count)
        ranking = tau(truth, [each["scores"] for each in own])
        row(name, ranking, f"{cost:.0f}", ", ".join(f"{top1:.2f}" for top1 in winners), f"{chance} ({count} networks)")
    row("Parameter count", tau(truth, [figures("params", pool)[0]]), "", "", "")
    row("One training seed against the other", tau(by_seed[0], [by_seed[1]]), "", "", "")


if __name__ == "__main__":
    main()
