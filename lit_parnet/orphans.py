"""Child processes that end when their parent is killed."""

import multiprocessing
import os
import threading


def end_with_the_parent() -> None:
    """An orphan would hold the lock of its run folder."""
    threading.Thread(target=_wait_and_exit, daemon=True).start()


def _wait_and_exit() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
