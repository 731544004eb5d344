"""Builders for games that people share."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from hearts_engine.commands import (
    AddEntropy,
    Join,
    Leave,
    MovePlayer,
    NotePresence,
    RemovePlayer,
    Say,
    StartDeal,
    StartGame,
)
from hearts_engine.events import GameCreated, SeedCommitted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Author, Level, Mode, Occupant, Phrase
from hearts_engine.game.setup import Lobby, SharedTable
from hearts_engine.game.state import Phase
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import PassDirection
from tests.stories import ONE_SUIT_EACH, after, any_move, any_move_by

NOW = datetime(2030, 1, 1, tzinfo=UTC)
HOSTED = Lobby(host=0)
BOT, TIMEOUT = Author(Level.MEDIUM, "1"), Author(Level.MEDIUM, "1", timed_out=True)


def creation(lobby=HOSTED, hints=False, turn_time=timedelta(seconds=30), target=30, late_seats=False):
    seats = (Occupant("ada"), *[Occupant()] * 3)
    return GameCreated(
        Rules(target),
        Mode.ONLINE,
        seats,
        hints,
        table=SharedTable(Level.EASY, turn_time, lobby, late_seats=late_seats),
    )


def lobby_with(*guests, **terms):
    return after(fold([creation(**terms)]), *map(Join, guests), at=NOW)


def under_way(*guests, **terms):
    start = StartGame(0), StartDeal(PassDirection.LEFT, ONE_SUIT_EACH)
    return after(lobby_with(*guests, **terms), *start, at=NOW)


def after_moves(game, seat, *authors):
    """The seat's next moves are made by these, and everyone else's in good time."""
    chance = Random(1)
    for author in authors:
        while seat not in game.waiting_for:
            move = any_move(game, chance)
            game = after(game, replace(move, author=BOT) if game.occupants[move.seat].bot else move)
        game = after(game, replace(any_move_by(seat, game, chance), author=author))
    return game


def busy_stream(seed, only_format_1=False):
    """A whole game in which people come, go, are moved and removed, run out of time and add randomness."""
    chance, events = Random(seed), [creation(late_seats=not only_format_1)]
    game = fold(events)
    while not game.ending:
        seat = chance.choice(game.playing)
        if game.next_shuffle is None:
            decision = [SeedCommitted(chance.randbytes(32))]
        elif game.phase is Phase.DEALING:
            decision = decide(
                game, StartDeal(game.next_direction, game.next_shuffle.hands, game.next_shuffle)
            )
        elif game.lobby or chance.random() < 0.1:
            person = chance.choice(["ada", "bo", "cem", "deniz", "ece"])
            commands = [Join(person, by_invite=True)] * 8
            commands += [Leave(seat), StartGame(seat), AddEntropy(seat, game.next_shuffle.seed_hash, b"x")]
            if not only_format_1:
                commands += [NotePresence(person, away=chance.random() < 0.3), Say(seat, Phrase.OOPS)]
                commands += [MovePlayer(seat, person, chance.randrange(4)), RemovePlayer(seat, person)]
            decision = decide(game, chance.choice(commands), NOW)
        else:
            move = any_move(game, chance)
            author = BOT if game.occupants[move.seat].bot else chance.choice([TIMEOUT, *[Author()] * 9])
            decision = decide(game, replace(move, author=author))
        if not isinstance(decision, Refusal):
            events, game = events + decision, fold(decision, game)
    return events
