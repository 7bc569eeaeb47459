"""The runs that a search launches, which never read the reported split."""

from pathlib import Path

from lit_parnet.config.loading import from_layers
from lit_parnet.config.resolve import Layer
from lit_parnet.config.search import SearchConfig
from lit_parnet.config.settings import Config


def blind_run(config: SearchConfig, changes: Layer, output: Path | None = None) -> Config:
    keys = {
        "output": output and str(output),
        "scale.length": config.search.length,
        "data": {"blind": True, "eval_images": config.search.images, "crops": 1},
        "trainer.limit_val_batches": 0,
        "callbacks": {name: None for name, own in config.callbacks.items() if own and own.args.get("monitor")},
    }
    return from_layers([config.for_training().model_dump(mode="json") | {"then": {}}, keys, changes])
