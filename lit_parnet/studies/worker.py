"""A process for trials. If one crashes it, the sweep starts another."""

import multiprocessing
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.orphans import end_with_the_parent

_SECONDS_TO_STOP = 30


class Worker:
    """Calls the functions of `studies.trials` by name, so that the sweep's own process never imports torch."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,))
        self._process.start()
        theirs.close()

    def start(self, function: str, *arguments: Any) -> None:
        with suppress(OSError):  # `result` tells of a dead process
            self.connection.send((function, arguments))

    @property
    def has_answered(self) -> bool:
        # A crashed process's loaders hold its end of the pipe open for a while.
        return self.connection.poll() or not self._process.is_alive()

    def result(self) -> Any:
        try:
            answer = self.connection.recv()
        except (EOFError, OSError):
            self._process.join()
            raise Crash(self._process.exitcode or 0) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    def call(self, function: str, *arguments: Any) -> Any:
        self.start(function, *arguments)
        return self.result()

    def interrupt(self) -> None:
        self._process.terminate()

    def close(self) -> None:
        self.connection.close()
        self._process.join(_SECONDS_TO_STOP)
        self._process.kill()


class Crash(UserError):
    def __init__(self, exit_code: int) -> None:
        self.signal = -exit_code
        cause = f"signal {self.signal}" if exit_code < 0 else f"exit code {exit_code}"
        super().__init__(
            f"the trial's process ended with {cause}." + " It may have run out of memory." * (self.signal == 9)
        )


def _serve(connection: Connection) -> None:
    multiprocessing.set_start_method(None, force=True)  # loaders start as they would in a lone run, not by spawning
    end_with_the_parent()
    with suppress(EOFError, OSError, KeyboardInterrupt):
        trials = load("studies.trials")
        while True:
            function, arguments = connection.recv()
            try:
                answer = getattr(trials, function)(*arguments)
            except (UserError, OSError) as error:
                answer = error
            connection.send(answer)
