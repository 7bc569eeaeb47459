"""SIGTERM and Ctrl-C."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from lit_parnet.errors import Interrupted

_SECONDS_BETWEEN_PRESSES = 1  # launchers pass a signal on, so one press can arrive twice


class StopRequest:
    """While it listens, a signal is only noted, so that training can save between two steps."""

    def __init__(self) -> None:
        self.cause: str | None = None
        self._pressed_at: float | None = None
        self._owner = os.getpid()

    @contextmanager
    def listening(self) -> Iterator[None]:
        with _handling(signal.SIGTERM, self._terminate), _handling(signal.SIGINT, self._interrupt):
            yield

    def _terminate(self, *_: Any) -> None:
        _end_if_forked_from(self._owner)
        self.cause = self.cause or "SIGTERM"

    def _interrupt(self, *_: Any) -> None:
        self.cause = self.cause or "Ctrl-C"
        if self._pressed_at is None:
            self._pressed_at = time.monotonic()
        elif time.monotonic() - self._pressed_at > _SECONDS_BETWEEN_PRESSES:
            raise KeyboardInterrupt


def stopping_on_sigterm() -> AbstractContextManager[None]:
    """For the times when there is nothing to save."""
    owner = os.getpid()

    def stop(*_: Any) -> None:
        _end_if_forked_from(owner)
        raise Interrupted

    return _handling(signal.SIGTERM, stop)


def _end_if_forked_from(owner: int) -> None:
    """A loader process inherits the handlers."""
    if os.getpid() != owner:
        os._exit(1)


@contextmanager
def _handling(number: int, handler: Any) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, before)
