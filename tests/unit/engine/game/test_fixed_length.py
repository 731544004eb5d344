"""A game of a fixed number of deals."""

from dataclasses import replace
from random import Random

import pytest

from hearts_engine.commands import CreateGame
from hearts_engine.events import DealStarted, Ending, GameEnded, SeedCommitted, Standings
from hearts_engine.game.audit import audited
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import fold
from hearts_engine.game.seating import is_friendly
from hearts_engine.game.state import NO_GAME, Game
from hearts_engine.play.rules import Rules
from tests.stories import any_move


def played_out(rules, seed=0):
    chance = Random(seed)
    events = decide(NO_GAME, CreateGame(rules, first_seed=chance.randbytes(8)), seed=chance.randbytes(8))
    game = fold(events)
    while not game.ending:
        events += (latest := decide(game, any_move(game, chance), seed=chance.randbytes(8)))
        game = fold(latest, game)
    return game, events


def test_the_target_is_ignored_and_no_seed_is_promised_for_a_deal_that_never_comes():
    game, events = played_out(Rules(target_score=1, deals=3))
    kinds = list(map(type, events))

    assert (game.deal_count, len(game.scored), game.ending) == (3, 3, Ending.FINISHED)
    assert (kinds.count(SeedCommitted), kinds.count(DealStarted)) == (3, 3)


def test_a_shared_lowest_total_is_a_tie_and_no_deal_is_added():
    games = (played_out(Rules(deals=1), seed) for seed in range(99))
    game, events = next((game, events) for game, events in games if game.totals.count(min(game.totals)) == 2)

    assert (game.winner, sorted(game.standings.ranks)[:3]) == (None, [1, 1, 3])
    assert audited(events) == game


def test_the_audit_accepts_a_tie_behind_a_leaver():
    games = (played_out(Rules(deals=1), seed) for seed in range(999))
    game, events = next(each for each in games if (low := sorted(each[0].totals))[0] < low[1] == low[2])
    leaver = game.totals.index(min(game.totals))

    assert audited([*events[:-1], GameEnded(None, standings=Standings(leavers=(leaver,)))]).winner is None


@pytest.mark.parametrize(("deals", "friendly"), [(4, True), (5, False)])
def test_its_length_and_not_its_target_says_whether_it_is_too_short_to_rate(deals, friendly):
    for target in (1, 100):
        assert is_friendly(Game(replace(Rules(target), deals=deals))) is friendly
