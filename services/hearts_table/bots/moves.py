"""The table's side of the bots' moves: asking for them, and playing the answers.

Easy and Medium are asked for a run of moves, which is stored in one append. Hard is asked for one at a time.
Each step has a queue that drops what it has no room for. The sweep asks again for a move that does not come.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import structlog

from hearts.internal.v1.bus_pb2 import BotAnswer, BotJob, RunJob, Ticket
from hearts.v1 import errors_pb2 as reasons
from hearts_engine.commands import BotMove
from hearts_engine.game.players import Level
from hearts_runtime import clock
from hearts_runtime.messaging.jobs import JobQueue, MoveQueues
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.telemetry.logs import REQUEST_ID
from hearts_table.bots.advice import answer_from
from hearts_table.bots.runs import job_for, run_in
from hearts_table.bots.seeds import Seeds
from hearts_table.bots.shares import Shares
from hearts_table.bots.styles import styles_at
from hearts_table.games.live_game import BotTurn
from hearts_table.games.registry import Games
from hearts_table.store.game_append import BOT_PATIENCE
from hearts_table.tournaments.answers import WAIT_FOR_HARD, SharedAnswers, sets_par, shares_answers
from hearts_wire.enums import LEVELS, style_number
from hearts_wire.positions import position_of

log = structlog.get_logger()

MAX_WAITING = 20_000
MOVES_AT_ONCE = 1_000

_OVERTAKEN = {reasons.REASON_NOT_YOUR_TURN, reasons.REASON_TURN_OVER, reasons.REASON_GAME_OVER}


class BotMoves:
    def __init__(
        self,
        turns: LossyQueue[BotTurn],
        games: Games,
        shared_answers: SharedAnswers,
        jobs: MoveQueues,
        inbox: str,
        seeds: Seeds,
    ) -> None:
        """Answers come to this replica's own `inbox`, since it already has the game in memory."""
        self._turns = turns
        self._turns_to_look_up: LossyQueue[BotTurn] = LossyQueue("shared answers", MAX_WAITING)
        self._hard_shares = Shares()
        self._hard_turns: LossyQueue[BotTurn] = LossyQueue("Hard's turns", MAX_WAITING)
        self._answers: LossyQueue[BotAnswer] = LossyQueue("bots' answers", MAX_WAITING)
        self._games = games
        self._shared_answers = shared_answers
        self._jobs = jobs
        self._inbox = inbox
        self._seeds = seeds
        self._asked_at: dict[tuple[str, int], float] = {}
        """The jobs that are out, by game and seat."""

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._turns.deliver_batches(self._ask))
            tasks.create_task(self._turns_to_look_up.deliver(self._play_known_or_ask, MOVES_AT_ONCE))
            tasks.create_task(self._hard_turns.deliver_batches(self._send_to_hard))
            tasks.create_task(self._answers.deliver(self._play, MOVES_AT_ONCE))

    def hear(self, data: bytes) -> None:
        answer = BotAnswer.FromString(data)
        self._asked_at.pop((answer.ticket.game_id, answer.ticket.seat), None)
        self._answers.put(answer)
        self._let_out(self._hard_shares.answered(answer.ticket.game_id, answer.ticket.seat))

    async def forget_overdue(self) -> None:
        """Those jobs are the sweep's now."""
        long_ago = time.monotonic() - BOT_PATIENCE.total_seconds()
        self._asked_at = {job: at for job, at in self._asked_at.items() if at > long_ago}
        self._let_out(self._hard_shares.forget_lost())

    async def finish(self, seconds: float) -> None:
        """Plays the answers to the jobs that are out, and to those that follow, until people are on turn."""
        queues = (self._turns, self._turns_to_look_up, self._hard_turns, self._answers)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._asked_at or self._games.tasks or any(queue.is_busy for queue in queues):
                    await asyncio.sleep(0.01)
                    await self.forget_overdue()

    async def _ask(self, turns: list[BotTurn]) -> None:
        runs: dict[tuple[str, int], list[BotTurn]] = {}
        for turn in turns:
            if shares_answers(turn.game):
                self._turns_to_look_up.put(turn)
            elif turn.level is Level.HARD:
                self._ask_hard(turn)
            else:
                runs.setdefault((turn.game_id, turn.game.turn), []).append(turn)
        for together in runs.values():
            await self._put(self._jobs.quick, job_for(together, self._seeds), together[-1].waited)

    async def _play_known_or_ask(self, turn: BotTurn) -> None:
        known = await self._shared_answers.known(turn.game, turn.seat)
        if known:
            with _logging_a_refusal(turn.game_id, turn.request_id), self._games.open(turn.game_id) as live:
                await live.perform(BotMove(turn.seat, turn.game.turn, known.advice.cards, known.author))
        elif turn.level is Level.HARD:
            self._ask_hard(turn)
        else:
            await self._put(self._jobs.quick, job_for([turn], self._seeds), turn.waited)

    def _ask_hard(self, turn: BotTurn) -> None:
        """Only Hard takes long enough for one player's games to hold up another's."""
        self._let_out(self._hard_shares.ask(turn))

    def _let_out(self, hard_turns: list[BotTurn]) -> None:
        for turn in hard_turns:
            self._hard_turns.put(turn)

    async def _send_to_hard(self, turns: list[BotTurn]) -> None:
        seeds = self._seeds
        for game_id, game, seat, level, request_id, waited in turns:
            view, teaches = game.view_of(seat), sets_par(game, seat)
            job = BotJob(
                ticket=Ticket(game_id=game_id, seat=seat, turn=game.turn, request_id=request_id),
                position=position_of(view),
                level=LEVELS.numbers[level],
                style=style_number(styles_at(game)[seat]),
                seed=seeds.for_teaching(game, view)
                if teaches
                else seeds.for_a_move(game_id, seat, game.turn),
                explain=teaches,
            )
            await self._put(self._jobs.hard, job, waited)

    async def _put(self, queue: JobQueue, job: BotJob | RunJob, waited: float) -> None:
        game_id, seat, turn = job.ticket.game_id, job.ticket.seat, job.ticket.turn
        job.reply_to = self._inbox
        self._asked_at[game_id, seat] = time.monotonic()
        await queue.put(f"{game_id}.{seat}.{turn}", job, waited=waited)

    async def _play(self, answer: BotAnswer) -> None:
        game_id = answer.ticket.game_id
        with _logging_a_refusal(game_id, answer.ticket.request_id), self._games.open(game_id) as live:
            now = (
                live.now if live.now.version and not shares_answers(live.now.game) else await live.catch_up()
            )
            if not shares_answers(now.game):
                await live.perform(run_in(answer))
                return
            move = answer.moves[0]  # the rest of a run may have answers that stand already
            if move.seat not in now.game.waiting_for_bots:
                return  # another answer came first
            is_stand_in = LEVELS.members[move.level] is not now.game.occupants[move.seat].bot
            if is_stand_in and clock.now() < now.at + WAIT_FOR_HARD:
                return  # the sweep will ask again
            first = await self._shared_answers.settled(now.game, move.seat, move.turn, answer_from(move))
            await live.perform(BotMove(move.seat, move.turn, first.advice.cards, first.author))


@contextmanager
def _logging_a_refusal(game_id: str, request_id: str) -> Iterator[None]:
    REQUEST_ID.set(request_id)
    try:
        yield
    except RefusedError as refusal:
        if refusal.reason not in _OVERTAKEN:
            log.error("refused a bot's move", game_id=game_id, reason=str(refusal))
