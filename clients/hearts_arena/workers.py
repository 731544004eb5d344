"""A match spread over processes."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from hearts_arena.errors import ArenaError, EngineError
from hearts_arena.match import Match, Pair, play_pair
from hearts_arena.players import player_named, prepare

SECONDS_TO_LEAVE = 5.0


def played_pairs(match: Match, jobs: int) -> Generator[Pair]:
    """In order, whichever worker played them. Closing the generator ends every process."""
    for side in match.sides:
        prepare(side)  # compiled once here, and loaded from the cache by the workers
    workers: dict[Connection, BaseProcess] = {}
    try:
        for _ in range(min(jobs, match.pairs)):
            _hire(match, workers)
        yield from _gather(match, list(workers))
    finally:
        for worker in workers.values():
            worker.terminate()
        for worker in workers.values():
            worker.join(SECONDS_TO_LEAVE)
            worker.kill()


def _hire(match: Match, workers: dict[Connection, BaseProcess]) -> None:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(match, theirs))
    # The worker inherits this, so Ctrl-C while it starts brings no traceback.
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        worker.start()
        workers[ours] = worker
    finally:
        signal.signal(signal.SIGINT, on_ctrl_c)
        theirs.close()


def _gather(match: Match, idle: list[Connection]) -> Generator[Pair]:
    numbers = iter(range(match.pairs))
    busy: dict[Connection, int] = {}
    early: dict[int, Pair] = {}
    for wanted in range(match.pairs):
        while wanted not in early:
            for line, number in zip(idle, numbers, strict=False):
                with suppress(ConnectionError):  # it has left, and its reason waits to be read
                    line.send(number)
                busy[line] = number
            ready = wait(busy)
            idle = [line for line in busy if line in ready]
            for line in idle:
                number = busy.pop(line)
                early[number] = _received(line, f"Pair {number + 1} of --seed {match.seed}")
        yield early.pop(wanted)


def _received(line: Connection, place: str) -> Pair:
    try:
        result: Pair | EngineError = line.recv()
    except (EOFError, ConnectionError):
        raise ArenaError(f"{place}: the process that played it died.", "WORKER_DIED") from None
    if isinstance(result, EngineError):
        raise EngineError(f"{place}: {result}")
    return result


def _work(match: Match, line: Connection) -> None:
    os.setsid()  # the terminal's signals go to the arena alone, which then ends its workers in order
    for side in match.sides:
        prepare(side)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # engines are not to inherit it ignored
    with suppress(EOFError, ConnectionError), ExitStack() as stack:
        signal.signal(signal.SIGTERM, lambda *_: _leave(stack))
        try:
            number = line.recv()
            teams = [
                [player_named(side, match.seed, match.timeout, stack) for _ in range(2)]
                for side in match.sides
            ]
            while True:
                line.send(play_pair(match, number, teams))
                number = line.recv()
        except EngineError as error:
            line.send(error)
            line.recv()  # waits to be ended, since a signal in the middle of closing could spare an engine


def _leave(engines: ExitStack) -> None:
    """Without raising, since compiled code turns an exception from a signal into a traceback."""
    engines.close()
    os._exit(0)
