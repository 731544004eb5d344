"""The matchpoint rule, and the fast version that scores everyone at once."""

from collections import Counter
from datetime import date, timedelta
from random import Random

import numpy as np
import pytest

from hearts_engine.game.setup import TournamentKind
from hearts_scoring.fast_matchpoints import matchpoints_of, percentages_of
from hearts_scoring.matchpoints import Spread, percent, possible_matchpoints
from hearts_scoring.scorecard import NOT_ENTERED, places_of, written

POINTS = [None, -36, -10, 0, 0, 0, 1, 4, 13, 26]


def on_a_deal(everyone):
    spread = Spread(Counter(points for points in everyone if points is not None))
    return [0 if points is None else spread.matchpoints(points, len(everyone)) for points in everyone]


def over_a_tournament(entrants):
    return [sum(earned) for earned in zip(*map(on_a_deal, zip(*entrants, strict=True)), strict=True)]


def as_array(cards):
    return np.array([list(card) for card in cards], np.uint8)


def test_each_entrant_who_took_more_or_did_not_finish_is_worth_one_and_each_equal_a_half():
    assert on_a_deal([0, 4, 4, 4, 13, None, None]) == [6, 4, 4, 4, 2, 0, 0]


def test_a_percentage_has_two_decimals_and_a_lone_entrant_has_half():
    assert percent(4, possible_matchpoints(deals=2, entrants=4)) == 66.67
    assert percent(0, possible_matchpoints(deals=2, entrants=1)) == 50


@pytest.mark.parametrize("seed", range(30))
def test_the_fast_version_gives_everyone_the_matchpoints_of_the_rule(seed):
    chance = Random(seed)
    deals = chance.randint(1, 32)
    entrants = [chance.choices(POINTS, k=deals) for _ in range(chance.choice([1, 2, 7, 300]))]

    assert matchpoints_of(as_array(map(written, entrants))).tolist() == over_a_tournament(entrants)


@pytest.mark.parametrize("seed", range(30))
def test_a_season_sums_the_percentages_of_each_tournament_that_had_rivals(seed):
    chance = Random(seed)
    deals, players = chance.choice([1, 8]), range(chance.choice([1, 3, 17]))
    cards, percentages = [b"" for _ in players], [[] for _ in players]
    for _ in range(10):
        entrants = {player: chance.choices(POINTS, k=deals) for player in players if chance.random() < 0.6}
        for player in players:
            cards[player] += written(entrants[player]) if player in entrants else bytes([NOT_ENTERED] * deals)
        if len(entrants) > 1:
            for player, earned in zip(entrants, over_a_tournament(entrants.values()), strict=True):
                percentages[player].append(percent(earned, possible_matchpoints(deals, len(entrants))))

    hundredths, tournaments = percentages_of(as_array(cards), deals)

    assert hundredths.tolist() == [round(100 * sum(own)) for own in percentages]
    assert tournaments.tolist() == [len(own) for own in percentages]


@pytest.mark.parametrize(("kind", "days_apart"), [(TournamentKind.DAILY, 1), (TournamentKind.WEEKLY, 7)])
def test_every_day_and_week_has_a_place_of_its_own_on_its_seasons_cards(kind, days_apart):
    days = [date(2024, 1, 1) + timedelta(days) for days in range(0, 3000, days_apart)]

    places = [places_of("", kind, day)[-1] for day in days]

    assert len(set(places)) == len(days)
    assert all(0 <= place.earlier < place.tournaments for place in places)
    assert len({(place.sheet, place.tournaments) for place in places}) == len({each.sheet for each in places})
