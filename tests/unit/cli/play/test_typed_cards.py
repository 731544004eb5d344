import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_cli.play.typed_cards import meanings
from hearts_engine.play.cards import DECK, Cards
from hearts_locales import available_languages
from hearts_text.cards import card_name

HAND = list(Cards.parse("2C 3C 9C 4D JD 2S QS KS AS 3H TH QH AH"))


def read(text, wanted=1):
    return [" ".join(card.code for card in cards) for cards in meanings(text, HAND, wanted)]


@pytest.mark.parametrize(
    "text",
    ["7", "qs", " QS ", "sq", "Q♠", "♠️Q", "q s", "queen of spades", "Play the Queen of Spades."],
)
def test_the_queen_is_known_by_number_code_symbol_and_name(text):
    assert read(text) == ["QS"]


@pytest.mark.parametrize("text", ["maça kızı", "MAÇA KIZI", "maca kizi", "MACA KİZİ", "maça kız", "kız maça"])
def test_turkish_is_read_from_any_keyboard(text):
    assert read(text) == ["QS"]


@pytest.mark.parametrize("text", ["10h", "th", "10♥", "10 h", "kupa 10", "kupa10", "kupa 10'lu", "kupa on"])
def test_a_ten_beside_a_suit_is_a_rank_and_not_a_place_in_the_hand(text):
    assert read(text) == ["TH"]


@pytest.mark.parametrize("language", available_languages())
def test_every_card_is_known_by_the_name_that_the_game_gives_it(language):
    assert [read(card_name(card, language)) for card in DECK] == [[card.code] for card in DECK]


def test_as_alone_is_the_ace_of_spades_and_after_a_suit_the_turkish_ace():
    assert (read("as"), read("kupa as")) == (["AS"], ["AH"])


@pytest.mark.parametrize(
    "text",
    [
        "7 11 1",
        "7,11,1",
        "qs 10h 2c",
        "Q♠10♥2♣",
        "maça kızı kupa 10 sinek 2",
        "7, kupa 10 ve 1",
        "queen of spades, ten of hearts and 2 of clubs",
    ],
)
def test_a_pass_is_any_three_of_those(text):
    assert read(text, wanted=3) == ["QS TH 2C"]


def test_a_line_with_two_meanings_is_not_guessed_at():
    assert read("1 3 kupa 10", wanted=3) == ["2C 9C TH", "2C 3H 3H"]


def test_of_two_meanings_the_one_that_is_held_wins():
    assert read("1 4 kupa 10", wanted=3) == ["2C 4D TH"]


@pytest.mark.parametrize("text", ["0", "14", "-1", "queen", "kupa", "qs!", "1.5", "9" * 200, "1 " * 100])
def test_what_is_not_a_card_has_no_meaning(text):
    assert read(text) == []


@given(st.text(max_size=200))
def test_whatever_is_typed_gives_cards_or_nothing(text):
    assert all(card in DECK for cards in meanings(text, HAND, 3) for card in cards)
