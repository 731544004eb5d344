"""The table's side of a bot's move: asking for it, and playing the answer."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from datetime import timedelta

import structlog

from hearts.internal.v1.bus_pb2 import BotAnswer, BotJob, Ticket
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import move_of
from hearts_engine.game.daily import DAILY_SEAT
from hearts_engine.game.players import Author, Level, Mode
from hearts_engine.game.state import Game
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import Seat
from hearts_runtime import clock
from hearts_runtime.messaging.jobs import MoveQueues
from hearts_runtime.process.tasks import Tasks, logging_failure
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.codec import advice_from
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.actions import Action, bot_moves
from hearts_table.appends import BOT_PATIENCE
from hearts_table.day_answers import Answer, DayAnswers
from hearts_table.seeds import Seeds
from hearts_table.tables import Tables
from hearts_wire.enums import LEVELS
from hearts_wire.positions import position_of

log = structlog.get_logger()

WAIT_FOR_HARD = timedelta(minutes=1)
"""A daily's answer stands for everyone, so a stand-in's is taken only if Hard fails there again and again."""

_OVERTAKEN = {reasons.REASON_NOT_YOUR_TURN, reasons.REASON_TURN_OVER}


class Bots:
    def __init__(
        self,
        tables: Tables,
        day_answers: DayAnswers,
        queues: MoveQueues,
        tasks: Tasks,
        inbox: str,
        seeds: Seeds,
    ) -> None:
        """Answers come to this replica's own `inbox`, since it already has the game in memory."""
        self._tables = tables
        self._day_answers = day_answers
        self._queues = queues
        self._tasks = tasks
        self._inbox = inbox
        self._seeds = seeds
        self._asked_at: dict[tuple[str, int], float] = {}
        """The jobs that are out, by game and seat."""

    async def ask(self, game_id: str, game: Game, seat: Seat, level: Level, cause: str) -> None:
        """Never waits for the database, since the writer is waiting for this."""
        ticket = Ticket(game_id=game_id, seat=seat, turn=game.turn, request_id=cause)
        if game.daily:
            self._start(ticket, self._recall_or_put(ticket, game, level))
        else:
            await self._put(ticket, game, level)

    def hear(self, data: bytes) -> None:
        message = BotAnswer.FromString(data)
        self._asked_at.pop((message.ticket.game_id, message.ticket.seat), None)
        self._start(message.ticket, self._play(message))

    async def forget_overdue(self) -> None:
        """Those jobs are the sweep's now."""
        long_ago = time.monotonic() - BOT_PATIENCE.total_seconds()
        self._asked_at = {job: at for job, at in self._asked_at.items() if at > long_ago}

    async def finish(self, seconds: float) -> None:
        """Plays the answers to the jobs that are out, and to those that follow, until people are on turn."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._asked_at or self._tasks:
                    await asyncio.sleep(0.01)
                    await self.forget_overdue()

    async def _recall_or_put(self, ticket: Ticket, game: Game, level: Level) -> None:
        if known := await self._day_answers.known(game, ticket.seat):
            with self._tables.open(ticket.game_id) as table:
                await table.perform(_playing(ticket, known))
        else:
            await self._put(ticket, game, level)

    async def _put(self, ticket: Ticket, game: Game, level: Level) -> None:
        assert game.deal is not None
        game_id, seat, turn = ticket.game_id, ticket.seat, ticket.turn
        view = view_of(game.deal, seat, game.totals)
        sets_par = game.mode is Mode.PAR and seat == DAILY_SEAT  # its moves are the day's hints
        job = BotJob(
            ticket=ticket,
            position=position_of(view),
            level=LEVELS.numbers[level],
            seed=self._seeds.for_teaching(game, view)
            if sets_par
            else self._seeds.for_a_move(game_id, seat, turn),
            reply_to=self._inbox,
            explain=sets_par,
        )
        queue = self._queues.hard if level is Level.HARD else self._queues.quick
        self._asked_at[game_id, seat] = time.monotonic()
        await queue.put(f"{game_id}.{seat}.{turn}", job)

    async def _play(self, message: BotAnswer) -> None:
        ticket = message.ticket
        answer = Answer(
            advice_from(message.advice), Author(LEVELS.members[message.level], message.bot_version)
        )
        with self._tables.open(ticket.game_id) as table:
            if not table.now.version or table.now.game.daily:
                now = await table.latest()
                if now.game.daily:
                    _playing(ticket, answer)(now)
                    if answer.author.bot is not Level.HARD and clock.now() < now.at + WAIT_FOR_HARD:
                        return  # the sweep will ask again
                    answer = await self._day_answers.settled(now.game, ticket.seat, answer)
            await table.perform(_playing(ticket, answer))

    def _start(self, ticket: Ticket, move: Awaitable[None]) -> None:
        async def noting_a_refusal() -> None:
            REQUEST_ID.set(ticket.request_id)
            try:
                await move
            except RefusedError as refusal:
                if refusal.reason not in _OVERTAKEN:
                    log.error("refused a bot's move", game_id=ticket.game_id, reason=str(refusal))

        self._tasks.start(logging_failure(noting_a_refusal()))


def _playing(ticket: Ticket, answer: Answer) -> Action:
    return bot_moves(move_of(ticket.seat, ticket.turn, answer.advice.cards, answer.author))
