"""Model files and checkpoints: a card and weights. Reading them runs no code from them."""

import argparse
import json
import pickle
from pathlib import Path
from typing import Any, NamedTuple

import safetensors.torch
import torch
from pydantic import TypeAdapter
from torch import Tensor, nn

from lit_parnet.errors import UserError, first_line
from lit_parnet.files import FORMAT_VERSION, check_version, replacing
from lit_parnet.models import authors
from lit_parnet.models.card import ModelCard, card_of

CARD_KEY = "lit_parnet"  # in a model file's metadata, and in a checkpoint
EMA_KEY = "ema_state_dict"

_CARDS = TypeAdapter(ModelCard)


class Stored(NamedTuple):
    card: ModelCard
    weights: dict[str, Tensor]
    from_authors: bool = False


def encode_card(card: ModelCard) -> str:
    return json.dumps({"format_version": FORMAT_VERSION, **_CARDS.dump_python(card, mode="json")})


def save_model(network: nn.Module, path: str | Path) -> None:
    """Write the network, with its card, as safetensors."""
    # Copies, because safetensors refuses tied weights.
    weights = {key: value.clone(memory_format=torch.contiguous_format) for key, value in network.state_dict().items()}
    with replacing(Path(path)) as file:
        file.write(safetensors.torch.save(weights, {CARD_KEY: encode_card(card_of(network))}))


def read_stored(path: Path) -> Stored:
    """The evaluated weights in a model file or a checkpoint, ours or the ParNet authors'."""
    try:
        return _read_model_file(path) if path.suffix == ".safetensors" else _from_checkpoint(path)
    except UserError:
        raise
    except (KeyError, AttributeError, TypeError) as error:
        raise UserError(f"{path} holds neither a lit-parnet model nor the ParNet authors' network.") from error
    except (safetensors.SafetensorError, ValueError) as error:
        raise UserError(f"{path} is damaged: {first_line(error)}") from error


def read_checkpoint(path: Path) -> dict[str, Any]:
    checkpoint = _unpickle(path)
    if isinstance(checkpoint, dict) and CARD_KEY in checkpoint:
        check_version(json.loads(checkpoint[CARD_KEY]).get("format_version"), path)
    return checkpoint


def _unpickle(path: Path) -> Any:
    try:
        with torch.serialization.safe_globals([argparse.Namespace]):  # timm keeps its flags in one
            return torch.load(path, map_location="cpu", weights_only=True)
    except pickle.UnpicklingError as error:
        raise UserError(f"{path} is damaged, or holds objects whose loading could run code.") from error
    except Exception as error:  # what torch raises depends on where the damage is
        raise UserError(f"{path} is damaged or is not a checkpoint: {first_line(error)}") from error


def _decode_card(text: str, path: Path) -> ModelCard:
    fields = json.loads(text)
    check_version(fields.pop("format_version"), path)
    return _CARDS.validate_python(fields)


def _read_model_file(path: Path) -> Stored:
    with safetensors.safe_open(path, "pt") as file:
        card = _decode_card(file.metadata()[CARD_KEY], path)
    return Stored(card, safetensors.torch.load_file(path))


def _from_checkpoint(path: Path) -> Stored:
    checkpoint = read_checkpoint(path)
    if CARD_KEY not in checkpoint.keys():  # noqa: SIM118 - a lone tensor has no keys, but supports `in`
        return Stored(*authors.translate(checkpoint), from_authors=True)
    state = checkpoint.get(EMA_KEY, checkpoint["state_dict"])
    weights = {key.removeprefix("network."): value for key, value in state.items() if key.startswith("network.")}
    return Stored(_decode_card(checkpoint[CARD_KEY], path), weights)
