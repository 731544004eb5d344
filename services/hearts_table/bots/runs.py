"""Which bots a run is asked of, and the command that its answer makes."""

from hearts.internal.v1.bus_pb2 import BotAnswer, RunJob
from hearts_engine.commands import BotMove, BotRun
from hearts_engine.game.players import Author, Level
from hearts_engine.play.cards import parse_cards
from hearts_runtime.messaging.runs import run_job
from hearts_table.bots.seeds import Seeds
from hearts_table.bots.styles import styles_at
from hearts_table.games.live_game import BotTurn
from hearts_wire.enums import LEVELS


def job_for(turns: list[BotTurn], seeds: Seeds) -> RunJob:
    """Takes what one game wants at one turn: a card, which any bot but Hard may follow, or some passes."""
    game_id, game, _, _, request_id, _ = turns[-1]
    assert game.deal is not None
    bots = {turn.seat: turn.level for turn in turns}
    first = min(bots)
    if game.deal.board:
        bots = {seat: bot for seat, (_, bot) in enumerate(game.occupants) if bot and bot is not Level.HARD}
    job = run_job(game, bots, styles_at(game))
    job.seed, ticket = seeds.for_a_game(game_id), job.ticket
    ticket.game_id, ticket.seat, ticket.turn, ticket.request_id = game_id, first, game.turn, request_id
    return job


def run_in(answer: BotAnswer) -> BotRun:
    return BotRun(tuple(map(_move_from, answer.moves)))


def _move_from(move: BotAnswer.Move) -> BotMove:
    author = Author(LEVELS.members[move.level], move.bot_version)
    return BotMove(move.seat, move.turn, parse_cards(move.advice.cards), author)
