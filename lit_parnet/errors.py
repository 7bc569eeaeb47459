"""Faults that the user can mend. The command line prints them as one message, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """Bad input, with a message that names the cause."""

    exit_code = 1


class Busy(UserError):
    """Another process is at work in the run folder."""


class Untrainable(UserError):
    """The network's numbers are no longer finite, or it does not fit in memory."""

    exit_code = 3


class Interrupted(BaseException):
    """A signal stopped the run, which can be resumed. Like KeyboardInterrupt, it passes any `except Exception`."""

    exit_code = 1

    def __init__(self, cause: str = "SIGTERM") -> None:
        super().__init__(cause)  # pickling passes it to the constructor again

    def __str__(self) -> str:
        return f"stopped by {self.args[0]}. The same command resumes the run."


def unknown(kind: str, name: str, valid: Iterable[str]) -> UserError:
    """The error for a name that is not among `valid`. It offers the nearest one."""
    nearest = get_close_matches(name, list(valid), n=1, cutoff=0)
    return UserError(f"unknown {kind} '{name}'." + "".join(f" Did you mean '{match}'?" for match in nearest))


def first_line(error: BaseException) -> str:
    """A library's complaint, cut to fit into one of our messages."""
    return str(error).strip().partition("\n")[0] or type(error).__name__
