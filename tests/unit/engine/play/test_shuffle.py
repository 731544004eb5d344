"""A deal follows from its seed and its players' randomness, and from nothing else."""

import json
from collections import Counter

import pytest

from hearts_engine.commands import AddEntropy, StartDeal
from hearts_engine.events import SeedCommitted
from hearts_engine.game.decide import decide
from hearts_engine.game.evolve import evolve
from hearts_engine.play.cards import DECK
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import Shuffle
from hearts_engine.record import RecordError, read_record, write_record
from tests.stories import after, new_game

SEED = bytes(range(32))
SHUFFLE = Shuffle(SEED, (b"Ada", b"", b"", b"\xff"))
PROMISED = evolve(new_game(), SeedCommitted(SEED))


def dealing(shuffle, hands=None):
    return StartDeal(PassDirection.LEFT, hands or shuffle.hands, shuffle)


def test_the_shuffle_is_the_one_that_the_manual_works_through():
    assert SHUFFLE.seed_hash.hex().startswith("630dcd29")
    assert str(SHUFFLE.hands[0]) == "KC 5D 8D TD AD 3S 4S TS 3H 5H 7H 9H AH"


def test_each_card_goes_to_each_seat_equally_often():
    deals = 2000
    counts = Counter(
        (seat, card)
        for number in range(deals)
        for seat, hand in enumerate(Shuffle(SEED, (b"%d" % number, b"", b"", b"")).hands)
        for card in hand
    )

    chi_square = sum(
        (counts[seat, card] - deals / 4) ** 2 / (deals / 4) for seat in range(4) for card in DECK
    )
    assert 105 < chi_square < 220  # 156 is expected, and a fair deal falls outside once in a thousand


def test_the_same_bytes_from_other_seats_make_another_deal():
    shares = [(b"ab", b"", b"", b""), (b"a", b"b", b"", b""), (b"", b"ab", b"", b""), (b"",) * 4]

    assert len({Shuffle(SEED, entropy).hands for entropy in shares}) == 4


def test_the_dealer_is_bound_to_the_seed_and_to_every_share():
    game = after(
        PROMISED, AddEntropy(0, SHUFFLE.seed_hash, b"Ada"), AddEntropy(3, SHUFFLE.seed_hash, b"\xff")
    )

    assert decide(game, dealing(Shuffle(SEED))) is Refusal.WRONG_SHUFFLE
    assert decide(game, dealing(SHUFFLE._replace(seed=b"other"))) is Refusal.WRONG_SHUFFLE
    assert decide(game, dealing(SHUFFLE, Shuffle(SEED).hands)) is Refusal.WRONG_SHUFFLE
    assert decide(game, dealing(None, SHUFFLE.hands)) is Refusal.WRONG_SHUFFLE
    assert after(game, dealing(SHUFFLE)).deal.dealt == SHUFFLE.hands


def test_a_seat_adds_randomness_once_and_only_before_the_deal():
    add = AddEntropy(1, SHUFFLE.seed_hash, b"x")

    assert decide(after(PROMISED, add), add) is Refusal.ENTROPY_ALREADY_ADDED
    assert decide(PROMISED, AddEntropy(1, b"another", b"x")) is Refusal.SEED_HASH_STALE
    assert decide(after(PROMISED, dealing(Shuffle(SEED))), add) is Refusal.SEED_HASH_STALE


def record(**changes):
    written = json.loads(write_record(STANDARD, after(new_game(), dealing(SHUFFLE)).deals))
    written["deals"][0]["shuffle"] |= changes
    return written


def test_a_record_carries_its_proof():
    assert read_record(record()).deal.shuffle == SHUFFLE


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"seed": "00"}, "WRONG_SHUFFLE"),
        ({"seed_hash": "00"}, "WRONG_SHUFFLE"),
        ({"seed": "00", "seed_hash": Shuffle(b"\0").seed_hash.hex()}, "WRONG_SHUFFLE"),
        ({"entropy": [""] * 4}, "WRONG_SHUFFLE"),
        ({"entropy": [""] * 3}, "INVALID_RECORD"),
        ({"entropy": ["00" * 256, "", "", ""]}, "INVALID_RECORD"),
        ({"seed": "not hex"}, "INVALID_RECORD"),
        ({"seed": 7}, "INVALID_RECORD"),
    ],
)
def test_a_record_whose_proof_fails_is_refused(changes, code):
    with pytest.raises(RecordError) as caught:
        read_record(record(**changes))

    assert (caught.value.code, caught.value.deal) == (code, 1)
