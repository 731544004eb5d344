"""A match spread over processes."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import islice
from multiprocessing.util import Finalize

from pebble import ProcessExpired, ProcessPool

from hearts_arena.errors import EngineError, WorkerDiedError
from hearts_arena.match import Match, Pair, play_pair
from hearts_arena.players import Player, player_named, prepare
from hearts_locales import Message

PAIRS_AHEAD = 16
"""How many pairs are queued for each worker, so that one slow pair does not leave the others idle."""

_IN_A_PAIR = Message("Pair {number} of --seed {seed}: {failure}")
_WORKER_DIED = Message("the process that played it died.")


def played_pairs(match: Match, jobs: int) -> Generator[Pair]:
    """In order, whichever worker played them. Closing the generator ends every process."""
    for side in match.sides:
        prepare(side)  # compiled once here, and loaded from the cache by the workers
    pool = ProcessPool(
        min(jobs, match.pairs),
        initializer=_start_worker,
        initargs=[match],
        context=multiprocessing.get_context("spawn"),
    )
    futures = (pool.schedule(_play, [match, number]) for number in range(match.pairs))
    try:
        # The first pair starts the workers. They inherit this, so Ctrl-C meanwhile brings no traceback.
        with _ignoring_ctrl_c():
            queued = deque(islice(futures, PAIRS_AHEAD * jobs))
        for number in range(match.pairs):
            yield _result(queued.popleft(), match, number)
            queued.extend(islice(futures, 1))
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _result(future: Future[Pair], match: Match, number: int) -> Pair:
    try:
        return future.result()
    except EngineError as error:
        raise EngineError(_IN_A_PAIR.filled(number=number + 1, seed=match.seed, failure=error)) from None
    except (ProcessExpired, BrokenExecutor):
        raise WorkerDiedError(
            _IN_A_PAIR.filled(number=number + 1, seed=match.seed, failure=_WORKER_DIED)
        ) from None


# The rest runs in the workers.

_engines = ExitStack()


def _start_worker(match: Match) -> None:
    os.setsid()  # the terminal's signals go to the arena alone, which then ends its workers
    for side in match.sides:
        prepare(side)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # or the engines would inherit it ignored
    # A worker is either terminated, or leaves by itself on finding its pipe closed.
    signal.signal(signal.SIGTERM, _exit)
    Finalize(None, _exit, exitpriority=0)


def _play(match: Match, number: int) -> Pair:
    teams = [[_player(match, side, place) for place in range(match.seats[side])] for side in (0, 1)]
    return play_pair(match, number, teams)


@cache
def _player(match: Match, side: int, place: int) -> Player:
    """One for each place in each team, kept from pair to pair, so that an outside engine starts only once."""
    return player_named(match.sides[side], match.seed, match.timeout, _engines)


def _exit(*_: object) -> None:
    """Ends the engines and the worker. It does not raise, since compiled code would print a traceback."""
    # A signal in the middle of closing could spare an engine. With SIG_IGN, a pending one prints an error.
    signal.signal(signal.SIGTERM, lambda *_: None)
    try:
        _engines.close()
    finally:
        os._exit(1)  # after status 0 the pool would wait for ever for the pair that was being played
