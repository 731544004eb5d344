"""A run of Easy's and Medium's moves. Each bot is shown its own seat's view, and nothing of the others'."""

import time

from hearts.internal.v1.bus_pb2 import BotAnswer, RunJob
from hearts_ai import bots
from hearts_bot import metrics
from hearts_engine.play.cards import Card
from hearts_engine.play.seat_view import PlayView, SeatView
from hearts_runtime.messaging.runs import seed_of_move, views_in
from hearts_wire.enums import LEVELS, style_from


def run(job: RunJob) -> BotAnswer:
    """Every bot's pass; or their cards, until the deal ends or the seat on turn is not in the job."""
    answer, asked = BotAnswer(ticket=job.ticket), {bot.seat: bot for bot in job.bots}

    def move(view: SeatView, turn: int) -> tuple[Card, ...]:
        seat, began = view.seat, time.perf_counter()
        level, style = LEVELS.members[asked[seat].level], style_from(asked[seat].style)
        cards = bots.choose(view, level, seed_of_move(job.seed, seat, turn), style).cards
        metrics.think_seconds(level).observe(time.perf_counter() - began)
        made = answer.moves.add(seat=seat, turn=turn, level=asked[seat].level, bot_version=bots.VERSION)
        made.advice.cards = " ".join([card.code for card in cards])
        return cards

    views, turn = views_in(job), job.ticket.turn
    playing = {view.seat: view for view in views if isinstance(view, PlayView)}
    if not playing:
        for view in views:
            move(view, turn)
        return answer
    board = playing[job.ticket.seat].board
    while not board.is_finished and (seat := board.trick.to_play) in playing:
        _, _, direction, hand, *unchanged = playing[seat]
        [card] = move(PlayView._make((seat, board, direction, hand - board.played, *unchanged)), turn)
        board, turn = board.after(card), turn + 1
    return answer
