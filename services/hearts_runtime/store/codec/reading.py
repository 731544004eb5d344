"""A stored message as its event. An unknown value raises KeyError or ValueError."""

from datetime import UTC, date, datetime

from google.protobuf.timestamp_pb2 import Timestamp

from hearts.internal.v1 import events_pb2 as stored
from hearts.v1 import game_pb2
from hearts_engine import events
from hearts_engine.advice import Advice, Reason
from hearts_engine.game import format_1
from hearts_engine.game.players import PERSON, Author, Level, Occupant
from hearts_engine.game.setup import Duplicate, Lobby, Origin, SharedTable, Start, TournamentKind, daily
from hearts_engine.play.cards import Card, Cards, Suit, parse_cards
from hearts_engine.play.rules import Moon
from hearts_engine.play.shuffle import Shuffle
from hearts_locales import Message, TranslatableError
from hearts_runtime.store.codec.writing import DEPARTURES
from hearts_wire.enums import DIRECTIONS, ENDINGS, LEVELS, MODES, PHRASES
from hearts_wire.rules import rules_from

_DEPARTURES = {number: departure for departure, number in DEPARTURES.items()}


class UnreadableEventError(TranslatableError):
    """The event is from a later version, or damaged. Its game must be left alone."""


def event_from(message: stored.Event) -> events.Event:
    if message.WhichOneof("kind") and _has_unknown_fields(message):
        raise UnreadableEventError(Message("an event has an unknown field"))
    match message.WhichOneof("kind"):
        case "card_played":
            played = message.card_played
            return events.CardPlayed(played.seat, Card.parse(played.card), author_from(played.author))
        case "cards_passed":
            passed = message.cards_passed
            return events.CardsPassed(passed.seat, Cards.parse(passed.cards), author_from(passed.author))
        case "passes_exchanged":
            return events.PassesExchanged()
        case "moon_chosen":
            chosen = message.moon_chosen
            return events.MoonChosen(chosen.seat, Moon(chosen.moon), author_from(chosen.author))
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
            return _score(message.deal_ended)
        case "game_created":
            return _creation(message.game_created)
        case "player_joined":
            joined = message.player_joined
            return events.PlayerJoined(
                joined.seat, joined.player_id, _time(joined.start_time), joined.moved, joined.by_program
            )
        case "player_left":
            left = message.player_left
            new_host = left.new_host if left.HasField("new_host") else None
            return events.PlayerLeft(left.seat, _bot(left.stand_in), new_host, _DEPARTURES[left.departure])
        case "player_returned":
            return events.PlayerReturned(message.player_returned.seat)
        case "presence_changed":
            return events.PresenceChanged(message.presence_changed.seat, message.presence_changed.away)
        case "host_changed":
            return events.HostChanged(message.host_changed.seat)
        case "invitee_changed":
            answer = message.invitee_changed
            return events.InviteeChanged(
                answer.player_id, answer.gone, answer.declined, _time(answer.start_time)
            )
        case "phrase_said":
            return events.PhraseSaid(message.phrase_said.seat, PHRASES.members[message.phrase_said.phrase])
        case "program_took_over":
            return events.ProgramTookOver(message.program_took_over.seat)
        case "game_started":
            started = message.game_started
            return events.GameStarted(started.rated, started.clocked, started.clock_pauses)
        case "already_so":
            return events.AlreadySo(message.already_so.seat)
        case "clock_extended":
            return events.ClockExtended(tuple(message.clock_extended.dropped_seats))
        case "game_ended":
            return _ending(message.game_ended)
    raise UnreadableEventError(Message("an event is of an unknown kind"))


def advice_from(message: stored.Advice) -> Advice:
    reason = Reason(
        message.reason,
        seat=message.seat if message.HasField("seat") else None,
        suit=Suit(message.suit) if message.HasField("suit") else None,
        card=Card.parse(message.card) if message.card else None,
        number=message.number if message.HasField("number") else None,
    )
    warning = advice_from(message.warning).reason if message.HasField("warning") else None
    return Advice(parse_cards(message.cards), reason, tuple(map(advice_from, message.parts)), warning)


