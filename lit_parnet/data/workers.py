"""An ordered, prefetching map over worker processes or threads."""

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import torch
from torch.utils.data import DataLoader, Dataset

from lit_parnet.errors import UserError
from lit_parnet.hardware import usable_cores
from lit_parnet.orphans import end_with_the_parent

Job = TypeVar("Job")
Result = TypeVar("Result")
_STOPS = signal.SIGTERM, signal.SIGINT


def worker_count(asked: int | None, images: int, processes: int = 1) -> int:
    """A handful of images is read sooner than a process starts."""
    if asked is not None:
        return asked
    return 0 if images < 64 else min(16, max(1, usable_cores() // processes))


def in_threads(work: Callable[[Job], Result], jobs: Iterable[Job], count: int) -> Iterator[Result]:
    """`map` that keeps only a few jobs ahead. `Executor.map` would hold every result that is not yet taken."""
    with ThreadPoolExecutor(max(1, count)) as pool:
        pending: deque[Future[Result]] = deque()
        for job in jobs:
            pending.append(pool.submit(work, job))
            if len(pending) > 2 * count:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


@contextmanager
def one_thread() -> Iterator[None]:
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


class Workers(Generic[Job, Result]):
    """Everything that varies travels with each job, so the processes can live on and never go stale."""

    def __init__(self, work: Callable[[Job], Result], count: int, pin_memory: bool = False) -> None:
        self._work, self._count, self._pin_memory = _Work(work), count, pin_memory
        self._jobs = _Jobs()
        self._loader: DataLoader | None = None

    def close(self) -> None:
        """End the processes. Left to the cycle collector, each would be waited for until a timeout."""
        self._loader = None

    def map(self, jobs: Iterable[Job]) -> Iterator[Result]:
        self._jobs.pending = jobs
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # about more workers than cores
            if self._loader is None:
                self._loader = DataLoader(
                    self._work,
                    batch_size=None,
                    sampler=self._jobs,
                    num_workers=self._count,
                    collate_fn=_unchanged,
                    persistent_workers=self._count > 0,
                    worker_init_fn=FollowTheParent(),
                    pin_memory=self._pin_memory,
                    generator=torch.Generator(),  # or each pass would draw from the global one
                )
            results = iter(self._loader)
        for result in results:
            if isinstance(result, UserError):
                raise result
            yield result


class _Jobs:
    pending: Iterable[Any] = ()

    def __iter__(self) -> Iterator[Any]:
        return iter(self.pending)


class _Work(Dataset):
    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work

    def __getitem__(self, job: Any) -> Any:
        try:
            with one_thread():  # threads cut sums in other places, and the result must not depend on the process
                return self._work(job)
        except UserError as error:
            return error  # raised here, torch would bury the message in a traceback


@dataclass(frozen=True)
class FollowTheParent:
    """A `worker_init_fn`. A signal to the whole job must not end a loader before the run has saved."""

    then: Callable[[int], None] | None = None

    def __call__(self, worker: int) -> None:
        if sys.platform == "linux":
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
            threading.Thread(target=_wait_for_the_parents_signal, daemon=True).start()
        end_with_the_parent()
        if self.then:
            self.then(worker)


def _wait_for_the_parents_signal() -> None:
    parent = multiprocessing.parent_process()
    while parent and signal.sigwaitinfo(_STOPS).si_pid != parent.pid:
        pass
    os._exit(0)


def _unchanged(result: Result) -> Result:
    return result
