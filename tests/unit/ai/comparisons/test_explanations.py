"""A comparison speaks of what the loss is about, and nothing teaches a moon that would lose the game."""

import pytest

from hearts_ai.comparisons import Tried, compare
from hearts_ai.reasons import advice_for
from hearts_engine.advice import Advice, Reason
from hearts_engine.play.cards import Cards, parse_cards
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import PassView
from hearts_engine.play.seats import PassDirection
from hearts_locales import Language
from hearts_text.advice import comparison
from tests.stories import position
from tests.unit.ai.comparisons.pairs import Outlook

MOON_WINS, MOON_LOSES = (20, 55, 80, 50), (55, 20, 80, 50)
"""For seat 0."""
ON_ITS_WAY = "2C 3C 4C 5C  6C AC 2H 7C", "4H AH KH QH JH AS KS AD KD 2D 8C"


def on_its_way(totals):
    return position(*ON_ITS_WAY, totals)


def passing(hand, totals=None):
    return PassView(
        seat=0, rules=STANDARD, direction=PassDirection.LEFT, hand=Cards.parse(hand), totals=totals
    )


def strong_hand(totals):
    return passing("AH KH QH JH 4H AS KS AD KD 2D AC 3C 8C", totals)


def compared(view, played, worse, better, sounder):
    return compare(view, Tried(parse_cards(played), worse), Tried(parse_cards(better), sounder))


def said(view, played, worse, better, sounder):
    _, parts, figure = compared(view, played, worse, better, sounder)
    advice = Advice(parse_cards(better), parts[0].reason, parts)
    return comparison(advice, parse_cards(played), figure, "ABCD", Language.ENGLISH)


@pytest.mark.parametrize(
    ("view_at", "cards", "chance"),
    [(on_its_way, "AH", 0.9), (on_its_way, "AD", 0.9), (strong_hand, "2D 3C 8C", 0.5)],
)
def test_a_hint_speaks_for_a_moon_only_if_that_does_not_lose_the_game(view_at, cards, chance):
    def code(totals):
        advice = advice_for(view_at(totals), parse_cards(cards), lambda _: Outlook(own_moon=chance))
        return advice.reason.code

    assert "MOON" in code(MOON_WINS)
    assert "MOON" not in code(MOON_LOSES)


@pytest.mark.parametrize(
    ("view_at", "played", "better", "code"),
    [
        (on_its_way, "4H", "AH", "AVOIDS_LOSING_MOON"),
        (strong_hand, "AH KH AS", "2D 3C 8C", "PASS_AVOIDS_LOSING_MOON"),
    ],
)
def test_giving_up_a_moon_that_would_lose_the_game_is_no_mistake(view_at, played, better, code):
    moves = played, Outlook(hearts=6, win=0.02), better, Outlook(1, hearts=11, own_moon=0.8, win=0.01)
    assert compared(view_at(MOON_WINS), *moves).kind == "MISSED_MOON"
    assert compared(view_at(MOON_LOSES), *moves) == (None, (Advice((), Reason(code, seat=1)),), None)


def test_a_figure_about_the_seats_own_queen_comes_after_words_about_her():
    view = position("2C 3C 4C 5C  6C AC 2H 7C", "QS 3H KH 2D 3D 4D 5D 6D 8C 9C TC")
    assert said(view, "3H", Outlook(0.02, queen=0.9), "KH", Outlook(0.7, queen=0.2, hearts_now=2.6)) == (
        "Your three of hearts leaves you the king of hearts, which may win a later trick and strand you with"
        " your own queen of spades. The king of hearts would take points now, about 3 on average, but leave"
        " you the safer three of hearts for later. That cuts your risk of the queen's 13 points from 90% to"
        " 20%."
    )


def test_a_lead_is_faulted_for_whom_it_may_give_points_to():
    view = position("2C 3C 4C 5C  6C AC 2H 7C", "AD 3D 8D 4H 5H 6H 2S 3S 4S 5S 6S", (70, 60, 98, 50))
    assert said(view, "3D", Outlook(0.01, win=0.03), "AD", Outlook(1, win=0.23)) == (
        "Your three of diamonds may let C win this trick, and a few points take C to 100 while your total is"
        " not the lowest. The ace of diamonds would start a trick that C can't win. That raises your chance"
        " of winning the game from 3% to 23%."
    )


def test_a_loss_that_is_spread_over_several_risks_is_quoted_in_points():
    view = passing("2C TC 9C 8C 3D 7D 9D 4S 9S JS 4H 6H 8H")
    worse, sounder = (
        Outlook(queen=0.16, hearts=3, other_moon=0.1),
        Outlook(queen=0.11, hearts=2.4, other_moon=0.06),
    )
    assert said(view, "JS 9C 8C", worse, "TC 9C 8C", sounder).endswith(
        " In all, that saves you about 2 points on average."
    )


def test_a_losing_moon_does_not_excuse_a_card_that_takes_more_points_anyway():
    moves = "4H", Outlook(queen=0.86, own_moon=0.04), "AH", Outlook(1, queen=0.47, own_moon=0.24)
    assert compared(on_its_way(MOON_LOSES), *moves).figure == ("QUEEN_CHANCE", 0.86, 0.47)
