from datetime import UTC, datetime, timedelta
from typing import get_args

import pytest

from hearts.internal.v1 import events_pb2
from hearts_engine.advice import Advice, Reason
from hearts_engine.events import (
    AlreadySo,
    CardPlayed,
    CardsPassed,
    ClockExtended,
    DealEnded,
    DealStarted,
    Departure,
    Ending,
    EntropyAdded,
    Event,
    GameCreated,
    GameEnded,
    GameStarted,
    HintGiven,
    HostChanged,
    InviteeChanged,
    MoonChosen,
    PassesExchanged,
    PhraseSaid,
    PlayerJoined,
    PlayerLeft,
    PlayerReturned,
    PresenceChanged,
    ProgramTookOver,
    SeedCommitted,
    Standings,
)
from hearts_engine.game.players import Author, Level, Mode, Occupant, Phrase
from hearts_engine.game.setup import Duplicate, Lobby, Origin, SharedTable, Start, TournamentKind, daily
from hearts_engine.play.cards import Card, Cards, Suit
from hearts_engine.play.rules import HeartsLead, Moon, Rules
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import Shuffle
from hearts_runtime.store.codec import UnreadableEventError, decode, encode

CREATED = GameCreated(Rules(50, True, False, False), Mode.BOTS, (Occupant("p"), Occupant(bot=Level.EASY)))
NOON = datetime(2030, 1, 2, 12, 0, 0, 250, UTC)
HOPS = Author(Level.HARD, "3")
DAILY_OF_FORMAT_1 = (
    b"\x08\x03\x12\x04\x08d \x01*\x1a\n\n2030-01-02\x12\n\x08\xc0\xa5\xf7\x86\x07\x10\x90\xa1\x0f\x18\x01"
)

