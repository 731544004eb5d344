"""Cards, how they are written, and the shuffle."""

import pickle
from collections import Counter

import pytest

from hearts_engine.play.cards import DECK, Card, Cards, NotACardError, Suit, parse_cards
from hearts_engine.play.shuffle import shuffled_hands


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", "HT", "h10", "T♥", "10♥\ufe0f", "♡T", " TH "])
def test_a_card_is_read_however_it_is_spelled(text):
    assert Card.parse(text) is Card.of(Suit.HEARTS, 10)


@pytest.mark.parametrize("text", ["", "H", "1H", "11H", "TX", "THH", "T H"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(NotACardError):
        Card.parse(text)


def test_a_list_of_cards_keeps_its_order_and_repeats():
    assert [card.code for card in parse_cards("qs, 2c,QS\n3d")] == ["QS", "2C", "QS", "3D"]


def test_a_hand_is_sorted_clubs_diamonds_spades_hearts_each_low_to_high():
    assert str(Cards.parse("2H AS TD 3S AC 9D 2C")) == "2C AC 9D TD 3S AS 2H"


def test_cards_beat_only_those_of_their_own_suit():
    hand, nine = Cards.parse("AC 2D 9D KD 2S"), Card.parse("9D")
    assert (str(hand.below(nine)), str(hand.above(nine))) == ("2D", "KD")


def test_the_deck_holds_52_cards():
    assert len(DECK) == 52


def test_a_card_sent_to_another_process_is_still_the_only_one():
    assert all(pickle.loads(pickle.dumps(card)) is card for card in DECK)


def test_a_seed_always_gives_the_same_hands():
    # Worked out with sha256sum and sort, as docs/client-developers/fair-deals.md shows.
    assert [str(hand) for hand in shuffled_hands(b"hearts")] == [
        "7C 8C TC KC AC 7D JD 5S 9S QS 7H 9H AH",
        "6C QC 4D 5D 8D QD 7S TS KS AS 5H 8H KH",
        "JC 2D 6D 9D KD AD 2S 3S 4S 6S 8S JS 2H",
        "2C 3C 4C 5C 9C 3D TD 3H 4H 6H TH JH QH",
    ]


def test_every_card_is_as_likely_to_go_to_any_seat():
    deals = 2000
    counts = Counter(
        (seat, card)
        for number in range(deals)
        for seat, hand in enumerate(shuffled_hands(number.to_bytes(4)))
        for card in hand
    )
    chi_squared = sum((count - deals / 4) ** 2 / (deals / 4) for count in counts.values())
    assert len(counts) == 4 * 52
    assert 100 < chi_squared < 220  # a fair shuffle gives 156, give or take 18
