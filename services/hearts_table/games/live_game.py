"""One game in memory, and the way of every command through it.

The memory is only a cache of the game's stream, so any number of replicas may hold the same game.
"""

import asyncio
from datetime import UTC, datetime
from typing import NamedTuple

import structlog

from hearts.internal.v1.bus_pb2 import Notice
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import Command
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Level
from hearts_engine.game.state import Game
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import decode
from hearts_runtime.store.reader import Reader
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.accounts.players import Players
from hearts_table.games.history import BEFORE_CREATION, Moment, moments_after, read_after
from hearts_table.games.ids import new_seed
from hearts_table.games.recent import Recent
from hearts_table.games.watchers import Watchers
from hearts_table.store.game_append import game_append
from hearts_table.store.writer import Append, ConflictError, RequestKey, Writer
from hearts_table.views.names import NO_NAMES, Names
from hearts_table.views.updates import games_that_show_names

log = structlog.get_logger()

PAUSES = [min(0.002 * 2**attempt, 0.25) for attempt in range(16)]
"""Seconds after each append that loses, in which the winner's commit may end and its notice come."""


class BotTurn(NamedTuple):
    """A move that is wanted from a bot."""

    game_id: str
    game: Game
    seat: Seat
    level: Level
    request_id: str
    """For the logs: the request that set the bots going."""
    waited: float = 0
    """Seconds, if it is overdue and being asked for again."""


class Outside(NamedTuple):
    """All that a game reaches beyond itself. It waits for PostgreSQL, and never for the queues to NATS."""

    reader: Reader
    writer: Writer
    players: Players
    appended: LossyQueue[Append]
    bot_turns: LossyQueue[BotTurn]


class _MayBeStaleError(Exception):
    """By the memory there is nothing to store, but the memory may be behind the store."""


