"""The config that a run wrote into its folder."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from lit_parnet.config.loading import load_config
from lit_parnet.config.settings import Config
from lit_parnet.files import FORMAT_VERSION, check_version

_YAML = YAML(typ="safe")


def is_stored_config(path: Path) -> bool:
    """As against a user's file of the same name."""
    return path.exists() and path.read_bytes().startswith(b"format_version:")


def read_stored_config(path: Path) -> Config:
    """Without its `output`."""
    try:
        tree = _parse_block(path.read_text("utf-8"), "")
        check_version(tree.get("format_version", FORMAT_VERSION), path)
        return Config.model_validate(tree)
    except (YAMLError, ValueError, TypeError):  # not as a run writes it
        return load_config([path])


def _parse_block(text: str, indent: str) -> dict[str, Any]:
    """Entry by entry: thousands of configs have few different ones, and parsing would be nearly all of the cost."""
    tree: dict[str, Any] = {}
    for entry in re.split(rf"\n(?={indent}\w)", text):
        tree |= {} if entry.startswith("output:") else _parse_entry(entry, indent)
    return tree


@cache
def _parse_entry(text: str, indent: str) -> dict[str, Any]:
    if not indent and (section := re.match(r"(\w+):\n(?=  \w+:\s)", text)):
        return {section[1]: _parse_block(text[section.end() :], "  ")}
    return _YAML.load(text)
