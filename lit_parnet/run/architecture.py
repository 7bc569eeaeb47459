"""Which network a config means, once its ensemble, budget or design space is worked out."""

from typing import Any, Literal, NamedTuple

from lit_parnet.config.resolve import resolve
from lit_parnet.config.settings import Config, ModelSettings
from lit_parnet.errors import UserError
from lit_parnet.models.budget import Meter, fit_budget
from lit_parnet.models.registry import arguments_of, is_for_small_images
from lit_parnet.models.spaces import sample_space
from lit_parnet.preprocessing import Size, as_size


class Architecture(NamedTuple):
    name: str
    options: dict[str, Any]
    traits: dict[str, Any] | None = None  # of a design space's sample


def changes_architecture(config: Config) -> bool:
    return bool(config.space.name or config.model.members or config.model.params or config.model.macs)


def choose_architecture(config: Config, num_classes: int, size: Size) -> Architecture:
    model = config.model
    kind: Literal["params", "macs"] = "params" if model.params else "macs"
    budget, meter = getattr(model, kind), Meter(kind, num_classes, size, config.fusion.enabled)
    if config.space.name:
        if budget or model.members:
            raise UserError("space.name draws single networks inside space.macs: unset model.params, macs and members.")
        return _sample(config, meter._replace(fused=True))
    name, options, _ = as_named(model)
    if isinstance(budget, dict):
        keys = model.model_dump(exclude={"params", "macs"}) | budget
        own_size = as_size(keys.pop("image_size", None) or size)
        reference = as_named(resolve(Config, [{"model": keys}]).model)
        if is_for_small_images(*reference[:2]) and arguments_of(name, options).get("small_images") is False:
            options = {"small_images": True, **options}  # or it would be judged on a quarter of the resolution
        budget = meter._replace(size=own_size)(reference.name, reference.options)
    return Architecture(name, fit_budget(name, options, budget, meter) if budget else options)


def as_named(model: ModelSettings) -> Architecture:
    options = {key: value for key, value in model.options().items() if key not in ("trust", "pretrained")}
    if model.members:
        return Architecture("ensemble", {"member": model.name, "members": model.members, **options})
    return Architecture(model.name, options)


def _sample(config: Config, meter: Meter) -> Architecture:
    space, base = config.space, as_named(config.model)
    window = space.macs or (0.9 * meter(base.name, base.options), meter(base.name, base.options))
    sample = sample_space(
        str(space.name),
        space.sample + 1,
        window,
        space.seed,
        meter.size,
        meter.num_classes,
        width=config.model.width or 1,
        small_images=is_for_small_images(base.name, base.options),
        sse=config.model.sse is not False,
    )[-1]
    kept = ("dropout", "activation", "multi_branch") if sample.name == "parnet" else ("dropout",)
    options = sample.options | {key: base.options[key] for key in kept if key in base.options}
    return Architecture(sample.name, options, sample.traits)
