"""The command line: parse, call, print. Heavy imports wait until a command needs them."""

import io
import os
import sys
from collections.abc import Sequence

from lit_parnet.cli import commands
from lit_parnet.cli.help import overview, usage
from lit_parnet.errors import Interrupted, UserError, unknown


def main(words: Sequence[str] | None = None) -> int:
    name, *rest = (sys.argv[1:] if words is None else words) or ["--help"]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # for a terminal that lacks a path's letters
    try:
        if name in ("-h", "--help"):
            print(overview(commands.COMMANDS))
        elif name not in commands.COMMANDS:
            raise unknown("command", name, commands.COMMANDS)
        elif {"-h", "--help"} & set(rest):
            print(usage(name, commands.COMMANDS[name]))
        else:
            commands.COMMANDS[name].run(rest)
    except (UserError, Interrupted) as error:
        return _fail(str(error), error.exit_code)
    except BrokenPipeError:  # piped into `head`; Python would complain again as it flushes at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _fail(message: str, exit_code: int = 1) -> int:
    print(f"Error: {message}", file=sys.stderr)
    return exit_code
