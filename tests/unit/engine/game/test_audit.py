"""The audit holds a stored game to the card rules, and to nothing else."""

import pytest
from hypothesis import given, settings

from hearts_engine.events import (
    CardPlayed,
    DealEnded,
    Ending,
    GameCreated,
    GameEnded,
    GameStarted,
    SeedCommitted,
)
from hearts_engine.game import clock, ending, seating
from hearts_engine.game.audit import Breach, BrokenStreamError, audited
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level
from hearts_engine.play.refusal import Refusal
from tests.stories import seeds
from tests.unit.engine.game.shared_tables import busy_stream


@settings(max_examples=30)
@given(seeds)
def test_the_audit_accepts_whatever_the_rules_made(seed):
    events = busy_stream(seed)

    assert audited(events) == fold(events)


def finished_stream():
    return next(stream for stream in map(busy_stream, range(99)) if stream[-1].ending is Ending.FINISHED)


def first(kind, events):
    return next(place for place, event in enumerate(events) if isinstance(event, kind))


@pytest.mark.parametrize(
    ("kind", "in_its_place", "breach"),
    [
        (GameCreated, lambda event: [], Breach.NO_CREATION),
        (SeedCommitted, lambda event: [event, event], Breach.UNEXPECTED),
        (SeedCommitted, lambda event: [SeedCommitted(b"another")], Refusal.WRONG_SHUFFLE),
        (CardPlayed, lambda event: [event, event], Refusal.NOT_YOUR_TURN),
        (CardPlayed, lambda event: [], Refusal.NOT_YOUR_TURN),
        (DealEnded, lambda event: [DealEnded((1, 1, 1, 1))], Breach.DIFFERENT),
        (CardPlayed, lambda event: [event, GameStarted(True, True)], Breach.UNEXPECTED),
        (GameEnded, lambda event: [], Breach.MISSING),
        (GameEnded, lambda event: [GameEnded(None)], Breach.UNEXPECTED),
        (GameEnded, lambda event: [event, GameEnded(None, Ending.ABORTED)], Refusal.GAME_OVER),
    ],
)
def test_the_audit_names_an_event_that_the_rules_would_not_have_made(kind, in_its_place, breach):
    events = finished_stream()
    place = first(kind, events)
    events[place : place + 1] = in_its_place(events[place])

    with pytest.raises(BrokenStreamError) as broken:
        audited(events)
    assert broken.value.breach is breach


def test_the_highest_total_cannot_have_won():
    *events, _ = finished_stream()
    totals = fold(events).totals

    with pytest.raises(BrokenStreamError):
        audited([*events, GameEnded(totals.index(max(totals)))])


def test_a_game_stored_under_another_policy_passes(monkeypatch):
    with monkeypatch.context() as other_release:
        other_release.setattr(clock, "MISSES", 1)
        other_release.setattr(seating, "STAND_IN", Level.EASY)
        other_release.setattr(seating, "start", lambda game: [GameStarted(rated=False, clocked=False)])
        other_release.setattr(ending, "_leavers", lambda game, ending: (3, 2))
        events = finished_stream()

    game = audited(events)

    assert game.standings.leavers == (3, 2)
    assert GameStarted(rated=False, clocked=False) in events
