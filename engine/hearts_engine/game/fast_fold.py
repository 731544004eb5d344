"""Fast code: the same as `fold`, for a caller that wants only the end of a long stream."""

from collections.abc import Iterable
from itertools import groupby
from typing import cast

from hearts_engine.events import CardPlayed, Event
from hearts_engine.game.evolve import fold
from hearts_engine.game.evolve_table import required
from hearts_engine.game.state import NO_GAME, UNTIMED, Game
from hearts_engine.play.board import Board
from hearts_engine.play.cards import Cards


def fast_fold(stream: Iterable[Event]) -> Game:
    game = NO_GAME
    for kind, events in groupby(stream, type):
        run = list(events)
        game = _after_cards(game, cast("list[CardPlayed]", run)) if kind is CardPlayed else fold(run, game)
    return game


def _after_cards(game: Game, run: list[CardPlayed]) -> Game:
    deal = required(game.deal)
    board = required(deal.board)
    if len(run) < len(board.tricks) or _changes_the_table(game, run):
        return fold(run, game)
    masks = [hand.mask for hand in deal.hands]
    for played in run:
        masks[played.seat] &= ~played.card.bit
    opener = (*board.tricks, board.trick)[0].leader
    board = Board.after_plays(opener, board.rules, board.cards + [played.card for played in run])
    deal = deal._replace(hands=tuple(map(Cards, masks)), board=board)
    return game.after_cards(len(run), deal, game.table, UNTIMED)


def _changes_the_table(game: Game, run: list[CardPlayed]) -> bool:
    """A shared table counts the moves that bots make for people, and the turns that people miss."""
    if game.table is None:
        return False
    seats_played_by_bots = {played.seat for played in run if played.author.bot}
    return any(game.table.misses) or any(game.occupants[seat].player_id for seat in seats_played_by_bots)
