"""What a worker's child process does first. It imports little, so that this is done at once."""

import multiprocessing
import os
import signal
import threading


def set_up(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in a terminal is for the worker to act on
    os.nice(niceness)
    threading.Thread(target=_exit_with_the_worker, daemon=True).start()


def _exit_with_the_worker() -> None:
    """Even in the middle of a job, and even if the worker was killed outright."""
    worker = multiprocessing.parent_process()
    assert worker is not None
    worker.join()
    os._exit(0)
