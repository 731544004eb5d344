"""A stored message as its event. An unknown value raises KeyError or ValueError."""

from datetime import UTC, date, datetime

from google.protobuf.timestamp_pb2 import Timestamp

from hearts.internal.v1 import events_pb2 as stored
from hearts.v1 import game_pb2
from hearts_engine import events
from hearts_engine.advice import Advice, Reason
from hearts_engine.game.daily import Daily
from hearts_engine.game.players import PERSON, Author, Level, Occupant
from hearts_engine.game.shared_table import Lobby, SharedTable
from hearts_engine.play.cards import Card, Cards, Suit, parse_cards
from hearts_engine.play.shuffle import Shuffle
from hearts_wire.enums import DIRECTIONS, ENDINGS, LEVELS, MODES
from hearts_wire.rules import rules_from


class UnreadableEventError(Exception):
    """The event is from a later version, or damaged. Its game must be left alone."""


def event_from(message: stored.Event) -> events.Event:
    match message.WhichOneof("kind"):
        case "card_played":
            played = message.card_played
            return events.CardPlayed(played.seat, Card.parse(played.card), author_from(played.author))
        case "cards_passed":
            passed = message.cards_passed
            return events.CardsPassed(passed.seat, Cards.parse(passed.cards), author_from(passed.author))
        case "passes_exchanged":
            return events.PassesExchanged()
        case "hint_given":
            hint = message.hint_given
            return events.HintGiven(hint.seat, hint.turn, advice_from(hint.advice), author_from(hint.author))
        case "seed_committed":
            return events.SeedCommitted(message.seed_committed.seed)
        case "entropy_added":
            return events.EntropyAdded(message.entropy_added.seat, message.entropy_added.entropy)
        case "deal_started":
            return _deal(message.deal_started)
        case "deal_ended":
            return events.DealEnded(tuple(message.deal_ended.points))
        case "game_created":
            return _creation(message.game_created)
        case "player_joined":
            joined = message.player_joined
            return events.PlayerJoined(joined.seat, joined.player_id, _time(joined.start_time))
        case "player_left":
            return events.PlayerLeft(message.player_left.seat, _bot(message.player_left.stand_in))
        case "player_returned":
            return events.PlayerReturned(message.player_returned.seat)
        case "game_started":
            return events.GameStarted(message.game_started.rated, message.game_started.clocked)
        case "already_so":
            return events.AlreadySo(message.already_so.seat)
        case "clock_extended":
            return events.ClockExtended()
        case "game_ended":
            ended = message.game_ended
            winner = ended.winner if ended.HasField("winner") else None
            return events.GameEnded(winner, ENDINGS.members[ended.ending])
    raise UnreadableEventError("an event is of an unknown kind")


def advice_from(message: stored.Advice) -> Advice:
    reason = Reason(
        message.reason,
        seat=message.seat if message.HasField("seat") else None,
        suit=Suit(message.suit) if message.HasField("suit") else None,
        card=Card.parse(message.card) if message.card else None,
        number=message.number if message.HasField("number") else None,
    )
    return Advice(parse_cards(message.cards), reason)


def author_from(author: stored.Author) -> Author:
    if not author.bot_level:
        return PERSON
    return Author(LEVELS.members[author.bot_level], author.bot_version, author.timed_out)


def _deal(dealt: stored.DealStarted) -> events.DealStarted:
    shuffle = Shuffle(dealt.seed, tuple(dealt.entropy)) if dealt.entropy else Shuffle(dealt.seed)
    hands = tuple(map(Cards.parse, dealt.hands))
    return events.DealStarted(DIRECTIONS.members[dealt.direction], hands, shuffle if dealt.seed else None)


def _creation(created: stored.GameCreated) -> events.GameCreated:
    size = created.ByteSize()
    created.DiscardUnknownFields()
    if created.ByteSize() != size:
        raise UnreadableEventError("the game has an unknown rule or option")
    return events.GameCreated(
        rules_from(created.rules),
        MODES.members[created.mode],
        tuple(Occupant(seated.player_id or None, _bot(seated.bot_level)) for seated in created.occupants),
        created.hints_allowed,
        _daily(created.daily) if created.HasField("daily") else None,
        _table(created.table) if created.HasField("table") else None,
    )


def _daily(daily: stored.Daily) -> Daily:
    return Daily(date.fromisoformat(daily.date), daily.cutoff_time.ToDatetime(UTC), daily.practice)


def _table(table: stored.SharedTable) -> SharedTable:
    lobby = Lobby(
        table.host_seat if table.HasField("host_seat") else None,
        table.invite_code,
        _time(table.expire_time),
        _time(table.start_time),
        tuple(table.awaited_player_ids),
    )
    return SharedTable(LEVELS.members[table.level], table.turn_time.ToTimedelta() or None, lobby)


def _bot(level: game_pb2.Level.ValueType) -> Level | None:
    return LEVELS.members[level] if level else None


def _time(at: Timestamp) -> datetime | None:
    return at.ToDatetime(UTC) if at.seconds else None
