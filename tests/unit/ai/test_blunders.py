"""Each kind of blunder, and the positions in which the same card is right."""

from hearts_ai.blunders import sound_cards
from hearts_ai.bots import choose
from hearts_engine.game.players import Level
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seats import PassDirection
from tests.stories import position

OPENING = "2C AC 3C 4C"
"""Seat 1 has the lead."""
SIDE_CARDS = "5D 6D 7D 8D 9D 3H 4H 5H 6H"
TWELVE_HEARTS_GONE = f"{OPENING}  KC 2H 5C 6C  AH 3H 4H 5H  KH 6H 7H 8H  QH 9H TH 7C"
"""Seat 1 has taken them all, and leads. Seat 2 has no clubs, and the jack of hearts is still out."""
ONE_POINT_SHORT = f"{TWELVE_HEARTS_GONE}  AS QS 2S 3S"
ONLY_THE_QUEEN_SHORT = f"{TWELVE_HEARTS_GONE}  QC JH 8C 9C"


def sound(plays, hand, totals=None):
    return str(sound_cards(position(plays, hand, totals)))


def is_a_free_choice(plays, hand, totals=None):
    view = position(plays, hand, totals)
    return len(view.legal) > 1 and sound_cards(view) == view.legal


def test_the_queen_does_not_win_a_trick_that_could_be_ducked():
    assert sound(f"{OPENING}  9S 2S 3S", f"4S JS QS {SIDE_CARDS}") == "4S JS"


def test_the_queen_is_not_played_in_the_hope_that_someone_will_cover_her():
    assert sound(f"{OPENING}  9S", f"4S JS QS {SIDE_CARDS}") == "4S JS"


def test_the_queen_may_be_played_when_the_only_spade_left_behind_is_the_king():
    spades_drawn = f"{OPENING}  AS 2S 3S 4S  JS 5S 6S 7S  TS"
    assert is_a_free_choice(spades_drawn, "8S 9S QS 5D 6D 7D 8D 9D 3H 4H")


def test_the_queen_is_not_held_under_a_winning_ace_or_king():
    assert sound(f"{OPENING}  AS", f"4S QS KS {SIDE_CARDS}") == "QS"
    assert sound(f"{OPENING}  2S KS 3S", f"4S QS AS {SIDE_CARDS}") == "QS"


def test_an_ace_that_was_discarded_is_no_cover_for_the_queen():
    assert is_a_free_choice(f"{OPENING}  2D AS", "4S QS KS 5C 6C 7C 8C 9C 3H 4H 5H 6H")


def test_the_queen_is_not_overtaken_when_she_can_be_ducked():
    assert sound(f"{OPENING}  QS", f"4S KS AS {SIDE_CARDS}") == "4S"


def test_a_trick_that_the_queen_was_discarded_on_is_ducked_too():
    assert sound(f"{OPENING}  8C QS", f"5C 7C KC {SIDE_CARDS}") == "5C 7C"


def test_a_seat_that_cannot_duck_the_queen_may_play_what_it_likes():
    assert is_a_free_choice(f"{OPENING}  8C QS", f"9C TC KC {SIDE_CARDS}")


def test_a_shooter_is_not_left_the_last_heart():
    assert sound(f"{ONE_POINT_SHORT}  9D JH 2D", "3D TD AD 8C 9C 4S 5S") == "TD AD"


def test_a_shooter_who_plays_later_is_shut_out_of_the_last_heart():
    lead_lost = f"{ONE_POINT_SHORT}  2D AD 3D 4D  5D JH"
    assert sound(lead_lost, "6D KD 8C 9C 4S 5S") == "KD"


def test_the_last_heart_is_not_discarded_on_a_trick_that_the_shooter_is_sure_of():
    assert sound(f"{ONE_POINT_SHORT}  QC", "2D 3D 4D 4S 5S 6S JH") == "2D 3D 4D 4S 5S 6S"


def test_the_last_heart_may_go_on_a_trick_that_someone_else_could_win():
    assert is_a_free_choice(f"{ONE_POINT_SHORT}  8C", "2D 3D 4D 4S 5S 6S JH")


def test_the_last_points_are_not_led_into_a_card_that_the_shooter_is_known_to_hold():
    takes_the_lead = (
        f"{OPENING}  KC 3H 5C 6C  AH 4H 5H 6H  KH 7H 8H 9H  QC QH 8C 9C"
        "  JC TH 7C TC  AS QS 2S 3S  2D 3D AD 4D"
    )
    view = position(takes_the_lead, "2H KS JD QD KD")
    after_passing_the_jack = view._replace(direction=PassDirection.ACROSS, given=Cards.parse("JH 5D 6D"))

    assert str(sound_cards(after_passing_the_jack)) == "JD QD KD KS"
    assert sound_cards(view) == view.legal
    assert choose(view, Level.MEDIUM, seed=0).cards != (Card.parse("2H"),)


def test_the_queen_is_taken_when_she_would_complete_a_moon():
    assert sound(f"{ONLY_THE_QUEEN_SHORT}  QS", "2S KS 2D 3D 4D 5D 6D") == "KS"


def test_the_queen_is_held_under_the_ace_when_she_would_complete_a_moon():
    assert sound(f"{ONLY_THE_QUEEN_SHORT}  AS", "2S QS 2D 3D 4D 5D 6D") == "2S"


def test_taking_the_queen_from_a_seat_close_to_the_moon_is_a_matter_of_judgement():
    assert is_a_free_choice(f"{TWELVE_HEARTS_GONE}  QS", "2S KS 2D 3D 4D 5D 6D 7D")


def test_a_few_hearts_in_one_pile_are_no_reason_to_take_the_queen():
    assert sound(f"{OPENING}  KC 2H 5C 6C  QS", "2S KS 5D 6D 7D 8D 9D 3H 4H 5H 6H") == "2S"


def test_a_seat_whose_moon_is_sure_may_overtake_the_queen():
    winners = "4S 9S TS JS KS AS JH QH KH AH"
    assert is_a_free_choice(f"{OPENING}  QS 2S 3S", f"{winners} KC AD")
    assert sound(f"{OPENING}  QS 2S 3S", f"{winners} KC 2D") == "4S 9S TS JS"


def test_a_moon_that_would_win_the_seat_the_game_is_not_stopped():
    plays, hand = f"{ONE_POINT_SHORT}  9D JH 2D", "3D TD AD 8C 9C 4S 5S"
    assert sound(plays, hand, totals=(10, 60, 90, 50)) == "3D"
    assert sound(plays, hand, totals=(40, 60, 90, 50)) == "TD AD"


def test_the_queen_may_be_kept_from_a_seat_whose_100_would_lose_the_game():
    plays, hand = f"{OPENING}  AS", f"4S QS KS {SIDE_CARDS}"
    assert is_a_free_choice(plays, hand, totals=(20, 90, 30, 50))
    assert sound(plays, hand, totals=(30, 90, 20, 50)) == "QS"


def test_a_seat_close_to_100_is_no_reason_to_win_with_the_queen():
    assert sound(f"{OPENING}  9S 2S 3S", f"4S JS QS {SIDE_CARDS}", totals=(30, 90, 20, 50)) == "4S JS"
