"""Trials that would train on the same CPU cores take turns."""

import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock


@contextmanager
def turn_at_the_cores(folder: Path) -> Iterator[None]:
    """Side by side, each trial's threads would wait for the other's, and both would run tens of times slower.

    Fewer threads for each would change the results. Whoever sets OMP_NUM_THREADS has made that choice.
    """
    if "OMP_NUM_THREADS" in os.environ:
        yield
        return
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else "all"
    name = sha256(f"{platform.node()} {cores}".encode()).hexdigest()[:12]
    with FileLock(folder / ".turns" / f"{name}.next"):  # so that the process that has just had a turn goes last
        turn = FileLock(folder / ".turns" / name).acquire()
    with turn:
        yield
