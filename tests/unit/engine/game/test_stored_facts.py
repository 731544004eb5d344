"""A game is what its events say, whatever today's rules would make of its cards."""

from dataclasses import replace

from hypothesis import assume, given, settings

from hearts_engine.events import DealEnded, Ending, GameEnded, PlayerLeft, Standings
from hearts_engine.game.evolve import fold
from tests.stories import dealt, seeds
from tests.unit.engine.game.shared_tables import busy_stream, under_way


def test_a_deals_points_and_moon_are_those_of_its_event():
    game = fold([DealEnded((-26, 0, 0, 0), shooter=0)], dealt())

    assert game.scores[0] == ((-26, 0, 0, 0), 0, (-26, 0, 0, 0))


def test_ranks_and_leavers_are_those_of_the_last_event():
    stored = Standings(ranks=(4, 3, 2, 1), leavers=(1,))

    assert fold([GameEnded(3, Ending.FINISHED, stored)], under_way("bo")).standings == stored


def in_format_1(event):
    match event:
        case PlayerLeft(stand_in=None):
            return replace(event, new_host=None)
        case GameEnded():
            return replace(event, standings=None)
    return event


@settings(max_examples=30)
@given(seeds)
def test_events_in_format_1_give_the_same_hosts_ranks_and_leavers(seed):
    events = busy_stream(seed, only_format_1=True)

    then, now = fold(map(in_format_1, events)), fold(events)
    assume(then.standings.ranks.count(1) < 2)  # format 1 let seats share first place
    assert then == now
