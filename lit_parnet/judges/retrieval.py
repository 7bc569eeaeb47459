"""Rank-k and mAP under Market-1501's single-query protocol."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from lit_parnet.data.images import ImageSet
from lit_parnet.data.market import DISTRACTOR, JUNK, MarketFiles
from lit_parnet.errors import Untrainable, UserError

_RANKS = 1, 5, 10
_PAIRS_IN_A_CHUNK = 2**22


class People(NamedTuple):
    features: Tensor  # of unit length
    persons: Tensor
    cameras: Tensor


def relevance(queries: People, gallery: People) -> tuple[Tensor, Tensor]:
    """For each pair, whether it counts at all, and whether it is a match."""
    same = (queries.persons[:, None] == gallery.persons) & (gallery.persons > DISTRACTOR)
    counts = ~(same & (queries.cameras[:, None] == gallery.cameras)) & (gallery.persons != JUNK)
    return counts, same & counts


def retrieval_figures(queries: People, gallery: People) -> dict[str, Any]:
    """A query with no match from another camera is skipped. Ties go by the gallery's order."""
    if not (queries.features.isfinite().all() and gallery.features.isfinite().all()):
        raise Untrainable("the network's features are not finite. Its training has probably diverged.")
    precisions, firsts = [], []
    step = max(1, _PAIRS_IN_A_CHUNK // max(1, len(gallery.persons)))
    for chunk in map(People, *(column.split(step) for column in queries)):
        counts, matches = relevance(chunk, gallery)
        similarity = (chunk.features @ gallery.features.T).masked_fill_(~counts, -torch.inf)
        for own, is_match in zip(similarity.numpy(), matches.numpy(), strict=True):
            if is_match.any():
                # Only the images that are no further than the last match need sorting.
                near = np.flatnonzero(own >= own[is_match].min())
                ranks = 1 + np.flatnonzero(is_match[near[np.argsort(-own[near], kind="stable")]])
                precisions.append(np.mean(np.arange(1, len(ranks) + 1) / ranks))
                firsts.append(ranks[0])
    if not firsts:
        raise UserError("no query has a match from another camera in the gallery.")
    shares = {"map": np.mean(precisions)} | {f"rank{k}": np.mean(np.array(firsts) <= k) for k in _RANKS}
    counted = {"queries": len(firsts), "queries_skipped": len(queries.persons) - len(firsts)}
    return {name: round(100 * float(share), 4) for name, share in shares.items()} | counted


class RankJudge:
    """A hold-out has no queries of its own, so each of its images queries the rest."""

    def __init__(self, images: ImageSet) -> None:
        assert isinstance(images.source, MarketFiles)
        self._source = images.source

    def keep(self, outputs: Tensor, rows: Tensor) -> dict[int, Any]:
        return dict(zip(rows.tolist(), outputs.float().cpu().numpy().copy(), strict=True))

    def figures(self, kept: dict[int, Any]) -> dict[str, Any]:
        def people(rows: np.ndarray) -> People:
            if not len(rows):
                raise UserError("the evaluated images should hold both queries and a gallery.")
            columns = np.stack([kept[row] for row in rows]), self._source.persons[rows], self._source.cameras[rows]
            return People(*map(torch.from_numpy, columns))

        rows = np.array(sorted(kept))
        is_query = self._source.is_query[rows]
        if not self._source.is_query.any():
            return retrieval_figures(everyone := people(rows), everyone)
        return retrieval_figures(people(rows[is_query]), people(rows[~is_query]))
