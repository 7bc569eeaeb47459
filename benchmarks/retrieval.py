"""Times rank-k and mAP at Market-1501's size, on random features: the worst case, since every match lies far down."""

import json
import resource
import time

import torch

from lit_parnet.judges.retrieval import People, retrieval_figures


def people(count: int) -> People:
    features = torch.nn.functional.normalize(torch.randn(count, 2048))
    return People(features, torch.randint(0, 751, (count,)), torch.randint(1, 7, (count,)))


if __name__ == "__main__":
    queries, gallery = people(3368), people(15_913)
    start = time.perf_counter()
    retrieval_figures(queries, gallery)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps({"seconds": round(time.perf_counter() - start, 2), "peak_mb": round(peak_mb)}))