# Stores hold these very bytes, so they may never change.
STORED = [
    (CREATED, b"\n\x13\x08\x01\x12\x06\x082\x10\x01 \x00\x1a\x03\n\x01p\x1a\x02\x10\x01"),
    (
        DealStarted(PassDirection.ACROSS, (Cards.parse("2C QS"), Cards.parse("TH")), Shuffle(b"seed")),
        b"\x12\x13\x08\x03\x12\x052C QS\x12\x02TH\x1a\x04seed",
    ),
    (CardsPassed(0, Cards.parse("AH QS 2C")), b"\x1a\n\x12\x082C QS AH"),
    (PassesExchanged(), b'"\x00'),
    (
        CardPlayed(3, Card.parse("QS"), Author(Level.MEDIUM, "1")),
        b"*\r\x08\x03\x12\x02QS\x1a\x05\x08\x02\x12\x011",
    ),
    (
        HintGiven(1, 4, Advice((Card.parse("2D"),), Reason("X", 0, Suit.CLUBS, Card.parse("QS"), 0)), HOPS),
        b'B\x1e\x08\x01\x10\x04\x1a\x11\n\x022D\x12\x01X\x18\x00 \x00*\x02QS0\x00"\x05\x08\x03\x12\x013',
    ),
    (
        HintGiven(0, 0, Advice((Card.parse("2D"),), Reason("X")), HOPS),
        b'B\x10\x1a\x07\n\x022D\x12\x01X"\x05\x08\x03\x12\x013',
    ),
    (
        HintGiven(
            0, 0, Advice((), Reason("X"), (Advice((Card.parse("2D"),), Reason("Y")),), Reason("Z", 0)), HOPS
        ),
        b'B\x1c\x1a\x13\x12\x01X:\x07\n\x022D\x12\x01YB\x05\x12\x01Z\x18\x00"\x05\x08\x03\x12\x013',
    ),
    (
        GameCreated(Rules(50, True, False, False), Mode.BOTS, (), hints_allowed=True),
        b"\n\x0c\x08\x01\x12\x06\x082\x10\x01 \x00 \x01",
    ),
    (DealEnded((0, 26, 26, 26)), b"2\x08\n\x04\x00\x1a\x1a\x1a\x18\x01"),
    (GameEnded(0), b":\x04\x08\x00\x10\x01"),
    (
        GameCreated(Rules(), Mode.DAILY, (), duplicate=daily(NOON.date(), NOON, practice=True), deal_count=1),
        b"\n&" + DAILY_OF_FORMAT_1 + b"8\x01",
    ),
    (DealEnded((0, 26, 26, 26), shooter=0), b"2\x08\n\x04\x00\x1a\x1a\x1a\x10\x00"),
    (
        GameCreated(
            mode=Mode.TOURNAMENT,
            occupants=(),
            duplicate=Duplicate("id", TournamentKind.WEEKLY, NOON.date(), NOON, 2, 8, practice=True),
            deal_count=1,
        ),
        b"\n0\x08\x05\x12\x04\x08d \x018\x01R$\n\x02id\x10\x01\x1a\n2030-01-02 \x02(\x08"
        b"2\n\x08\xc0\xa5\xf7\x86\x07\x10\x90\xa1\x0f8\x01",
    ),
    (PlayerLeft(1, new_host=0), b"R\x04\x08\x01\x18\x00"),
    (GameEnded(None, Ending.ABORTED, Standings()), b":\x04\x10\x03\x1a\x00"),
    (
        GameEnded(0, Ending.FINISHED, Standings((1, 2, 4, 3), leavers=(2,))),
        b":\x0f\x08\x00\x10\x01\x1a\t\n\x04\x01\x02\x04\x03\x12\x01\x02",
    ),
    (
        GameCreated(
            Rules(),
            Mode.ONLINE,
            (Occupant(),),
            table=SharedTable(Level.EASY, timedelta(seconds=1.5), Lobby(0, "CODE", NOON, NOON, ("p",))),
        ),
        b"\n;\x08\x02\x12\x04\x08d \x01\x1a\x002/\x08\x01\x12\x08\x08\x01\x10\x80\xca\xb5\xee\x01\x18\x00"
        b'"\x04CODE*\n\x08\xc0\xa5\xf7\x86\x07\x10\x90\xa1\x0f2\n\x08\xc0\xa5\xf7\x86\x07\x10\x90'
        b"\xa1\x0f:\x01p",
    ),
    (
        GameCreated(Rules(), Mode.ONLINE, (), table=SharedTable(Level.HARD, None, Lobby())),
        b"\n\x0c\x08\x02\x12\x04\x08d \x012\x02\x08\x03",
    ),
    (
        GameCreated(
            Rules(),
            Mode.ONLINE,
            (),
            table=SharedTable(Level.HARD, None, Lobby(rematch_of="g"), label="cup", declared_rated=False),
        ),
        b"\n\x16\x08\x02\x12\x04\x08d \x012\x0c\x08\x03B\x01gJ\x03cupP\x00",
    ),
    (PlayerJoined(1, "p"), b"J\x05\x08\x01\x12\x01p"),
    (PlayerJoined(0, "p", NOON), b"J\x0f\x12\x01p\x1a\n\x08\xc0\xa5\xf7\x86\x07\x10\x90\xa1\x0f"),
    (PlayerLeft(0), b"R\x00"),
    (PlayerLeft(2, Level.MEDIUM), b"R\x04\x08\x02\x10\x02"),
    (PlayerJoined(1, "p", moved=True), b"J\x07\x08\x01\x12\x01p \x01"),
    (PlayerLeft(1, departure=Departure.MOVED), b"R\x04\x08\x01 \x01"),
    (PlayerLeft(1, departure=Departure.REMOVED), b"R\x04\x08\x01 \x02"),
    (PlayerLeft(1, departure=Departure.ABSENT), b"R\x04\x08\x01 \x03"),
    (PresenceChanged(1, away=True), b"\x92\x01\x04\x08\x01\x10\x01"),
    (HostChanged(2), b"\x9a\x01\x02\x08\x02"),
    (
        InviteeChanged("p", True, True, NOON),
        b'\xa2\x01\x13\n\x01p\x10\x01\x18\x01"\n\x08\xc0\xa5\xf7\x86\x07\x10\x90\xa1\x0f',
    ),
    (PhraseSaid(1, Phrase.THANKS), b"\xaa\x01\x04\x08\x01\x10\x04"),
    (ClockExtended(dropped=(0, 2)), b"j\x04\n\x02\x00\x02"),
    (GameCreated(Rules(), Mode.BOTS, (), lesson=True), b"\n\n\x08\x01\x12\x04\x08d \x01@\x01"),
    (
        GameCreated(Rules(), Mode.ONLINE, (), table=SharedTable(Level.HARD, None, Lobby(), late_seats=True)),
        b"\n\x0e\x08\x02\x12\x04\x08d \x012\x04\x08\x03X\x01",
    ),
    (PlayerReturned(2), b"Z\x02\x08\x02"),
    (GameStarted(rated=True, clocked=False), b"b\x02\x08\x01"),
    (GameStarted(rated=False, clocked=True), b"b\x02\x10\x01"),
    (GameStarted(rated=False, clocked=True, clock_pauses=True), b"b\x04\x10\x01\x18\x01"),
    (PlayerJoined(1, "p", by_program=True), b"J\x07\x08\x01\x12\x01p(\x01"),
    (ProgramTookOver(1), b"\x8a\x01\x02\x08\x01"),
    (AlreadySo(1), b"\x82\x01\x02\x08\x01"),
    (ClockExtended(), b"j\x00"),
    (SeedCommitted(b"seed"), b"r\x06\n\x04seed"),
    (EntropyAdded(3, b"x"), b"z\x05\x08\x03\x12\x01x"),
    (
        DealStarted(PassDirection.NONE, (), Shuffle(b"seed", (b"", b"x", b"", b""))),
        b'\x12\x11\x08\x04\x1a\x04seed"\x00"\x01x"\x00"\x00',
    ),
    (
        CardPlayed(0, Card.parse("2C"), Author(Level.MEDIUM, "1", timed_out=True)),
        b"*\r\x12\x022C\x1a\x07\x08\x02\x12\x011\x18\x01",
    ),
    (GameEnded(None, Ending.ABANDONED), b":\x02\x10\x02"),
    (GameEnded(None, Ending.ABORTED), b":\x02\x10\x03"),
    (
        GameCreated(
            Rules(100, False, False, True, True, True, HeartsLead.ANY_TIME, Moon.SUBTRACTS, 4), Mode.BOTS, ()
        ),
        b"\n#\x08\x01\x12\x1f\x08d \x01(\x010\x01:\x08any_timeB\tsubtractsH\x04",
    ),
    (
        GameCreated(
            Rules(),
            Mode.BOTS,
            (),
            origin=Origin("g", 2, 3, 1, (Card.parse("QS"),), (-10, 26, 0, 0), Start((-1, 0, 1, 26), 1)),
        ),
        b"\n%\x08\x01\x12\x04\x08d \x01J\x1b"
        b"\n\x01g\x10\x02\x18\x03 \x01*\x02QS2\x04\x134\x00\x00:\x04\x01\x00\x024@\x01",
    ),
    (MoonChosen(1, Moon.SUBTRACTS), b"\xb2\x01\r\x08\x01\x12\tsubtracts"),
    (DealEnded((-26, 0, 0, 0), 0), b"2\x11\n\r\xe6" + b"\xff" * 8 + b"\x01\x00\x00\x00\x10\x00"),
]


