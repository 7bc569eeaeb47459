"""One search, from a data set and a budget to a config that `train` runs."""

import time
from functools import cache
from pathlib import Path
from typing import Any

from tqdm import tqdm

from lit_parnet.config.files import to_yaml
from lit_parnet.config.search import SearchConfig
from lit_parnet.data.discovery import open_collection
from lit_parnet.data.images import Collection
from lit_parnet.data.splits import fingerprint
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, write_text
from lit_parnet.messages import say
from lit_parnet.report.search_plots import draw_pareto, draw_sampling
from lit_parnet.run.architecture import changes_architecture
from lit_parnet.run.processes import is_first_process
from lit_parnet.run.provenance import provenance
from lit_parnet.run.signals import stopping_on_sigterm
from lit_parnet.run.trainer import trainer_arguments, training_device
from lit_parnet.run.training import train
from lit_parnet.search.evolution import propose
from lit_parnet.search.folder import SearchFolder
from lit_parnet.search.one_shot import SUPERNET_FOLDER, OneShotSpace, supernet_run
from lit_parnet.search.space import Budget, Space
from lit_parnet.search.training_aware import TrainingAwareSpace


def search(config: SearchConfig) -> dict[str, Any] | None:
    """Carry out the search, or resume it. Returns `search.json`; None in all processes but the first."""
    folder = SearchFolder(config)
    if not is_first_process() and config.search.method == "supernet":
        train(supernet_run(config, folder.path))
        return None
    if "best" in (state := folder.state()):
        if config.data.root and Path(config.data.root).exists():  # data that is gone contradicts nothing
            _check_data(state, open_collection(config.data), folder)
        return state
    with stopping_on_sigterm():
        space = open_space(config, folder)
        budget = Budget(space, config.search)
        with folder.claimed() as state:
            data, watched = space.data, space.data.splits.watched
            if state["candidates"] or (folder.path / SUPERNET_FOLDER / CHECKPOINT_FILE).exists():
                _check_data(state, data.collection, folder)
            if "best" not in state:
                state |= {"dataset": data.name, "data_fingerprint": fingerprint(data.collection)}
                state |= {"split": watched.name, "images_evaluated": len(watched.images)}
                folder.write(state)
                shared_seconds = space.prepare()
                _evolve(space, budget, folder, state)
                seconds = shared_seconds + sum(own["seconds"] for own in state["candidates"])
                best = _write_findings(space, budget, folder, state)
                folder.write(state | {"seconds": round(seconds, 2), **provenance(), "best": best})
    return folder.state()


def open_space(config: SearchConfig, folder: SearchFolder) -> OneShotSpace | TrainingAwareSpace:
    if config.task != "classify":
        raise UserError("search is for classification. Its winner can then be the backbone of another task.")
    if config.data.module:
        raise UserError("search needs a hold-out, which it cannot take from a data.module. Use data.root.")
    if changes_architecture(config):
        raise UserError("search has its own budget and space. Unset model.params, macs and members, and space.name.")
    kind = OneShotSpace if config.search.method == "supernet" else TrainingAwareSpace
    collection = cache(lambda: open_collection(config.data))
    return kind(config, folder.path, training_device(trainer_arguments(config.trainer)), lambda _: collection())


def _check_data(state: dict[str, Any], collection: Collection, folder: SearchFolder) -> None:
    if state.get("data_fingerprint") not in (None, fingerprint(collection)):
        raise UserError(f"the data has changed since the search in {folder.path} began. Choose another --output.")


def _evolve(space: Space, budget: Budget, folder: SearchFolder, state: dict[str, Any]) -> None:
    settings, candidates = folder.config.search, state["candidates"]
    scored = {tuple(own["choices"]): own[space.objective] for own in candidates}
    numbers = range(len(candidates), settings.generations * settings.population)
    for number in tqdm(numbers, "Scoring", unit="network", leave=False, disable=None):
        started, generation = time.perf_counter(), number // settings.population + 1
        if (genes := propose(scored, space.genes, budget, settings, folder.config.seed)) is None:
            say(f"No more networks were found within the budget, after {number}.")
            return
        figures = space.score(genes) | budget.costs(genes)
        scored[genes] = figures[space.objective]
        seconds = round(time.perf_counter() - started, 3)
        candidates.append({"generation": generation, **figures, "seconds": seconds, "choices": list(genes)})
        folder.write(state)
        if (number + 1) % settings.population == 0:
            say(f"Generation {generation}/{settings.generations}  best {space.objective} {max(scored.values()):.2f}")


def _write_findings(space: Space, budget: Budget, folder: SearchFolder, state: dict[str, Any]) -> dict[str, Any]:
    best = max(state["candidates"], key=lambda own: (own[space.objective], -own["macs"]))
    if None in best.values():
        raise UserError("no network could be trained. Try a lower optim.lr or data.batch_size, in another --output.")
    tree: dict[str, Any] = folder.config.for_training().model_dump(mode="json") | {"output": None}
    tree["model"]["args"] |= space.arguments(tuple(best["choices"]))
    write_text(folder.best_file, to_yaml(tree))
    title = f"{folder.config.model.name} on {state['dataset']}: {len(state['candidates'])} networks"
    draw_pareto(state["candidates"], best, budget.limits, title, state["split"], folder.pareto_file)
    if isinstance(space, OneShotSpace):
        draw_sampling([layer.names for layer in space.supernet.layers], space.rounds(), folder.sampling_file)
    return best
