"""A network as a graph whose batch size is free. Every format starts from it."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import nn

from lit_parnet.errors import UserError, first_line
from lit_parnet.preprocessing import Size


def trace(network: nn.Module, size: Size, batch_size: int = 1) -> torch.export.ExportedProgram:
    # An example of one image would fix the batch size.
    example = next(network.parameters()).new_zeros(max(2, batch_size), 3, *size)
    return torch.export.export(network, (example,), dynamic_shapes=({0: torch.export.Dim.DYNAMIC},))


@contextmanager
def converting(what: str) -> Iterator[None]:
    """Quietly, and with one message if it fails."""
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            yield
    except (UserError, OSError):
        raise
    except Exception as error:  # each converter has its own kinds
        raise UserError(f"cannot convert the network to {what}: {first_line(error.__cause__ or error)}") from error
    finally:
        logging.disable(logging.NOTSET)
