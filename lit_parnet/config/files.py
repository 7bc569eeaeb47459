"""Config files: finding them, reading them with their bases, and writing them."""

import io
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from lit_parnet.config.limits import MOST_BYTES, MOST_LEVELS, check_document, too_deep
from lit_parnet.errors import UserError, first_line, unknown
from lit_parnet.files import FORMAT_VERSION, check_version

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the recipes and sweeps inside the package; a checkout has them beside it.
_HOME = _PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent
SHIPPED, SHIPPED_SWEEPS = _HOME / "configs", _HOME / "sweeps"


def read_with_bases(name: str | Path, inheritors: tuple[Path, ...] = ()) -> list[dict[str, Any]]:
    """The contents of a config file and of its bases, the furthest base first."""
    if len(inheritors) > MOST_LEVELS:
        raise too_deep(f"the chain of bases of {inheritors[0]}")
    path = _find(Path(name).expanduser(), inheritors)
    if (tree := read_yaml(path)) is None:  # all commented out
        return []
    check_version(tree.get("format_version", FORMAT_VERSION), path)
    base = tree.pop("base", None)
    if base is not None and not isinstance(base, str):
        raise UserError(f"{path}: base should be one file name, not {base}.")
    return [*(read_with_bases(base, (*inheritors, path)) if base else []), tree]


def read_yaml(path: Path) -> dict[str, Any] | None:
    if path.stat().st_size > MOST_BYTES:
        raise UserError(f"{path} is past the limit of {MOST_BYTES:,} bytes for a config or sweep file.")
    if not (content := path.read_bytes()).strip():
        raise UserError(f"{path} is empty.")
    tree = parse_yaml(content, path)
    if not isinstance(tree, dict | None):
        raise UserError(f"{path} should hold keys and values, such as 'seed: 0'.")
    return tree


def parse_yaml(text: str | bytes, origin: object) -> Any:
    """YAML 1.2, in which 1e-3 is a number and a repeated key is an error."""
    try:
        yaml = YAML(typ="safe", pure=True)
        if (root := yaml.compose(text)) is None:
            return None
        check_document(root, origin)
        return yaml.constructor.construct_document(root)
    except UserError:
        raise
    except RecursionError:
        raise too_deep(origin) from None
    except (YAMLError, ValueError, TypeError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{origin}, line {mark.line + 1}" if mark else origin
        raise UserError(f"{place}: not valid YAML: {getattr(error, 'problem', None) or first_line(error)}") from error


def to_yaml(tree: Mapping[str, Any]) -> str:
    yaml, text = YAML(), io.StringIO()
    yaml.width = 1000
    yaml.representer.add_representer(type(None), lambda dumper, _: dumper.represent_scalar(_TAG + "null", "null"))
    yaml.representer.add_representer(list, lambda dumper, items: dumper.represent_sequence(_TAG + "seq", items, True))
    yaml.dump(dict(tree), text)
    return text.getvalue()


_TAG = "tag:yaml.org,2002:"


def _find(name: Path, inheritors: tuple[Path, ...]) -> Path:
    folders = [inheritors[-1].parent] if inheritors else []
    if folders != [SHIPPED.resolve()]:  # a user's file must not change what a shipped recipe means
        folders += [Path.cwd(), SHIPPED]
    found = [
        path.resolve() for folder in folders for path in (folder / name, folder / f"{name}.yaml") if path.is_file()
    ]
    for path in found:
        if path not in inheritors:  # so a local parnet_l.yaml can name the shipped one as its base
            return path
    if found:
        raise UserError(f"the bases of {inheritors[0]} form a circle at {name}.")
    if len(name.parts) > 1:
        raise UserError(f"there is no config file at {name}.")
    raise unknown("config", str(name), [path.name for folder in folders for path in folder.glob("*.y*ml")])
