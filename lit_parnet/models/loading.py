"""From any MODEL (a name, a run folder, a checkpoint or a model file) to a network."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python
from torch import Tensor, nn

from lit_parnet.config.plugins import is_class_path
from lit_parnet.errors import UserError
from lit_parnet.files import CHECKPOINT_FILE, EXPORT_SUFFIXES, MODEL_FILE
from lit_parnet.models.card import ModelCard, card_of, set_card
from lit_parnet.models.fusion import fuse_in_place
from lit_parnet.models.heads import for_task
from lit_parnet.models.published import TIMM_PREFIX
from lit_parnet.models.registry import MODELS, arguments_of, create_model, create_pretrained, find_entry
from lit_parnet.models.storage import Stored, read_stored

_WEIGHT_SUFFIXES = {".ckpt", ".safetensors", ".tar", ".pth", ".pt"}
_TRAINING_OPTIONS = {"dropout", "stochastic_depth"}  # free to differ from those that the weights were trained with


def load_model(
    model: str | Path, trust: str | None = None, pretrained: bool | None = None, **options: Any
) -> nn.Module:
    """The network of any MODEL, in eval mode, with its card as `.model_card`.

    A bare name gives fresh weights, and `timm/NAME` the published ones, unless `pretrained` says otherwise.

    Args:
        trust: The class path of your own network, if the file names one. Nothing is imported on a file's word alone.
        options: Constructor arguments. The authors' checkpoints take `activation`, which they do not record.
    """
    if path := find_weights(model):
        return _restore(path, trust, options).eval()
    wants_weights = str(model).startswith(TIMM_PREFIX) if pretrained is None else pretrained
    return (create_pretrained if wants_weights else create_model)(str(model), **options).eval()


def load_for_fine_tuning(
    model: str, trust: str | None = None, pretrained: bool | None = None, **options: Any
) -> nn.Module | None:
    """The trained network that MODEL names, or None if it names only an architecture.

    `timm/resnet18.a1_in1k` names weights and `timm/resnet18` does not, unless `pretrained` says otherwise.
    """
    # A run's checkpoint comes first: it still has the branches and norms that training needs.
    if path := find_weights(model, (CHECKPOINT_FILE, MODEL_FILE)):
        if pretrained is False:
            raise UserError(f"model.pretrained is false, but model.name names the weights in {path}.")
        return _restore(path, trust, options)
    wants_weights = model.startswith(TIMM_PREFIX) and "." in model if pretrained is None else pretrained
    return create_pretrained(model, **options) if wants_weights else None


def for_classes(network: nn.Module, class_names: Sequence[str]) -> nn.Module:
    """`network` if its head is for these classes; otherwise a copy with a fresh head."""
    card = card_of(network)
    if card.class_names == tuple(class_names) if card.class_names else card.num_classes == len(class_names):
        return network
    # In any network, the head is whatever changes shape with the class count.
    probe = _build(replace(card, num_classes=card.num_classes + 1)).state_dict()
    body = {key: tensor for key, tensor in network.state_dict().items() if tensor.shape == probe[key].shape}
    renewed = _build(replace(card, num_classes=len(class_names), class_names=tuple(class_names)))
    renewed.load_state_dict(body, strict=False)
    return renewed


def find_weights(model: str | Path, run_files: Sequence[str] = (MODEL_FILE, CHECKPOINT_FILE)) -> Path | None:
    """The file that holds MODEL's weights, or None for a model name or class path."""
    if isinstance(model, str) and (model in MODELS or model.startswith(TIMM_PREFIX)):
        return None
    path = Path(model).expanduser()
    if path.is_dir():
        for name in run_files:
            if (path / name).is_file():
                return path / name
        raise UserError(f"{path} is not a run folder with weights: it has no {' or '.join(run_files)}.")
    if path.suffix.lower() in EXPORT_SUFFIXES.values():
        raise UserError(
            f"{path} is an exported file, and holds no PyTorch weights. Give the model that it was made from."
        )
    if path.is_file():
        return path
    looks_like_path = isinstance(model, Path) or len(path.parts) > 1 or path.suffix in _WEIGHT_SUFFIXES
    if looks_like_path:
        raise UserError(f"there is no model file or run folder at {path}.")
    find_entry(str(model))
    return None


def _restore(path: Path, trust: str | None, options: Mapping[str, Any]) -> nn.Module:
    stored = read_stored(path)
    card = stored.card
    if is_class_path(card.name) and card.name != trust:
        raise UserError(
            f"{path} needs the class {card.name}, and importing it runs code. If you trust that code, "
            f"add --model.trust {card.name} (in Python, trust={card.name!r})."
        )
    _check_options(stored, options, path)
    card = replace(card, options=card.options | {key: own for key, own in options.items() if key != "num_classes"})
    network = _build(card)
    _check_fit(network.state_dict(), stored.weights, path)
    network.load_state_dict(stored.weights)
    return network


def _build(card: ModelCard) -> nn.Module:
    network = for_task(
        create_model(card.name, card.num_classes, **card.options), card.task, card.num_classes, card.head
    )
    network = fuse_in_place(network) if card.fused else network
    set_card(network, card)
    return network


def _check_options(stored: Stored, options: Mapping[str, Any], path: Path) -> None:
    free = _TRAINING_OPTIONS | ({"activation"} if stored.from_authors else set())
    defaults = arguments_of(stored.card.name, stored.card.options) | {"num_classes": stored.card.num_classes}
    for key, value in options.items():
        own = stored.card.options.get(key, defaults.get(key))
        if key not in free and to_jsonable_python(value) != to_jsonable_python(own):  # a stored tuple is a list
            raise UserError(f"the weights in {path} were trained with {key} = {own}, so it cannot be {value}.")


def _check_fit(expected: Mapping[str, Tensor], weights: Mapping[str, Tensor], path: Path) -> None:
    def shape(state: Mapping[str, Tensor], key: str) -> object:
        return tuple(state[key].shape) if isinstance(state.get(key), Tensor) else "absent"

    for key in {**expected, **weights}:
        if shape(weights, key) != shape(expected, key):
            raise UserError(
                f"the weights in {path} do not fit the network: "
                f"{key} is {shape(weights, key)} in the file and {shape(expected, key)} in the network."
            )
