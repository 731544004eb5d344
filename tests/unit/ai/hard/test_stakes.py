"""What an outcome is worth in a game."""

from random import Random

import numpy as np
import pytest
from hypothesis import given

from hearts_ai.hard import playouts, stakes, state
from hearts_ai.standings import chance_of_winning
from hearts_engine.play.cards import DECK, Cards
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import PassView
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import any_rules, seeds


def chance(totals, seat=0, rules=STANDARD, deals_played=5):
    return chance_of_winning(rules, tuple(totals), deals_played, seat)


def test_a_finished_game_is_won_by_the_lowest_total():
    assert [chance((40, 39, 100, 60), seat) for seat in SEATS] == [0, 1, 0, 0]


def test_a_shared_lowest_total_plays_on_unless_the_deals_have_run_out():
    assert 0 < chance((40, 40, 100, 45), seat=3) < chance((40, 40, 100, 45)) < 0.5
    assert [chance((40, 40, 100, 45), seat, Rules(deals=5)) for seat in SEATS] == [0.5, 0.5, 0, 0]


def test_a_lead_is_worth_more_the_nearer_the_end_is():
    assert chance((10, 20, 30, 40)) < chance((60, 70, 80, 90))
    assert chance((10, 20, 30, 40), rules=Rules(deals=12)) < chance((10, 20, 30, 40), rules=Rules(deals=6))


def test_the_queen_is_better_given_to_the_leader_than_to_the_last():
    assert chance((30, 20 + 13, 45, 60)) > 1.3 * chance((30, 20, 45, 60 + 13))


@given(seeds, any_rules)
def test_a_playout_is_scored_as_the_engine_scores_it(seed, rules):
    random = Random(seed)
    totals = tuple(random.randrange(rules.target_score) for _ in SEATS)
    view = PassView(random.choice(SEATS), rules, PassDirection.LEFT, Cards(), totals)
    greedy = random.choice([None, *SEATS])
    owners = {card: random.choice(SEATS) for card in DECK}
    owners |= dict.fromkeys(rules.scoring.penalty_cards if greedy is not None else (), greedy)
    won = tuple(Cards.of(card for card in DECK if owners[card] == seat) for seat in SEATS)
    shooter = rules.scoring.shooter(won)
    result = np.zeros((1, playouts.RESULT_SIZE), np.int64)
    result[0, playouts.POINTS_TAKEN] = rules.scoring.taken(won)
    result[0, playouts.SHOOTER] = state.NOBODY if shooter is None else shooter

    after = np.add(totals, rules.scoring.points(won))
    if shooter is not None:
        after = np.add(totals, rules.scoring_with(rules.best_moon(shooter, tuple(after))).points(won))

    assert stakes.chances(view, result) == pytest.approx([chance(after, view.seat, rules, deals_played=1)])
