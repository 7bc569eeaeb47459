"""The local runner: the unfinished trials, one at a time on each GPU."""

import signal
import time
from collections import deque
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from multiprocessing.connection import wait
from statistics import mean

from lit_parnet.errors import Busy, Interrupted
from lit_parnet.messages import duration, say
from lit_parnet.scores import describe_headline
from lit_parnet.studies.planning import Trial
from lit_parnet.studies.turns import turn_at_the_cores
from lit_parnet.studies.worker import Crash, Worker

_QUIET = {"enable_progress_bar": False}
_GRACE_SECONDS = 8  # the loader processes of a user's data module hold a killed trial's lock for up to 5 s


class Runner:
    """Several may share an output folder: a trial belongs to whoever holds its folder's lock."""

    def __init__(self, trials: Sequence[Trial]) -> None:
        self.trials = list({trial.folder.path: trial for trial in reversed(trials)}.values())[::-1]
        unfinished = [trial for trial in self.trials if not trial.folder.finished_result()]
        self.waiting = deque(sorted(unfinished, key=_turn))
        self._has_phases = any(trial.folder.config.then for trial in unfinished)
        self.failed: list[Trial] = []
        self.elsewhere: list[Trial] = []
        self._workers: list[Worker] = []
        self._gpus: list[str] = []
        self._on_cpu = False
        self._running: dict[int, tuple[Trial, float]] = {}
        self._seconds: list[float] = []
        self._started = time.time()

    def check(self) -> None:
        if self.waiting:
            self._workers.append(Worker())
            self._workers[0].call("check", [trial.folder.config for trial in self.waiting])

    def run(self) -> None:
        if not self.waiting:
            return
        configs = [trial.folder.config for trial in self.waiting]
        self._on_cpu = self._workers[0].call("train_on_cpu", configs)
        if not self._on_cpu and all(config.trainer.devices == 1 for config in configs):
            self._gpus = self._workers[0].call("visible_gpus")[: len(configs)]
        if len(self._gpus) > 1:
            self._workers += [Worker() for _ in self._gpus[1:]]
            for slot in range(len(self._gpus)):
                self._confine(slot)
        self._drain()
        while any(trial.folder.is_busy() for trial in self.elsewhere) and time.time() < self._started + _GRACE_SECONDS:
            time.sleep(0.2)
        self.waiting, self.elsewhere = deque(self.elsewhere), []
        self._drain()

    def close(self) -> None:
        for slot in self._running:
            self._workers[slot].interrupt()
        for worker in self._workers:
            worker.close()

    def _drain(self) -> None:
        while self.waiting or self._running:
            with turn_at_the_cores(self.trials[0].folder.path.parent) if self._on_cpu else nullcontext():
                for slot in range(len(self._workers)):
                    while self.waiting and slot not in self._running:
                        self._start(slot, self.waiting.popleft())
                while self._running and not (
                    ended := [own for own in self._running if self._workers[own].has_answered]
                ):
                    wait([self._workers[slot].connection for slot in self._running], timeout=1)
                for slot in ended if self._running else ():
                    self._collect(slot)

    def _start(self, slot: int, trial: Trial) -> None:
        folder = trial.folder
        if folder.finished_result():
            return
        if folder.is_busy():
            self.elsewhere.append(trial)
        elif folder.failure_file.exists() and folder.failure_file.stat().st_mtime > self._started:
            self.failed.append(trial)  # in another process, just now
        else:
            config = folder.config
            if self._has_phases:  # a fine-tune that starts at the same moment must find this folder
                with suppress(Busy), folder.claimed():
                    pass
            if len(self._workers) > 1:  # their bars would overwrite each other
                config = config.model_copy(update={"trainer": config.trainer.model_copy(update=_QUIET)})
            say(f"\n{trial.title}" + (f", on GPU {self._gpus[slot]}" if len(self._workers) > 1 else ""))
            self._running[slot] = trial, time.perf_counter()
            self._workers[slot].start("attempt", config)

    def _collect(self, slot: int) -> None:
        trial, since = self._running.pop(slot)
        try:
            outcome = self._workers[slot].result()
        except Crash as crash:
            if crash.signal in (signal.SIGTERM, signal.SIGINT):
                raise Interrupted from None
            self._workers[slot] = Worker()
            self._confine(slot)
            deadline = time.time() + _GRACE_SECONDS
            while trial.folder.is_busy() and time.time() < deadline:
                time.sleep(0.2)
            trial.folder.record_failure(crash)
            outcome = "failed"
        if outcome == "interrupted":
            raise Interrupted
        if outcome == "busy":
            self.elsewhere.append(trial)
            return
        if result := trial.folder.finished_result():
            self._seconds.append(time.perf_counter() - since)
            news = describe_headline(result)
        else:
            self.failed.append(trial)
            news = f"failed: {trial.folder.failure()}"
        say(f"[{self._position()}] {trial.title}: {news.rstrip('.')}{self._time_left()}")

    def _confine(self, slot: int) -> None:
        if len(self._gpus) > 1:
            self._workers[slot].call("confine", self._gpus[slot], slot, len(self._gpus))

    def _position(self) -> str:
        return f"{len(self.trials) - len(self.waiting) - len(self._running)}/{len(self.trials)}"

    def _time_left(self) -> str:
        if not (self._seconds and (self.waiting or self._running)):
            return ""
        rounds = (len(self.waiting) + len(self._running) / 2) / len(self._workers)
        return f", about {duration(mean(self._seconds[1:] or self._seconds) * rounds)} left in the sweep"


def _turn(trial: Trial) -> tuple[bool, int]:
    """Seed by seed, so that a sweep cut short has a figure for every row. Fine-tunes wait for their first phases."""
    return bool(trial.folder.config.then), trial.folder.config.seed
