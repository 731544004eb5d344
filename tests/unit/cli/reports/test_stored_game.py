"""A game on the server is shown with the server's points, even where today's rules would give others."""

import pytest

from hearts.v1.table_service_pb2 import ReplayGameResponse, ReviewGameResponse
from hearts_cli.reports.games.replay_page import ReplayPage
from hearts_cli.reports.games.review_page import ReviewPage
from hearts_cli.reports.games.stored_game import replay_of
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import Shuffle
from hearts_locales import Language
from tests.unit.cli.drawing import drawn

SHUFFLE = Shuffle(bytes(32), (b"",) * 4)


def stored_deal(number, **fields):
    """Everyone plays their lowest legal card, and the server gave every trick 7 points."""
    deal = Deal.start(Rules(passing=False), PassDirection.NONE, SHUFFLE.hands)
    while deal.waiting_for:
        [seat] = deal.waiting_for
        deal = deal.after_play(seat, min(deal.options(seat).legal))
    return {
        "number": number,
        "direction": "PASS_DIRECTION_NONE",
        "hands": [{"cards": [card.code for card in hand]} for hand in deal.dealt],
        "tricks": [
            {
                "leader": trick.leader,
                "cards": [card.code for card in trick.cards],
                "winner": trick.winner,
                "points": 7,
            }
            for trick in deal.board.tricks
        ],
        "shuffle": {"seed": SHUFFLE.seed, "seed_hash": SHUFFLE.seed_hash, "entropy": SHUFFLE.entropy},
    } | fields


@pytest.fixture
def stored():
    """By today's rules this game would have ended with its first deal."""
    game = {
        "rules": {"target_score": 1, "passing": False},
        "occupants": [{"display_name": name} for name in ("Ada", "Hops", "Pip", "Shelly")],
        "totals": [51, 2, 53, 54],
        "outcome": {"ending": "ENDING_FINISHED", "winner": 1},
    }
    deals = [
        stored_deal(1, score={"points": [1, 2, 3, 4]}),
        stored_deal(2, score={"points": [50, 0, 50, 50], "moon_seat": 1}),
    ]
    return ReplayGameResponse(game=game, deals=deals)


def test_the_json_has_the_stored_points_totals_and_winner(stored):
    described = replay_of(stored, Language.ENGLISH).as_json(legal=False, position=False)

    assert [deal["points"] for deal in described["deals"]] == [(1, 2, 3, 4), (50, 0, 50, 50)]
    assert (described["totals"], described["winner"], described["proved"]) == ((51, 2, 53, 54), 1, True)


def test_the_page_has_the_stored_moon_and_the_points_of_each_trick(stored):
    game = replay_of(stored, Language.ENGLISH)
    page = drawn(ReplayPage(game, 1, Language.ENGLISH, legal=False, position=False), width=120)

    assert (page.count("takes it +7"), page.count("shot the moon")) == (26, 1)
    assert "Hops shot the moon!" in page
    assert "Hops wins with 2." in page


def test_wound_back_it_has_the_points_that_had_been_stored_by_then(stored):
    game = replay_of(stored, Language.ENGLISH).after(52 + 9)

    assert (game.totals, game.winner) == ((1, 2, 3, 4), None)
    assert (sum(game.deals[1].points), game.deals[1].moon_seat) == (14, None)


def test_a_daily_names_no_winner(stored):
    stored.game.daily.day.date = "2026-03-01"
    assert replay_of(stored, Language.ENGLISH).winner is None


def test_its_shuffles_are_still_checked(stored):
    stored.deals[1].shuffle.seed_hash = bytes(32)

    fault = replay_of(stored, Language.ENGLISH)

    assert (fault.code, fault.deal) == ("WRONG_SHUFFLE", 2)


def test_a_tournaments_deal_has_its_number_there_in_a_replay_and_in_a_review(stored):
    del stored.deals[1]
    stored.game.tournament.deal, stored.game.tournament.deal_count = 3, 4
    game = replay_of(stored, Language.ENGLISH)
    mistake = {"deal": 1, "trick": 2, "mistake": True}
    review = ReviewGameResponse(decisions=[mistake, mistake | {"trick": 3}], mistakes=[mistake])

    replayed = drawn(ReplayPage(game, 1, Language.ENGLISH, legal=False, position=False))
    reviewed = drawn(ReviewPage(review, game, game.names, "Hops", Language.ENGLISH))

    assert "Deal 3 of 4" in replayed
    assert "Deal 3, trick 2" in reviewed
    assert "Deal 1" not in replayed + reviewed
