"""What all stored formats share: whole writes and a version number."""

import csv
import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from lit_parnet.errors import UserError

FORMAT_VERSION = 1
CONFIG_FILE = "config.yaml"
RESULT_FILE = "result.json"
SEARCH_FILE = "search.json"
FAILURE_FILE = "failure.txt"
MODEL_FILE = "model.safetensors"
CHECKPOINT_FILE = "last.ckpt"
EXPORT_SUFFIXES = {"onnx": ".onnx", "openvino": ".xml", "pt2": ".pt2"}


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path`, then rename: a reader, a crash or a full disk finds the old file or the new one."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with partial.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except (OSError, RuntimeError) as error:
        cause = error if isinstance(error, OSError) else error.__context__  # torch.save wraps the OSError
        if not isinstance(cause, OSError):
            raise
        raise OSError(cause.errno, cause.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode())


def write_csv(path: Path, columns: Iterable[str], rows: Iterable[Mapping[str, Any]]) -> None:
    writer = csv.DictWriter(text := io.StringIO(), list(columns), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    write_text(path, text.getvalue())


def read_versioned_json(path: Path, if_damaged: str) -> dict[str, Any]:
    try:
        fields = json.loads(path.read_bytes())
        version = fields["format_version"]
    except (ValueError, TypeError, KeyError) as error:
        raise UserError(f"{path} is damaged. {if_damaged}") from error
    check_version(version, path)
    return fields


def file_name(text: str) -> str:
    """`text` in characters that need no quoting in any shell or file system."""
    return re.sub(r"[^\w.=]+", "_", text).strip("._")


def check_version(version: object, origin: object) -> None:
    if version != FORMAT_VERSION:
        raise UserError(
            f"{origin} has format version {version}, and this lit-parnet reads version {FORMAT_VERSION}. "
            "Upgrade lit-parnet."
        )
