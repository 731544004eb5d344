from hearts_engine.advice import Advice, Reason
from hearts_engine.commands import GiveHint
from hearts_engine.game.decide import decide
from hearts_engine.game.players import Author, Level
from hearts_engine.play.cards import parse_cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import SEATS, PassDirection
from tests.stories import MOON, after, after_plays, dealt, passing

HOPS = Author(Level.HARD, "3")


def with_hints(**details):
    """Each seat holds one suit: seat 0 the clubs, seat 1 the diamonds."""
    return dealt(**details)._replace(hints_allowed=True)


def hint(game, seat, cards):
    return GiveHint(seat, game.turn, Advice(parse_cards(cards), Reason("ONLY_CARD")), HOPS)


def test_a_hint_marks_its_seat_for_good_and_moves_nothing():
    game = with_hints()

    hinted = after(game, hint(game, 0, "2C"))

    assert hinted._replace(hints=game.hints) == game
    assert [after_plays(hinted, MOON).is_assisted(seat) for seat in SEATS] == [True, False, False, False]


def test_a_turn_keeps_its_first_advice():
    game = after_plays(with_hints(), "2C")
    first = hint(game, 1, "2D")

    assert after(game, first, hint(game, 1, "AD")).hint_this_turn(1).advice == first.advice


def test_the_next_turn_gets_new_advice():
    game = with_hints()
    game = after_plays(after(game, hint(game, 0, "2C")), "2C 2D 2S 2H")

    assert after(game, hint(game, 0, "9C")).hint_this_turn(0).advice.cards == parse_cards("9C")


def test_a_table_allows_no_hints_unless_it_was_made_to():
    assert decide(dealt(), hint(dealt(), 0, "2C")) is Refusal.HINTS_NOT_ALLOWED


def test_a_hint_is_for_a_seat_that_the_game_waits_for():
    game, exchange = with_hints(), with_hints(direction=PassDirection.LEFT)
    ended = after_plays(with_hints(rules=Rules(target_score=1)), MOON)

    assert decide(game, hint(game, 1, "2D")) is Refusal.NOT_YOUR_TURN
    assert decide(after_plays(game, "2C"), hint(game, 0, "2C")) is Refusal.TURN_OVER
    assert decide(ended, hint(ended, 0, "2C")) is Refusal.GAME_OVER
    passed = after(exchange, passing(exchange, 0, "2C 3C 4C"))
    assert decide(passed, hint(passed, 0, "2C 3C 4C")) is Refusal.ALREADY_PASSED


def test_advice_that_could_not_be_followed_is_refused():
    game = with_hints()

    assert decide(game, hint(game, 0, "3C")) is Refusal.MUST_LEAD_TWO_OF_CLUBS
    assert decide(game, hint(game, 0, "2C 3C 4C")) is Refusal.NOT_PASSING
