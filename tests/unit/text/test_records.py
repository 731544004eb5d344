"""What is said of a bad record."""

import json

import pytest

from hearts_engine.record import read_records
from hearts_engine.record.errors import Fault
from hearts_locales import Language, available_languages
from hearts_text.records import record_error_text, record_fault_text
from tests.stories import MOON, ONE_SUIT_EACH

HANDS = [str(hand) for hand in ONE_SUIT_EACH]
PASSES = ["2C 3C 4C", "2D 3D 4D", "2S 3S 4S", "2H 3H 4H"]
CHOOSING = {"moon": "shooter_chooses", "passing": False}
UNPROVED = {"seed": "00", "seed_hash": "00", "entropy": [""] * 4}


def deal(direction="none", **keys):
    return {"pass": direction, "hands": HANDS, "plays": MOON} | keys


def record(*deals, **keys):
    return json.dumps({"format": "hearts-record/1", "deals": list(deals)} | keys)


def starting(start):
    return record(deal(), format="hearts-record/2", start=start)


def error_in(text):
    (error,) = read_records(text.encode())
    return error


SENTENCES = {
    "started\n" * 11: "There is no game record from here to line 11.",
    "": "The file holds no record.",
    "{,}": "This is not JSON: Expecting property name enclosed in double quotes at column 2.",
    "[" * 100_000: "This JSON is too deeply nested,",
    "[]": "A record is a JSON object;",
    "{}": '"format" must be "hearts-record/1", or "hearts-record/2" for a record with a "start".',
    record(): '"deals" must be a list of at least one deal.',
    record(rules=[]): '"rules" must be an object.',
    record(rules={"jack": True}): "'jack' is not a rule; there are target_score, queen_breaks_hearts,",
    record(rules={"target_score": 0}): "target_score must be a whole number from 1 to 1000.",
    record(rules={"passing": 1}): "passing must be true or false.",
    record(rules={"moon": "halves"}): "moon cannot be 'halves'; it is one of adds, subtracts,",
    starting([]): '"start" must be an object with "totals" and "deals_played",',
    starting({"totals": [1], "deals_played": 1}): '"totals" must be four whole numbers from 0 to 9999.',
    starting({"totals": [0] * 4, "deals_played": -1}): '"deals_played" must be a whole number from 0 to',
    starting({"totals": [100, 1, 2, 3], "deals_played": 4}): 'At this "start" the game is already over.',
    record(deal(moon_choice="adds")): '"moon_choice" is wrong here.',
    record(deal(), deal(), rules=CHOOSING): 'The deal before ends in a moon, so it needs a "moon_choice".',
    record(7): "A deal must be an object.",
    record(deal("up")): '"pass" must be "left",',
    record(deal(hands=[])): '"hands" must be four strings of cards,',
    record(deal(plays=7)): '"plays" must be a string of cards,',
    record(deal(shuffle={})): '"shuffle" needs "seed",',
    record(deal(shuffle=UNPROVED)): "The shuffle's seed does not match its published hash.",
    record(deal(plays="{x}")): "'{x}' is not a card;",
    record(deal(hands=["2C", *HANDS[1:]])): "Seat 0 is dealt 1 cards, not 13.",
    record(deal(hands=[HANDS[1], *HANDS[1:]])): "2D is dealt more than once.",
    record(deal(plays=f"{MOON} 2C")): "A deal has 52 plays.",
    record(deal(), deal("right")): '"pass" is "right". Passing goes left,',
    record(deal("left", passes=["2C", *PASSES[1:]])): "Seat 0 passes 2C. A pass is exactly three cards.",
    record(deal("left")): "Seat 0 has no pass. Cards are still being passed.",
    record(deal(plays="3C")): "Seat 0 plays 3C. The first trick must start with the two of clubs.",
    record(deal(plays="2C"), deal("left")): "The deal before is not finished.",
}


@pytest.mark.parametrize(("text", "sentence"), SENTENCES.items(), ids=SENTENCES.values())
def test_a_fault_is_explained_in_every_language(text, sentence):
    fault = record_fault_text(error_in(text))

    assert fault.say(Language.ENGLISH).startswith(sentence)
    assert len({fault.say(language) for language in available_languages()}) == len(available_languages())


def test_the_examples_cover_every_fault():
    assert {error_in(text).fault for text in SENTENCES} == set(Fault)


def test_the_place_comes_before_the_fault():
    text = record_error_text(error_in(record(deal(plays="2C 2S"))))

    assert [text.say(Language(tag)) for tag in ("en", "tr")] == [
        "line 1, deal 1, play 2: Seat 1 plays 2S. That card is not in your hand.",
        "satır 1, dağıtım 1, hamle 2: 1 numaralı koltuk 2S oynuyor. O kart sende yok.",
    ]
