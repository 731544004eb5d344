"""A run's job: the views of several bots, with what they all know written once."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache

from hearts.internal.v1.bus_pb2 import RunJob
from hearts.v1 import game_pb2
from hearts_engine.game.players import Level, Style
from hearts_engine.game.state import Game
from hearts_engine.play.board import Board
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import BySeat, Seat
from hearts_wire.enums import DIRECTIONS, LEVELS, style_number
from hearts_wire.rules import rules_from, rules_message

_SORTED_DECK = tuple(DECK)


def run_job(game: Game, bots: Mapping[Seat, Level], styles: BySeat[Style | None]) -> RunJob:
    """It has no ticket, seed or subject for the answer yet."""
    deal = game.deal
    assert deal is not None
    job = RunJob(
        rules=rules_message(deal.rules),
        direction=DIRECTIONS.numbers[deal.direction],
        totals=game.totals,
        deals_played=game.deals_played,
    )
    for seat, level in bots.items():
        job.bots.add(
            seat=seat,
            level=LEVELS.numbers[level],
            style=style_number(styles[seat]),
            hand=deal.hands[seat].mask,
            given=deal.passes[seat].mask,
            received=deal.received(seat).mask,
        )
    if board := deal.board:
        job.first_leader = (board.tricks[0] if board.tricks else board.trick).leader
        job.plays = bytes([card.index for card in board.cards])
    return job


def views_in(job: RunJob) -> list[SeatView]:
    """Each is what `view_of` gives for one of the job's bots."""
    rules, direction = _rules(job.rules.SerializeToString()), DIRECTIONS.members[job.direction]
    so_far = tuple(job.totals), job.deals_played
    if not job.HasField("first_leader"):
        return [PassView(bot.seat, rules, direction, Cards(bot.hand), *so_far) for bot in job.bots]
    board = Board.after_plays(job.first_leader, rules, [_SORTED_DECK[index] for index in job.plays])
    return [
        PlayView(bot.seat, board, direction, Cards(bot.hand), Cards(bot.given), Cards(bot.received), *so_far)
        for bot in job.bots
    ]


def seed_of_move(seed_of_game: int, seat: Seat, turn: int) -> int:
    """It does not depend on where a run began, so a move is the same in any run, and alone."""
    return int.from_bytes(hashlib.blake2b(b"%d %d %d" % (seed_of_game, seat, turn), digest_size=8).digest())


@lru_cache(256)
def _rules(encoded: bytes) -> Rules:
    return rules_from(game_pb2.Rules.FromString(encoded))
