"""Run folders with given figures, for the reports' tests and benchmarks."""

import json

from lit_parnet.config.files import to_yaml
from lit_parnet.config.loading import from_layers


def write_run(folder, keys, top1=None, **result):
    folder.mkdir(parents=True)
    (folder / "config.yaml").write_text(to_yaml(from_layers([keys, {"output": str(folder)}]).model_dump(mode="json")))
    if top1 is not None:
        usual = {"format_version": 1, "params": 1_234_567, "macs": 45_600_000, "depth": 12, "train_seconds": 30.0}
        usual |= {"dataset": "made_up", "data_fingerprint": "abc", "split": "test", "images_evaluated": 10_000}
        (folder / "result.json").write_text(json.dumps(usual | {"top1": top1} | result))
