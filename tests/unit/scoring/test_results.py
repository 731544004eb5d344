from datetime import date
from itertools import product
from uuid import UUID, uuid4

import pytest

from hearts.v1.scoring_service_pb2 import DailyResult
from hearts_locales import Language
from hearts_scoring.cursor import MOST_OWED, Cursor
from hearts_scoring.rated_seats import RatedSeat
from hearts_scoring.rating_model import NEWCOMER, Rating, after_game, after_meeting
from hearts_scoring.results import scored
from hearts_scoring.sharing import share_line
from tests.integration.scoring.archive import NOON, against_bots, attempt, between, lobby, rated

ADA, BEN, CEM = (str(uuid4()) for _ in range(3))


def result_of(story):
    return scored(1, story.id, story.events, NOON).result


def won_by_the_first_seat(begin):
    return next(story for seed in range(100) if (story := begin(seed).played()).game.winner == 0)


@pytest.mark.parametrize(
    ("begin", "won", "assisted"),
    [
        (lambda seed: against_bots(ADA, seed), True, False),
        (lambda seed: against_bots(ADA, seed).hinted(), False, True),
        (lambda seed: against_bots(ADA, seed).played(programs=[0]), False, False),
        (lambda seed: attempt(ADA, seed=seed), False, False),
    ],
)
def test_the_winner_ranks_first_but_has_no_win_with_a_hint_or_a_program_or_in_a_daily(begin, won, assisted):
    winner = result_of(won_by_the_first_seat(begin)).seats[0]

    assert (winner.rank, winner.won, winner.assisted) == (1, won, assisted)


def test_when_a_leaver_has_the_lowest_total_one_other_seat_wins_and_ranks_first():
    stories = [between(ADA, BEN, seed=seed).left_by(0).played() for seed in range(150)]
    lowest = [story for story in stories if story.points == min(story.game.totals)]
    assert any(story.game.totals.count(min(story.game.totals[1:])) > 1 for story in lowest), "one has a tie"

    for story in lowest:
        seats, winner = result_of(story).seats, story.game.winner
        assert (seats[0].rank, seats[0].won, seats[0].left, seats[0].bot_level) == (4, False, True, 0)
        assert [(seat.rank == 1, seat.won) for seat in seats] == [(each == winner,) * 2 for each in range(4)]
        assert seats[winner].total == min(story.game.totals[1:])


def rated_seats_in(story):
    return {each.player_id: each for each in scored(1, story.id, story.events, NOON).rated_seats}


def test_nobody_is_rated_unless_two_people_really_played():
    assert rated_seats_in(rated(ADA, BEN).left_by(1).played()) == {}
    assert rated_seats_in(rated(ADA, BEN).played(programs=[1])) == {}

    rated_seats = rated_seats_in(rated(ADA, BEN, CEM).left_by(2).played())

    assert {person: each.can_be_beaten for person, each in rated_seats.items()} == {
        ADA: True,
        BEN: True,
        CEM: False,
    }


def test_one_who_leaves_after_a_deal_is_rated_but_is_worth_nothing_to_the_others():
    rated_seats = rated_seats_in(rated(ADA, BEN).played(lambda game: game.scored).left_by(1).played())

    assert (rated_seats[ADA].can_be_beaten, rated_seats[BEN].can_be_beaten) == (True, False)


def test_a_program_is_not_rated_and_handing_a_seat_to_one_is_leaving_it():
    assert set(rated_seats_in(rated(ADA, BEN, CEM).played(programs=[2]))) == {ADA, BEN}

    rated_seats = rated_seats_in(rated(ADA, BEN).played(lambda game: game.scored).played(programs=[0]))

    assert (rated_seats[ADA].has_left, rated_seats[ADA].rank > rated_seats[BEN].rank) == (True, True)


def test_leaving_never_raises_a_shown_rating():
    others = [RatedSeat(BEN, 1, 1, False, True), RatedSeat(CEM, 2, 4, True, True)]
    some = [NEWCOMER, Rating(40, 2, 50), Rating(10, 8, 2)]
    for own, ben, cem in product(some, repeat=3):
        after = after_meeting(RatedSeat(ADA, 0, 3, True, True), others, {ADA: own, BEN: ben, CEM: cem})

        assert after.hundredths <= own.hundredths


def test_an_abandoned_game_is_ranked_by_the_order_of_leaving():
    result = result_of(between(ADA, BEN, CEM).left_by(1, 2, 0))

    assert [seat.rank for seat in result.seats] == [2, 4, 3, 1]


def test_giving_up_against_bots_is_leaving():
    assert [(seat.rank, seat.left) for seat in result_of(against_bots(ADA).left_by(0)).seats][:2] == [
        (4, True),
        (1, False),
    ]


@pytest.mark.parametrize("story", [between(ADA, BEN).aborted(), lobby(ADA, BEN).left_by(0, 1)])
def test_a_game_that_was_aborted_or_never_started_ranks_nobody(story):
    assert (result_of(story).rated, {seat.rank for seat in result_of(story).seats}) == (False, {0})


def test_ratings_are_what_they_have_always_been():
    """If an upgrade of openskill fails this, it would also make a rebuild change everyone's rating."""
    skills = after_game([NEWCOMER, Rating(30, 4, 9), Rating(20, 6, 3), NEWCOMER], [1, 2, 2, 4])

    assert [(round(mu, 9), round(sigma, 9), games) for mu, sigma, games in skills] == [
        (28.253576135, 8.227144731, 1),
        (29.729204094, 3.986556979, 10),
        (20.18761638, 5.949789527, 4),
        (22.559480196, 8.099004432, 1),
    ]


@pytest.mark.parametrize(
    ("result", "line"),
    [
        (DailyResult(points=1, to_par=-3), "1 point, 3 under par"),
        (DailyResult(points=0, to_par=0, assisted=True), "0 points, at par (assisted)"),
        (DailyResult(points=9, to_par=5, practice=True, late=True), "9 points, 5 over par (practice)"),
        (DailyResult(points=9, assisted=True, late=True), "9 points (assisted, after the cut-off)"),
    ],
)
def test_the_line_to_share_gives_the_score_and_why_it_does_not_count(result, line):
    assert share_line(date(2031, 3, 10), result, Language.ENGLISH) == f"Hearts daily 2031-03-10: {line}"


def test_a_cursor_waits_rather_than_forget_a_game_that_it_owes():
    game = UUID(int=1)
    full = Cursor().after(MOST_OWED + 1, game)

    assert Cursor.parse(full.text) == full
    assert full.after(MOST_OWED + 3, game) is None
    assert len(full.after(7, game).after(MOST_OWED + 3, game).owed) == MOST_OWED