def author_from(author: stored.Author) -> Author:
    if not author.bot_level:
        return PERSON
    return Author(LEVELS.members[author.bot_level], author.bot_version, author.timed_out)


def _has_unknown_fields(message: stored.Event) -> bool:
    """Protobuf would skip them in silence, and the game would be played without a rule that it has."""
    size = message.ByteSize()
    message.DiscardUnknownFields()
    return message.ByteSize() != size


def _deal(dealt: stored.DealStarted) -> events.DealStarted:
    shuffle = Shuffle(dealt.seed, tuple(dealt.entropy)) if dealt.entropy else Shuffle(dealt.seed)
    hands = tuple(map(Cards.parse, dealt.hands))
    return events.DealStarted(DIRECTIONS.members[dealt.direction], hands, shuffle if dealt.seed else None)


def _score(ended: stored.DealEnded) -> events.DealEnded:
    points = tuple(ended.points)
    if ended.WhichOneof("moon") is None:
        return events.DealEnded(points, format_1.shooter(points))
    return events.DealEnded(points, None if ended.no_moon else ended.shooter)


def _creation(created: stored.GameCreated) -> events.GameCreated:
    return events.GameCreated(
        rules_from(created.rules),
        MODES.members[created.mode],
        tuple(Occupant(seated.player_id or None, _bot(seated.bot_level)) for seated in created.occupants),
        created.hints_allowed,
        _duplicate(created),
        _table(created.table) if created.HasField("table") else None,
        created.deal_count or (1 if created.HasField("daily") else None),
        created.lesson,
        _origin(created.origin) if created.HasField("origin") else None,
    )


def _origin(origin: stored.Origin) -> Origin:
    cards, start = parse_cards(origin.cards), Start(tuple(origin.totals), origin.deals_played)
    return Origin(origin.game_id, origin.deal, origin.trick, origin.seat, cards, tuple(origin.points), start)


def _ending(ended: stored.GameEnded) -> events.GameEnded:
    standings = events.Standings(tuple(ended.standings.ranks), tuple(ended.standings.leavers))
    return events.GameEnded(
        ended.winner if ended.HasField("winner") else None,
        ENDINGS.members[ended.ending],
        standings if ended.HasField("standings") else None,
    )


def _duplicate(created: stored.GameCreated) -> Duplicate | None:
    if created.HasField("daily"):
        day = created.daily
        return daily(date.fromisoformat(day.date), day.cutoff_time.ToDatetime(UTC), practice=day.practice)
    if not created.HasField("tournament"):
        return None
    deal = created.tournament
    return Duplicate(
        deal.tournament_id,
        TournamentKind.WEEKLY if deal.weekly else TournamentKind.PRIVATE,
        date.fromisoformat(deal.date),
        deal.cutoff_time.ToDatetime(UTC),
        deal.deal,
        deal.deal_count,
        deal.practice,
    )


def _table(table: stored.SharedTable) -> SharedTable:
    lobby = Lobby(
        table.host_seat if table.HasField("host_seat") else None,
        table.invite_code,
        _time(table.expire_time),
        _time(table.start_time),
        tuple(table.awaited_player_ids),
        rematch_of=table.rematch_of_game_id,
    )
    return SharedTable(
        LEVELS.members[table.level],
        table.turn_time.ToTimedelta() or None,
        lobby,
        label=table.label,
        declared_rated=table.declared_rated if table.HasField("declared_rated") else None,
        late_seats=table.late_seats,
    )


def _bot(level: game_pb2.Level.ValueType) -> Level | None:
    return LEVELS.members[level] if level else None


def _time(at: Timestamp) -> datetime | None:
    return at.ToDatetime(UTC) if at.seconds else None
