"""People who play random legal cards, and keep note of all that they send and are told."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable, Sequence

from hearts.v1.game_pb2 import PHASE_ENDED, PHASE_PASSING, PHASE_UNSPECIFIED
from hearts_bench.errors import BenchError
from hearts_bench.move_log import MoveLog
from hearts_bench.server import PATIENCE, Guest
from hearts_bench.session import Session
from hearts_locales import Message

_STALLED = Message("Game {game} has stood still.")


class Table:
    def __init__(self, game_id: str, people: list[Guest]) -> None:
        self.game_id = game_id
        self.flat_out = False
        self.changed = asyncio.Event()
        """Set as a seat gets its snapshot, as a move reaches its last seat, and as the game ends."""
        self.latencies: list[float] = []
        """For each person's move, the seconds from when it was due until every seat had it."""
        self.seats = [Seat(self, number, guest) for number, guest in enumerate(people)]
        self.owed: deque[float] = deque()
        """When each move was due that has yet to be sent."""
        self._under_way = 0
        self._deliveries: dict[int, int] = {}

    @property
    def is_over(self) -> bool:
        return all(seat.is_done for seat in self.seats)

    async def watch(self, sessions: list[Session]) -> None:
        """Each seat's session is in place of any that it had."""
        for seat, session in zip(self.seats, sessions, strict=True):
            seat.watch(session)
        await self.until(lambda: all(seat.phase for seat in self.seats))

    def play_flat_out(self) -> None:
        self.flat_out = True
        for seat in self.seats:
            seat.move(time.perf_counter())

    def owe_a_move(self, due: float) -> None:
        """One seat moves as soon as all have been told of the move before."""
        self.owed.append(due)
        self.make_an_owed_move()

    def make_an_owed_move(self) -> None:
        if not self._under_way:
            due = min(self.owed[0], time.perf_counter())
            for seat in self.seats:
                if seat.move(due):
                    self.owed.popleft()
                    self._under_way += 1
                    return

    async def until_nothing_is_owed(self) -> None:
        await self.until(lambda: not (self.owed or self._under_way) or self.is_over)

    async def until(self, condition: Callable[[], bool]) -> None:
        """Waits for as long as the table keeps moving."""
        while not condition():
            self.changed.clear()
            moves = len(self.latencies)
            try:
                async with asyncio.timeout(PATIENCE):
                    await self.changed.wait()
            except TimeoutError:
                if len(self.latencies) == moves:
                    raise BenchError(_STALLED.filled(game=self.game_id), "STALLED") from None

    def count_delivery(self, update: int, mover: int) -> None:
        if mover >= len(self.seats):  # a bot
            return
        self._deliveries[update] = self._deliveries.get(update, 0) + 1
        if self._deliveries[update] == len(self.seats):
            del self._deliveries[update]
            self.latencies.append(time.perf_counter() - self.seats[mover].due.popleft())
            if not self.flat_out:
                self._under_way -= 1
                self.changed.set()


class Seat:
    _session: Session

    def __init__(self, table: Table, number: int, guest: Guest) -> None:
        self.guest = guest
        self.log = MoveLog(number)
        self.due: deque[float] = deque()
        """When each move was due that has yet to reach every seat."""
        self.phase: int = PHASE_UNSPECIFIED
        """Unspecified until a watch has brought its snapshot."""
        self._table = table
        self._legal_cards: Sequence[str] = ()
        self._update = self._turn = 0
        self._answered = -1

    @property
    def is_done(self) -> bool:
        return self.phase == PHASE_ENDED and self.log.answers == len(self.log.sent)

    def watch(self, session: Session) -> None:
        if self.phase:
            self._session.unwatch(self, self.guest.token)
        self._session, self.phase = session, PHASE_UNSPECIFIED
        session.watch(self, self.guest.token, self._table.game_id)

    def move(self, due: float) -> bool:
        if not (legal := self._legal_cards) or self._turn == self._answered:
            return False
        cards = random.sample(list(legal), 3) if self.phase == PHASE_PASSING else [random.choice(legal)]
        self.log.sent.append(" ".join(sorted(cards)))
        self._answered = self._turn
        self.due.append(due)
        request_id = random.randbytes(16).hex()
        self._session.move(self, self.guest.token, request_id, self._table.game_id, self._turn, cards)
        return True

    def on_answer(self) -> None:
        self.log.answers += 1
        if self.is_done:
            self._table.changed.set()

    def on_snapshot(self, update: int, seats_to_pass: int) -> None:
        self._update = update
        self.log.passes_seen = 4 - seats_to_pass  # bots do not wait for anyone to look
        self._table.changed.set()

    def on_update(self, number: int, mover: int | None = None, card: str = "") -> None:
        self._update += 1
        self.log.out_of_order += number != self._update
        if mover is not None:
            self.log.plays_seen += card.encode()
            self.log.passes_seen += not card
            self._table.count_delivery(self._update, mover)

    def on_turn(self, phase: int, turn: int, legal_cards: Sequence[str]) -> None:
        self.phase, self._turn, self._legal_cards = phase, turn, legal_cards
        if self._table.flat_out:
            self.move(time.perf_counter())
        elif self._table.owed:
            self._table.make_an_owed_move()
        if phase == PHASE_ENDED:
            self._table.changed.set()
