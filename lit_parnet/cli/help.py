"""Help texts, derived from the settings."""

import json
import shutil
import textwrap
from collections.abc import Mapping

from lit_parnet.cli.command import Command
from lit_parnet.config.schema import keys_of

_MODEL = "MODEL is a run folder, a model file, an exported file, a name, or a checkpoint: ours or the ParNet authors'."


def overview(commands: Mapping[str, Command]) -> str:
    rows = [f"  {name:12}{(command.action.__doc__ or '').splitlines()[0]}" for name, command in commands.items()]
    return "\n".join(["usage: lit-parnet COMMAND ...", "", *rows, "", "lit-parnet COMMAND --help lists its settings."])


def usage(name: str, command: Command) -> str:
    lines = [f"usage: lit-parnet {name} {command.operands} [--KEY VALUE]...", ""]
    lines += [line.strip() for line in (command.action.__doc__ or "").strip().splitlines()]
    lines += ["", *([_MODEL, ""] if "MODEL" in command.operands else [])]
    lines += [_entry(switch, meaning) for switch, meaning in command.switches.items()]
    section = None
    for key in keys_of(command.schema()):
        if section != (section := key.name.rpartition(".")[0]):
            lines.append("")
        choices = f" One of {', '.join(map(str, key.choices))}." if key.choices else ""
        default = "" if key.default in (None, {}, ()) else f" Default: {json.dumps(key.default).strip(chr(34))}."
        lines.append(_entry(f"--{key.name}", key.meaning + choices + default))
    return "\n".join(lines)


def _entry(flag: str, meaning: str) -> str:
    width = max(100, shutil.get_terminal_size().columns)
    return textwrap.fill(meaning, width, initial_indent=f"  {flag:30} ", subsequent_indent=" " * 33)
