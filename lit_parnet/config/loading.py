"""A run's config, from its files and flags."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lit_parnet.config.files import SHIPPED, read_with_bases
from lit_parnet.config.identity import essence
from lit_parnet.config.resolve import Layer, resolve
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError

NO_DATA_NOTICE = (
    "No data was given, so this is a short trial on a sample of digits, and its accuracy means nothing.\n"
    "To train on real data, add --data.root FOLDER."
)


def load_config(files: Sequence[str | Path] = (), flags: Sequence[Layer] = ()) -> Config:
    """Later files win over earlier ones, and flags, as `{"optim.lr": 0.1}`, over all files."""
    return from_layers([*read_files(files), *flags])


def read_files(files: Sequence[str | Path]) -> list[Layer]:
    return [tree for file in files for tree in read_with_bases(file)]


def runnable(files: Sequence[Layer], flags: Sequence[Layer]) -> tuple[Config, bool]:
    """The config, and whether it had no data and so became a short trial on the digits."""
    config = from_layers([*files, *flags])
    if config.data.root or config.data.dataset or config.data.module or config.task != "classify":
        return config, False
    return from_layers([*files, *read_files([SHIPPED / "trial.yaml"]), *flags, {"data.dataset": "digits"}]), True


def from_layers(layers: Sequence[Layer]) -> Config:
    """Resolve the layers, then work `variant` and `scale` into the other keys."""
    if any(str(key).partition(".")[0] == "search" for layer in layers for key in layer):
        raise UserError("this config is for `lit-parnet search`, which writes a best.yaml to train.")
    base = resolve(Config, layers)
    config = plain = _scaled(base)
    if base.variant:
        config = _scaled(resolve(Config, [*layers, base.variant]))
    elif "base" in (config.model.params, config.model.macs):
        raise UserError("a budget of base needs a variant to set it apart. Otherwise name keys, as in {streams: 3}.")
    config = _changed(config, _budget_reference(config, plain))
    if base.variant:
        before, after = essence(plain), essence(config)
        varied = [key for key in before | after if before.get(key) != after.get(key)]
        config = config.model_copy(update={"study": config.study.model_copy(update={"varied": tuple(varied)})})
    if config.then:
        fine_tuning_phase(config, Path("earlier"))  # its faults should not wait for the first phase to end
    return config


def first_phase(config: Config) -> Config:
    return config.model_copy(update={"then": {}})


def fine_tuning_phase(config: Config, weights: Path) -> Config:
    """What `then` describes. The architecture comes with the weights."""
    trusted = config.model.trust or config.model.name
    model = {"name": str(weights.resolve()), "dropout": config.model.dropout, "trust": trusted}
    return from_layers([_tree(first_phase(config)) | {"model": model, "space": {}}, config.then])


def _tree(config: Config) -> dict[str, Any]:
    return config.model_dump(mode="json")


def _changed(config: Config, layers: Sequence[Layer]) -> Config:
    return resolve(Config, [_tree(config), *layers]) if layers else config


def _budget_reference(config: Config, plain: Config) -> list[Layer]:
    """A relative budget comes to hold all that sets its network apart, so that config.yaml can rerun the run."""
    for kind, budget in {"params": config.model.params, "macs": config.model.macs}.items():
        if budget == "base" or isinstance(budget, dict):
            own = budget if isinstance(budget, dict) else {}
            resolve(Config, [{"model": {key: value for key, value in own.items() if key != "image_size"}}])
            before, after = plain.model.model_dump(exclude={"params", "macs"}), config.model.model_dump()
            if kind == "macs":
                before["image_size"], after["image_size"] = plain.data.image_size, config.data.image_size
            restored = {key: value for key, value in before.items() if value != after[key]}
            return [{f"model.{kind}": None}, {f"model.{kind}": restored | own or None}]
    return []


def _scaled(config: Config) -> Config:
    scale, data, keys = config.scale, config.data, dict[str, Any]()
    if scale.width != 1:
        if isinstance(config.model.params or config.model.macs, int):
            raise UserError("scale.width would do nothing, since the width is solved for a fixed budget.")
        keys["model.width"] = round((config.model.width or 1) * scale.width, 9)
    if (scale.size, scale.eval_size) != (1, 1):
        if data.image_size is None:
            raise UserError("scale.size and scale.eval_size multiply data.image_size, which is not set.")
        keys["data.image_size"] = _resized(data.image_size, scale.size * scale.eval_size)
        if data.train_size or scale.eval_size > 1:
            keys["data.train_size"] = _resized(data.train_size or data.image_size, scale.size)
    for name in ("max_epochs", "max_steps") if scale.length != 1 else ():
        if isinstance(length := getattr(config.trainer, name, None), int) and length > 0:
            keys[f"trainer.{name}"] = max(1, round(length * scale.length))
    return _changed(config, [keys] if keys else [])


def _resized(size: int | tuple[int, int], factor: float) -> int | list[int]:
    return round(size * factor) if isinstance(size, int) else [round(side * factor) for side in size]
