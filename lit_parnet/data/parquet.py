"""Parquet files in the Hugging Face layout: an image column, a label column, and class names in the schema."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from lit_parnet.data.images import Collection, ImageSet, digest, split_named_in
from lit_parnet.errors import UserError, first_line, unknown

_USUAL_LABEL_COLUMNS = ("label", "fine_label", "labels")


class Shards:
    def __init__(self, paths: Sequence[Path], column: str) -> None:
        self._paths, self.column = paths, column
        files = {path: pq.read_metadata(path) for path in paths}
        self.groups = [(path, group) for path, file in files.items() for group in range(file.num_row_groups)]
        self._starts = np.cumsum([0, *(files[path].row_group(group).num_rows for path, group in self.groups)])

    def read(self, row: int) -> bytes:
        index = int(np.searchsorted(self._starts, row, side="right")) - 1
        cell = _read_group(self, index)[row - self._starts[index]].as_py()
        encoded = cell["bytes"] if isinstance(cell, dict) else cell
        if encoded is None:
            raise ValueError("the cell holds no image bytes")
        return encoded

    def describe(self, row: int) -> str:
        index = int(np.searchsorted(self._starts, row, side="right")) - 1
        path, group = self.groups[index]
        return f"{path}, row {row - self._starts[index - group]}"

    def stamp(self) -> str:
        return digest(self.column, *(f"{path} {path.stat().st_size} {path.stat().st_mtime_ns}" for path in self._paths))

    def outline(self) -> str:
        return digest(*(str(path.stat().st_size) for path in self._paths))


@lru_cache(maxsize=2)  # threads may stand on both sides of a boundary
def _read_group(shards: Shards, index: int) -> pa.ChunkedArray:
    path, group = shards.groups[index]
    with pq.ParquetFile(path) as file:
        return file.read_row_group(group, [shards.column], use_threads=False).column(0)


def open_parquet(root: Path, paths: Sequence[Path], label_column: str | None) -> Collection:
    try:
        found = {split: _read_split(shards, label_column) for split, shards in _by_split(root, paths).items()}
    except pa.ArrowException as error:
        raise UserError(f"cannot read the Parquet files in {root}: {first_line(error)}") from error
    # A competition's test split has -1 for every label.
    found = {split: parts for split, parts in found.items() if any(name is not None for name in parts[1])}
    if not found:
        raise UserError(f"the Parquet files in {root} have no labels.")
    declared = next(iter(found.values()))[2]
    class_names = declared or [
        str(name) for name in sorted({name for _, names, _ in found.values() for name in names} - {None})
    ]
    label_of = {name: label for label, name in enumerate(class_names)}
    splits = {}
    for split, (source, names, own_classes) in found.items():
        if own_classes != declared:
            raise UserError(f"the splits in {root} declare different classes.")
        if None in names:
            raise UserError(f"{source.describe(names.index(None))} has no valid label.")
        splits[split] = ImageSet.whole(source, names if declared else [label_of[str(name)] for name in names])
    return Collection(root.name, tuple(class_names), splits)


def _by_split(root: Path, paths: Sequence[Path]) -> dict[str, list[Path]]:
    splits: dict[str, list[Path]] = {}
    for path in paths:
        splits.setdefault(split_named_in(str(path.relative_to(root))) or "all", []).append(path)
    if len(splits) > 1:
        splits.pop("all", None)  # such as SVHN's "extra"
    for shards in splits.values():
        if len(folders := {path.parent for path in shards}) > 1:
            raise UserError(f"{root} holds several data sets. Choose one of {', '.join(sorted(map(str, folders)))}.")
        _check_complete(shards)
    return splits


def _check_complete(shards: Sequence[Path]) -> None:
    if (total := re.search(r"-of-(\d+)", shards[0].name)) and int(total[1]) != len(shards):
        raise UserError(f"{shards[0]} is one of {int(total[1])} files, but its folder has {len(shards)} of them.")


def _read_split(paths: Sequence[Path], label_column: str | None) -> tuple[Shards, list, list[str]]:
    """The images, their labels (None where there is none), and the class names that the schema declares."""
    schema = pq.read_schema(paths[0])
    features = json.loads((schema.metadata or {}).get(b"huggingface", "{}")).get("info", {}).get("features", {})
    declared = {name: feature["names"] for name, feature in features.items() if "names" in feature}
    images = [field.name for field in schema if _holds_images(field.type)]
    if len(images) != 1:
        raise UserError(f"{paths[0]} should have one column of images. Its columns are {', '.join(schema.names)}.")
    usual = [name for name in _USUAL_LABEL_COLUMNS if name in schema.names]
    candidates = [label_column] if label_column else usual[:1] or list(declared)
    if len(candidates) != 1:
        raise UserError(f"choose the labels of {paths[0]} with --data.label_column: {', '.join(schema.names)}.")
    column = candidates[0]
    if column not in schema.names:
        raise unknown("Parquet column", column, schema.names)
    if pa.types.is_nested(schema.field(column).type):
        raise UserError(f"the column '{column}' of {paths[0]} should hold one label for each image.")
    class_names = declared.get(column, [])
    labels = [label for path in paths for label in pq.read_table(path, columns=[column]).column(0).to_pylist()]
    valid = range(len(class_names)) if class_names else set(labels) - {-1}
    return Shards(paths, images[0]), [label if label in valid else None for label in labels], class_names


def _holds_images(kind: pa.DataType) -> bool:
    is_bytes = pa.types.is_binary(kind) or pa.types.is_large_binary(kind)
    return is_bytes or (pa.types.is_struct(kind) and kind.get_field_index("bytes") >= 0)
