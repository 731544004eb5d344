"""The table's side of a bot's move: taking its answer, and asking again when none comes."""

import asyncio
from datetime import UTC, datetime

import structlog

from hearts.internal.v1.bus_pb2 import BotAnswer
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.cards import Card
from hearts_engine.commands import Move, move_of
from hearts_engine.players import Author
from hearts_runtime.database import Database
from hearts_runtime.jobs import JobQueue
from hearts_runtime.refusals import RefusedError
from hearts_runtime.tasks import Tasks, logging_failure
from hearts_table.actions import bot_moves
from hearts_table.announcer import Announcer
from hearts_table.appends import BOT_PATIENCE
from hearts_table.tables import Tables
from hearts_wire.enums import LEVELS

log = structlog.get_logger()

SWEEP_BATCH = 100

# Putting the due time off claims the game, so that replicas share the sweep. A game that has
# stood still for minutes lacks workers, not a message, and is asked about less often.
_CLAIM_OVERDUE = """
    UPDATE hearts.games
    SET due_at = %(again)s
        + CASE WHEN updated_at < %(again)s - interval '5 min' THEN interval '28 s' ELSE '0' END
    WHERE game_id = ANY(ARRAY(
        SELECT game_id FROM hearts.games WHERE due_at < %(overdue)s
        ORDER BY due_at LIMIT %(batch)s FOR UPDATE SKIP LOCKED
    ))
    RETURNING game_id::text
"""
_ANSWERED_TWICE = {
    reasons.REASON_NOT_YOUR_TURN,
    reasons.REASON_TURN_OVER,
}


class Bots:
    def __init__(
        self, database: Database, tables: Tables, announcer: Announcer, queue: JobQueue, tasks: Tasks
    ) -> None:
        self._database = database
        self._tables = tables
        self._announcer = announcer
        self._queue = queue
        self._tasks = tasks

    def hear(self, answer: bytes) -> None:
        self._tasks.start(logging_failure(self._play(BotAnswer.FromString(answer))))

    async def _play(self, answer: BotAnswer) -> None:
        try:
            with self._tables.open(answer.ticket.game_id) as table:
                await table.perform(bot_moves(_move_in(answer)))
        except RefusedError as refusal:
            if refusal.reason not in _ANSWERED_TWICE:
                log.error("refused a bot's move", game_id=answer.ticket.game_id, reason=str(refusal))

    async def sweep(self) -> None:
        """Asks again for every overdue move, so that a lost message or a dead process only delays a game."""
        began = datetime.now(UTC)
        while await self._queue.restore():
            claim = {"overdue": began, "again": datetime.now(UTC) + BOT_PATIENCE, "batch": SWEEP_BATCH}
            overdue = await self._database.rows(_CLAIM_OVERDUE, claim)
            await asyncio.gather(*(logging_failure(self._ask_again(game_id)) for (game_id,) in overdue))
            if len(overdue) < SWEEP_BATCH:
                return

    async def _ask_again(self, game_id: str) -> None:
        with self._tables.open(game_id, counts_as_use=False) as table:
            await self._announcer.ask_bots(game_id, (await table.latest()).game)


def _move_in(answer: BotAnswer) -> Move:
    cards = tuple(map(Card.parse, answer.cards))
    author = Author(LEVELS.members[answer.level], answer.bot_version)
    return move_of(answer.ticket.seat, answer.ticket.turn, cards, author)