class LiveGame:
    def __init__(self, game_id: str, outside: Outside) -> None:
        self.game_id = game_id
        self.now = BEFORE_CREATION
        self.watchers = Watchers()
        self._recent = Recent()
        self._outside = outside
        self._one_command = asyncio.Lock()
        self._one_reader = asyncio.Lock()
        """Readers take turns, so that a crowd replays the game once. No command waits for this lock."""

    async def perform(self, command: Command, key: RequestKey | None = None) -> Moment:
        """Gives the moment after the command; for a repeated request, the moment after its first time.

        An attempt trusts the memory, and so reads nothing, unless the last one failed on that very memory.
        """
        async with self._one_command:
            tried = None
            for pause in PAUSES:
                from_store, tried = self.now is tried, self.now
                try:
                    return await self._attempt(command, key, from_store=from_store)
                except ConflictError:
                    await asyncio.sleep(pause)
                except _MayBeStaleError:
                    tried = self.now
        log.warning("gave up appending", game_id=self.game_id, version=self.now.version)
        raise RefusedError(reasons.REASON_UNAVAILABLE)

    async def _attempt(self, command: Command, key: RequestKey | None, *, from_store: bool) -> Moment:
        # 1. Load.
        before = await self.catch_up() if from_store else self.now

        # 2. Check for a repeat. Otherwise this is left to the append, which loses if there is a receipt.
        if key and from_store and (first_answer := await self.first_answer(key)):
            return first_answer

        # 3. Decide. A request that changes nothing still gets a receipt, since later it might change much.
        at = clock.now()
        decision = decide(before.game, command, at, new_seed())
        if isinstance(decision, Refusal):
            raise refused(decision, before.game) if from_store else _MayBeStaleError()
        if not decision and (key is None or before.game.ending):
            if not from_store:
                raise _MayBeStaleError
            return before
        moments = moments_after(before, decision, at)
        after, names = moments[-1] if moments else before, await self._names_for(moments)

        # 4. Append.
        append = game_append(self.game_id, before, moments, key)
        await self._outside.writer.append(append)
        log.debug("stored", game_id=self.game_id, version=after.version)

        # 5. Tell the watchers, here and at the other replicas.
        self._advance(moments, names, append.status)
        if moments:
            self._outside.appended.put(append)

        # 6. Ask the bots.
        self._ask_bots(before.game, after.game)
        return after

    async def latest(self) -> Moment:
        """The game as the store has it."""
        async with self._one_reader:
            now = await self.catch_up()
        if not now.game.exists:
            raise RefusedError(reasons.REASON_GAME_NOT_FOUND)
        return now

    async def hear(self, notice: Notice | None) -> None:
        """Adds a notice's events if they follow on from the memory. Otherwise it reads what it lacks."""
        async with self._one_reader:
            now = self.now
            if notice and (notice.old_version, notice.old_time.ToDatetime(UTC)) == (now.version, now.at):
                moments = moments_after(now, map(decode, notice.events), notice.time.ToDatetime(UTC))
                self._advance(moments, await self._names_for(moments))
            elif notice is None or now.version < notice.old_version + len(notice.events):
                await self.catch_up()

    async def first_answer(self, key: RequestKey) -> Moment | None:
        """The moment after this request, if it has been accepted before."""
        reader = self._outside.reader
        receipt = await reader.receipt(key.player_id, key.request_id)
        if receipt is None and self.now.game.ending:
            receipt = await reader.packed_receipt(self.game_id, *key)
        if receipt is None:
            return None
        if (receipt.digest, receipt.stream_id) != (key.digest, self.game_id):
            raise RefusedError(reasons.REASON_REQUEST_ID_REUSED)
        for moment in self._recent.moments():
            if moment.version == receipt.version:
                return moment
        return (await self._stored_after(BEFORE_CREATION))[receipt.version - 1]

    async def since_update(self, update: int, made_at: datetime | None) -> list[Moment]:
        """The moments from just after a public update until now. Refused if this game never had that one."""
        if update > self.now.update:
            raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED)
        moments = [self.now] if update == self.now.update else self._recent.moments()
        if moments[0].update > update:
            moments = await self.since(BEFORE_CREATION)
        if (
            made_at
            and update
            and any(each.update == update and each.updated_at != made_at for each in moments)
        ):
            raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED)
        return [moment for moment in moments if moment.update > update]

    async def since(self, earlier: Moment) -> list[Moment]:
        """The moments from just after an earlier one until now. Refused if this game never had that one."""
        recent = self._recent.moments()
        if earlier.version and any(moment.is_same(earlier) for moment in recent):
            moments = [moment for moment in recent if moment.version > earlier.version]
        else:
            stored = await self._stored_after(earlier)
            moments = [moment for moment in stored if moment.version <= self.now.version]
        if not moments:
            raise RefusedError(reasons.REASON_SNAPSHOT_NEEDED)
        return moments

    async def _stored_after(self, moment: Moment) -> list[Moment]:
        return await read_after(self._outside.reader, self.game_id, moment) or []

    async def catch_up(self) -> Moment:
        """For a command, which does not wait its turn among the readers."""
        held = self.now
        moments = await read_after(self._outside.reader, self.game_id, held)
        if moments is not None:
            self._advance(moments, await self._names_for(moments))
            return self.now
        if self.now is held:
            log.warning("the store has gone back, as after a restore", game_id=self.game_id)
            self.now = BEFORE_CREATION
            self._recent = Recent()
            self.watchers.dismiss(RefusedError(reasons.REASON_SNAPSHOT_NEEDED))
        return await self.catch_up()

    async def _names_for(self, moments: list[Moment]) -> Names:
        """Looked up beforehand, so that nothing can fail between a commit and its updates.

        Nobody watches a game that is only now being created or loaded, so that needs no names.
        """
        games = games_that_show_names(moments) if self.now.version else ()
        return await self._outside.players.names_in(*games) if games else NO_NAMES

    def _advance(self, moments: list[Moment], names: Names, last_turn: bytes | None = None) -> None:
        """A reader and a command may both bring the same moments. The first to come tells the watchers."""
        known = self.now.version + 1 - moments[0].version if moments else 0
        if not 0 <= known < len(moments):
            return
        new = moments[known:]
        self.now = new[-1]
        for moment in new:
            self._recent.add(moment)
        self.watchers.tell(new, names, last_turn)
        if self.now.game.ending:
            self.watchers.dismiss()

    def _ask_bots(self, before: Game, after: Game) -> None:
        for seat, level in after.waiting_for_bots.items():
            if before.turn != after.turn or seat not in before.waiting_for_bots:
                self._outside.bot_turns.put(BotTurn(self.game_id, after, seat, level, REQUEST_ID.get()))


def refused(refusal: Refusal, game: Game) -> RefusedError:
    board = game.deal.board if game.deal else None
    return RefusedError.by_the_rules(refusal, board.trick.led if board else None)
