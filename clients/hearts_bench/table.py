"""People who play random legal cards, and keep note of all that they send and are told."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable
from uuid import uuid4

from hearts.v1.game_pb2 import PHASE_ENDED, PHASE_PASSING, GameView
from hearts.v1.table_service_pb2 import SessionCommand, SessionResult, WatchRequest
from hearts.v1.update_pb2 import Update
from hearts_bench.errors import BenchError
from hearts_bench.move_log import MoveLog
from hearts_bench.server import PATIENCE, Guest
from hearts_bench.session import Session
from hearts_locales import Message

_STALLED = Message("Game {game} has stood still.")
_REFUSED = Message("The server refused a command: {reason}")


class Table:
    def __init__(self, game_id: str, people: list[Guest], sessions: list[Session]) -> None:
        self.game_id = game_id
        self.flat_out = False
        self.changed = asyncio.Event()
        """Set as a seat gets its snapshot, as a move reaches its last seat, and as the game ends."""
        self.latencies: list[float] = []
        """For each person's move, the seconds from when it was due until every seat had it."""
        self.seats = [Seat(self, *seated) for seated in zip(range(4), people, sessions, strict=False)]
        self._deliveries: dict[int, int] = {}

    @property
    def is_watched(self) -> bool:
        return all(seat.latest for seat in self.seats)

    @property
    def is_over(self) -> bool:
        return all(seat.is_done for seat in self.seats)

    def play_flat_out(self) -> None:
        self.flat_out = True
        for seat in self.seats:
            seat.move(time.perf_counter())

    async def step(self, due: float) -> None:
        """Has one seat move, and waits until all have been told."""
        if any(seat.move(due) for seat in self.seats):
            await self.until(lambda: not any(seat.due for seat in self.seats))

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
                self.changed.set()


class Seat:
    def __init__(self, table: Table, number: int, guest: Guest, session: Session) -> None:
        self.guest = guest
        self.log = MoveLog(number)
        self.due: deque[float] = deque()
        """When each move was due that has yet to reach every seat."""
        self.latest: Update | GameView | None = None
        self._table, self._session = table, session
        self._update = 0
        self._answered = -1
        self._tag = session.listen(self._on_result)

    @property
    def is_done(self) -> bool:
        is_answered = self.log.answers == len(self.log.sent)
        return is_answered and self.latest is not None and self.latest.phase == PHASE_ENDED

    def watch(self) -> None:
        watch = WatchRequest(game_id=self._table.game_id)
        self._session.send(SessionCommand(tag=self._tag, watch=watch), self.guest.token)

    def move(self, due: float) -> bool:
        now = self.latest
        if now is None or not (legal := now.hand.legal_cards) or now.turn.number == self._answered:
            return False
        command = SessionCommand(tag=-self._tag)
        if now.phase == PHASE_PASSING:
            cards = random.sample(list(legal), 3)
            command.pass_cards.cards.extend(cards)
            self.log.sent.append(" ".join(sorted(cards)))
        else:
            command.play_card.card = card = random.choice(legal)
            self.log.sent.append(card)
        request = command.pass_cards if now.phase == PHASE_PASSING else command.play_card
        request.request_id, request.game_id = uuid4().hex, self._table.game_id
        request.turn = self._answered = now.turn.number
        self.due.append(due)
        self._session.send(command, self.guest.token)
        return True

    def _on_result(self, result: SessionResult) -> None:
        if result.HasField("refusal"):
            raise BenchError(_REFUSED.filled(reason=result.refusal.message), "REFUSED")
        if result.tag < 0:
            self.log.answers += 1
        elif self.latest is None:
            self._on_snapshot(result.watch.snapshot)
        else:
            for update in result.watch.updates:
                self._on_update(update)
            if self._table.flat_out:
                self.move(time.perf_counter())
        if self.is_done:
            self._table.changed.set()

    def _on_snapshot(self, snapshot: GameView) -> None:
        self.latest, self._update = snapshot, snapshot.update_number
        self.log.passes_seen += 4 - len(snapshot.turn.seats)  # bots do not wait for anyone to look
        self._table.changed.set()

    def _on_update(self, update: Update) -> None:
        self.latest = update
        self._update += 1
        self.log.out_of_order += update.number != self._update
        match update.WhichOneof("event"):
            case "card_played":
                played = update.card_played
                self.log.plays_seen += played.card.encode()
                self._table.count_delivery(self._update, played.seat)
            case "cards_passed":
                self.log.passes_seen += 1
                self._table.count_delivery(self._update, update.cards_passed.seat)
