"""`predict` for re-identification: a gallery ranked for each query."""

from collections.abc import Iterator
from typing import Any

import torch

from lit_parnet.config.commands import PredictConfig
from lit_parnet.data.evaluation import EvalLoader
from lit_parnet.data.images import ImageSet
from lit_parnet.data.market import DISTRACTOR, person_and_camera
from lit_parnet.deploy.inference import Model, loader_for, runner_for
from lit_parnet.deploy.runner import Runner
from lit_parnet.judges.retrieval import People, relevance


def rank_gallery(model: Model, queries: ImageSet, gallery: ImageSet, config: PredictConfig) -> Iterator[dict[str, Any]]:
    """Names in Market's pattern say which are matches, and which its protocol leaves out."""
    runner, _ = runner_for(model, config, max(gallery, queries, key=len), config.data)
    asking, known = (_embed(runner, loader_for(model, own, config.data, runner.device)) for own in (queries, gallery))
    for index, query in enumerate(map(People, *(column.split(1) for column in asking))):
        (counts,), (matches,) = relevance(query, known)
        similarity = (known.features @ query.features[0]).masked_fill(~counts, -torch.inf)
        top = [
            {"path": gallery.source.describe(row), "similarity": round(similarity[row].item(), 6)}
            | ({"is_match": bool(matches[row])} if query.persons > DISTRACTOR else {})
            for row in similarity.topk(min(config.top, int(counts.sum()))).indices.tolist()
        ]
        yield {"path": queries.source.describe(index), "top": top}


def _embed(runner: Runner, loader: EvalLoader) -> People:
    images = loader.images
    named = [person_and_camera(images.source.describe(row)) or (DISTRACTOR, 0) for row in images.rows]
    return People(torch.cat([runner(batch).cpu() for batch, _ in loader]), *torch.tensor(named).T)
