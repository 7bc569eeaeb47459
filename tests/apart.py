"""A command in a process group of its own, without the seconds that importing torch takes."""

import multiprocessing
import os
import resource
import sys
import time
from pathlib import Path

from lit_parnet.cli import main

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["lit_parnet.run.training"])


def start(*words, limits=None):
    """Standard error goes to errors.txt."""
    process = _CONTEXT.Process(target=_run, args=([str(word) for word in words], dict(os.environ), limits or {}))
    process.start()
    return process


def finish(process):
    process.join(120)
    process.kill()
    return process.exitcode, Path("errors.txt").read_text()


def wait_for(condition, process):
    """False if the process ended first."""
    while process.is_alive():
        if condition():
            return True
        time.sleep(0.001)
    return False


def _run(words, environment, limits):
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    multiprocessing.set_start_method(None, force=True)  # loaders start as they do from a shell
    os.dup2(os.open("errors.txt", os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 2)
    for kind, limit in limits.items():
        resource.setrlimit(kind, (limit, limit))
    sys.exit(main(words))
