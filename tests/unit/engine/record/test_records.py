"""One game record, read and written."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_engine.game.state import Game, Phase
from hearts_engine.play.rules import RULE_NAMES, Rules
from hearts_engine.record import RecordError, read_record, read_records, write_record
from hearts_locales import Language
from hearts_text.records import record_error_text
from tests.stories import MOON, ONE_SUIT_EACH, any_rules, moments_with_moons, seeds

HANDS = [str(hand) for hand in ONE_SUIT_EACH]
PASSES = ["2C 3C 4C", "2D 3D 4D", "2S 3S 4S", "2H 3H 4H"]
CHOOSES = {"moon": "shooter_chooses"}
START = {"totals": [10, 80, 30, 36], "deals_played": 6}


def deal(direction="none", **keys):
    return {"pass": direction, "hands": HANDS, "plays": MOON} | keys


def record(*deals, **keys):
    return {"format": "hearts-record/1", "deals": list(deals)} | keys


def started(start, **keys):
    return record(deal(), format="hearts-record/2", start=start) | keys


def fault(written):
    with pytest.raises(RecordError) as raised:
        read_record(written)
    return raised.value


@given(seeds, any_rules)
def test_a_game_stopped_at_any_moment_is_read_back_as_it_was_written(seed, rules):
    games = [game for _, _, game in moments_with_moons(seed, rules, deals=3)]
    for game in (Random(seed).choice(games), games[0], games[2], *games[-2:]):
        assert list(read_records(write_record(game.rules, game.deals).encode())) == [game]


def test_a_standard_game_without_a_pass_is_written_without_rules_or_passes():
    game = read_record(record(deal()))
    assert json.loads(write_record(game.rules, game.deals)) == record(deal())


@pytest.mark.parametrize(
    "respell",
    [
        str.lower,
        lambda cards: cards.replace("T", "10"),
        lambda cards: " ".join(card[::-1] for card in cards.split()),
        lambda cards: cards.translate(str.maketrans("CDSH", "♣♦♠♥")),
        lambda cards: cards.replace("H", "♥\ufe0f"),
        lambda cards: cards.replace(" ", ","),
        lambda cards: cards.replace(" ", " ,\t"),
    ],
    ids=["lower case", "10", "suit first", "symbols", "emoji", "commas", "commas and blanks"],
)
def test_cards_are_read_in_any_spelling(respell):
    respelled = deal(hands=[respell(hand) for hand in HANDS], plays=respell(MOON))
    assert read_record(record(respelled)) == read_record(record(deal()))


def test_unknown_keys_are_ignored():
    assert read_record(record(deal(note="wow"), club="Moda")).totals == (0, 26, 26, 26)


def test_rules_that_are_left_out_keep_their_defaults():
    game = read_record(record(deal(), rules={"target_score": 20}))
    assert (game.rules, game.winner) == (Rules(target_score=20), 0)


def test_the_first_deal_may_be_anywhere_in_the_cycle_and_the_last_unfinished():
    game = read_record(record(deal(), deal("Left", passes=PASSES, plays="2C 2D")))
    assert (game.totals, game.phase, game.waiting_for) == ((0, 26, 26, 26), Phase.PLAYING, (3,))


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ([], "INVALID_RECORD"),
        ({"deals": [deal()]}, "UNKNOWN_FORMAT"),
        (record(deal(), format="hearts-record/2"), "UNKNOWN_FORMAT"),
        (record(), "INVALID_RECORD"),
        (record(deals="all"), "INVALID_RECORD"),
        (record(deal(), rules=[]), "INVALID_RULES"),
        (record(deal(), rules={"ten_of_clubs": True}), "INVALID_RULES"),
        (record(deal(), rules={"target_score": "100"}), "INVALID_RULES"),
    ],
)
def test_a_fault_in_the_record_itself_names_no_deal(written, code):
    error = fault(written)
    assert (error.code, error.deal, error.play) == (code, None, None)


@pytest.mark.parametrize(
    ("second", "code"),
    [
        ("a deal", "INVALID_RECORD"),
        (deal("sideways"), "INVALID_RECORD"),
        (deal("right"), "WRONG_PASS_DIRECTION"),
        (deal("left", hands=HANDS[:3]), "INVALID_RECORD"),
        (deal("left", hands=["2C", *HANDS[1:]]), "INVALID_HANDS"),
        (deal("left", hands=[HANDS[1], *HANDS[1:]]), "INVALID_HANDS"),
        (deal("left", hands=["1C", *HANDS[1:]]), "INVALID_CARD"),
        (deal("left", passes=["2C 3C", *PASSES[1:]]), "PASS_NEEDS_THREE_CARDS"),
        (deal("left", passes=["2C 3C 3C", *PASSES[1:]]), "CARD_REPEATED"),
        (deal("left", passes=["2C 3C AH", *PASSES[1:]]), "CARD_NOT_HELD"),
        (deal("left", passes=PASSES, plays=["2C"]), "INVALID_RECORD"),
    ],
)
def test_a_fault_in_a_deal_names_the_deal(second, code):
    error = fault(record(deal(), second))
    assert (error.code, error.deal, error.play) == (code, 2, None)


@pytest.mark.parametrize(
    ("written", "code", "play"),
    [
        (deal(plays="3C"), "MUST_LEAD_TWO_OF_CLUBS", 1),
        (deal(plays="2C 2S"), "CARD_NOT_HELD", 2),
        (deal(plays="2C 2D QS"), "NO_POINTS_ON_FIRST_TRICK", 3),
        (deal(plays="2C 2D 2S 2X"), "INVALID_CARD", 4),
        (deal(plays=f"{MOON} 2C"), "TOO_MANY_PLAYS", 53),
        (deal("left"), "STILL_PASSING", 1),
        (deal("left", passes=PASSES, plays="2C 2D 2S 2H"), "MUST_FOLLOW_SUIT", 4),
        (deal("left", passes=PASSES, plays="2C 2D 2S AC 2H"), "HEARTS_NOT_BROKEN", 5),
    ],
)
def test_a_fault_in_a_play_names_the_deal_and_the_play(written, code, play):
    error = fault(record(written))
    assert (error.code, error.deal, error.play) == (code, 1, play)


def test_a_deal_without_a_pass_has_no_passes():
    assert fault(record(deal(passes=PASSES))).code == "NOT_PASSING"


def test_only_the_last_deal_may_be_unfinished():
    error = fault(record(deal(plays="2C"), deal("left")))
    assert (error.code, error.deal) == ("DEAL_UNFINISHED", 2)


def test_no_deal_follows_the_end_of_the_game():
    error = fault(record(deal(), deal("left"), rules={"target_score": 20}))
    assert (error.code, error.deal) == ("GAME_OVER", 2)


def test_rules_that_the_first_release_had_are_written_as_it_wrote_them():
    written = json.loads(write_record(Rules(50), read_record(record(deal())).deals))

    first_four = {"queen_breaks_hearts": False, "points_on_first_trick": False, "passing": True}
    assert written == record(deal(), rules={"target_score": 50} | first_four)


@pytest.mark.parametrize(("choice", "totals"), [("adds", (0, 26, 26, 26)), (" Subtracts", (-26, 0, 0, 0))])
def test_a_moon_is_scored_as_its_shooter_chose(choice, totals):
    assert read_record(record(deal(moon_choice=choice), rules=CHOOSES)).totals == totals


def test_a_record_may_stop_before_the_shooters_choice():
    game = read_record(record(deal(), rules=CHOOSES))

    assert (game.phase, game.totals) == (Phase.CHOOSING, (0, 0, 0, 0))


def test_a_start_counts_towards_the_end_of_the_game():
    assert read_record(started(START)).winner == 0
    assert read_record(started(START, rules={"deals": 7})).winner == 0
    assert read_record(started(START, rules={"deals": 8})).phase is Phase.DEALING


def test_a_start_of_another_kind_is_still_ignored_in_the_first_format():
    assert read_record(record(deal(), start="19:30")) == read_record(record(deal()))


@pytest.mark.parametrize(
    ("written", "code", "sentence"),
    [
        (record(deal(), rules={"jd_bonus": True}), "INVALID_RULES", "'jd_bonus' is not a rule; there are"),
        (record(deal(), rules={"moon": "new"}), "INVALID_RULES", "moon cannot be 'new'; it is one of adds,"),
        (record(deal(), rules={"deals": 0}), "INVALID_RULES", "deals must be a whole number from 1 to 100."),
        (record(deal(), rules={"any_club_opens": "yes"}), "INVALID_RULES", "any_club_opens must be true"),
        (record(deal(), deal("left"), rules={"deals": 1}), "GAME_OVER", "deal 2: The game is over."),
        (record(deal(moon_choice="adds")), "NOT_CHOOSING", 'deal 1: "moon_choice" is wrong here. No moon'),
        (record(deal(plays="2C", moon_choice="adds"), rules=CHOOSES), "NOT_CHOOSING", "No moon is waiting"),
        (record(deal(moon_choice="shooter_chooses"), rules=CHOOSES), "INVALID_MOON", '"adds" or "subtracts"'),
        (record(deal(), deal("left"), rules=CHOOSES), "DEAL_UNFINISHED", 'it needs a "moon_choice"'),
        (record(deal(plays=f"{MOON} 2C"), rules=CHOOSES), "TOO_MANY_PLAYS", "play 53"),
        (record(deal(), start=START), "UNKNOWN_FORMAT", '"hearts-record/2" for a record with a "start"'),
        (started(START | {"turn": 3}), "INVALID_RECORD", "and nothing else"),
        (started(START | {"totals": [0, 0, 0, -1]}), "INVALID_RECORD", "four whole numbers from 0 to 9999"),
        (started(START, rules={"deals": 6}), "INVALID_RECORD", "a whole number from 0 to 5"),
        (started(START, rules={"target_score": 80}), "INVALID_RECORD", "the game is already over"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_in_a_house_rule_a_choice_or_a_start_is_named(written, code, sentence):
    error = fault(written)

    assert error.code == code
    assert sentence in record_error_text(error).say(Language.ENGLISH)


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@given(any_json)
def test_any_json_in_any_place_gives_a_game_or_a_record_error(junk):
    passed = {"passes": PASSES, "plays": "2C"}
    records = [
        junk,
        record(junk),
        *(record(deal(), **{key: junk}) for key in ("format", "rules", "deals")),
        *(record(deal(), rules={key: junk}) for key in RULE_NAMES),
        record(deal(moon_choice=junk), rules=CHOOSES),
        started(junk),
        *(started(START | {key: value}) for key in START for value in (junk, [junk] * 4)),
        *(record(deal("left", **passed | {key: junk})) for key in ("pass", "hands", "passes", "plays")),
        *(record(deal("left", **passed | {key: [junk] * 4})) for key in ("hands", "passes")),
    ]
    outcomes = list(read_records("\n".join(map(json.dumps, records)).encode()))
    assert len(outcomes) == len(records)
    assert all(isinstance(outcome, Game | RecordError) for outcome in outcomes)