def test_every_kind_of_event_is_pinned():
    assert {type(event) for event, _ in STORED} == set(get_args(Event))


@pytest.mark.parametrize(("event", "data"), STORED, ids=[type(event).__name__ for event, _ in STORED])
def test_each_event_has_fixed_bytes(event, data):
    assert encode(event) == data
    assert decode(data) == event


@pytest.mark.parametrize(
    "data",
    [
        b"\xff",
        b"\xfa\x3f\x00",
        events_pb2.Event(card_played={"card": "1X"}).SerializeToString(),
        events_pb2.Event(game_created={"mode": 99}).SerializeToString(),
        events_pb2.Event(game_created={"mode": 1, "rules": {"moon": "doubles"}}).SerializeToString(),
        events_pb2.Event(moon_chosen={"moon": "doubles"}).SerializeToString(),
    ],
)
def test_a_damaged_or_later_event_is_unreadable(data):
    with pytest.raises(UnreadableEventError):
        decode(data)


def test_a_game_with_an_unknown_rule_is_unreadable_rather_than_played_without_it():
    message = events_pb2.Event.FromString(encode(CREATED))
    message.game_created.rules.MergeFromString(b"\xf8\x3f\x01")

    with pytest.raises(UnreadableEventError, match="unknown field"):
        decode(message.SerializeToString())


@pytest.mark.parametrize(("event", "data"), STORED, ids=[type(event).__name__ for event, _ in STORED])
def test_an_unknown_field_makes_any_event_unreadable(event, data):
    message = events_pb2.Event.FromString(data)
    getattr(message, message.WhichOneof("kind")).MergeFromString(b"\xf8\x3f\x01")

    with pytest.raises(UnreadableEventError, match="unknown field"):
        decode(message.SerializeToString())


def test_a_daily_of_format_1_has_one_deal():
    assert decode(b"\n$" + DAILY_OF_FORMAT_1).deal_count == 1


def test_a_moon_in_format_1_is_known_by_its_points():
    assert decode(b"2\x06\n\x04\x1a\x1a\x00\x1a") == DealEnded((26, 26, 0, 26), shooter=2)
    assert decode(b"2\x06\n\x04\x0d\x0d\x00\x00") == DealEnded((13, 13, 0, 0))
