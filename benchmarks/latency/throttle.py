"""Makes a box's processes slow, by stopping them for most of every hundredth of a second."""

import contextlib
import itertools
import threading
import time

import psutil

from benchmarks.latency.trials import processes_of

_PERIOD, _PERIODS_A_CENSUS = 0.01, 20


@contextlib.contextmanager
def slowed(box, times):
    over = threading.Event()
    thread = threading.Thread(target=_throttle, args=(box, times, over))
    thread.start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def _throttle(box, times, over):
    processes = []
    for period in itertools.takewhile(lambda _: not over.is_set(), itertools.count()):
        began = time.monotonic()
        _each(processes, psutil.Process.resume)
        time.sleep(_PERIOD / times)
        _each(processes, psutil.Process.suspend)
        running = time.monotonic() - began
        if period % _PERIODS_A_CENSUS == 0:
            with contextlib.suppress(psutil.Error):
                processes = processes_of(box)
        time.sleep(min(running * (times - 1), 3 * _PERIOD))
    _each(processes, psutil.Process.resume)


def _each(processes, action):
    for process in processes:
        with contextlib.suppress(psutil.Error):
            action(process)
