"""The engine's events as stored bytes, and back."""

from typing import assert_never

from google.protobuf.message import DecodeError

from hearts.internal.v1 import events_pb2 as stored
from hearts_engine.advice import Advice, Reason
from hearts_engine.cards import Card, Cards, Suit, parse_cards
from hearts_engine.events import (
    CardPlayed,
    CardsPassed,
    DealEnded,
    DealStarted,
    Event,
    GameCreated,
    GameEnded,
    HintGiven,
    PassesExchanged,
)
from hearts_engine.players import PERSON, Author, Occupant
from hearts_wire.enums import DIRECTIONS, LEVELS, MODES
from hearts_wire.rules import rules_from, rules_message


class UnreadableEventError(Exception):
    """The event is from a later version, or damaged. Its game must be left alone."""


def encode(event: Event) -> bytes:
    message = stored.Event()
    match event:
        case CardPlayed(seat, card, author):
            message.card_played.CopyFrom(stored.CardPlayed(seat=seat, card=card.code, author=_author(author)))
        case CardsPassed(seat, cards, author):
            message.cards_passed.CopyFrom(
                stored.CardsPassed(seat=seat, cards=str(cards), author=_author(author))
            )
        case PassesExchanged():
            message.passes_exchanged.SetInParent()
        case HintGiven(seat, turn, advice, author):
            message.hint_given.CopyFrom(
                stored.HintGiven(seat=seat, turn=turn, advice=advice_message(advice), author=_author(author))
            )
        case DealStarted(direction, hands, seed):
            message.deal_started.CopyFrom(
                stored.DealStarted(direction=DIRECTIONS.numbers[direction], hands=map(str, hands), seed=seed)
            )
        case DealEnded(points):
            message.deal_ended.points.extend(points)
        case GameCreated(rules, mode, occupants, hints_allowed):
            message.game_created.CopyFrom(
                stored.GameCreated(
                    mode=MODES.numbers[mode],
                    rules=rules_message(rules),
                    occupants=map(_occupant, occupants),
                    hints_allowed=hints_allowed,
                )
            )
        case GameEnded(winner):
            message.game_ended.CopyFrom(stored.GameEnded(winner=winner))
        case _:
            assert_never(event)
    return message.SerializeToString()


def decode(data: bytes) -> Event:
    try:
        return _event_from(stored.Event.FromString(data))
    except (DecodeError, KeyError, ValueError) as error:
        # Not the error's own text, which could quote a hidden card into a log.
        raise UnreadableEventError(f"an event holds an unknown value ({type(error).__name__})") from None


def advice_message(advice: Advice) -> stored.Advice:
    reason = advice.reason
    return stored.Advice(
        cards=" ".join(card.code for card in advice.cards),
        reason=reason.code,
        seat=reason.seat,
        suit=reason.suit,
        card=reason.card.code if reason.card else "",
        number=reason.number,
    )


def advice_from(message: stored.Advice) -> Advice:
    reason = Reason(
        message.reason,
        seat=message.seat if message.HasField("seat") else None,
        suit=Suit(message.suit) if message.HasField("suit") else None,
        card=Card.parse(message.card) if message.card else None,
        number=message.number if message.HasField("number") else None,
    )
    return Advice(parse_cards(message.cards), reason)


def _event_from(message: stored.Event) -> Event:
    match message.WhichOneof("kind"):
        case "card_played":
            played = message.card_played
            return CardPlayed(played.seat, Card.parse(played.card), _author_from(played.author))
        case "cards_passed":
            passed = message.cards_passed
            return CardsPassed(passed.seat, Cards.parse(passed.cards), _author_from(passed.author))
        case "passes_exchanged":
            return PassesExchanged()
        case "hint_given":
            hint = message.hint_given
            return HintGiven(hint.seat, hint.turn, advice_from(hint.advice), _author_from(hint.author))
        case "deal_started":
            dealt = message.deal_started
            hands = tuple(map(Cards.parse, dealt.hands))
            return DealStarted(DIRECTIONS.members[dealt.direction], hands, dealt.seed)
        case "deal_ended":
            return DealEnded(tuple(message.deal_ended.points))
        case "game_created":
            return _creation_from(message.game_created)
        case "game_ended":
            return GameEnded(message.game_ended.winner if message.game_ended.HasField("winner") else None)
    raise UnreadableEventError("an event is of an unknown kind")


def _creation_from(created: stored.GameCreated) -> GameCreated:
    size = created.ByteSize()
    created.DiscardUnknownFields()
    if created.ByteSize() != size:
        raise UnreadableEventError("the game has an unknown rule or option")
    occupants = tuple(
        Occupant(seated.player_id) if seated.player_id else Occupant(bot=LEVELS.members[seated.bot_level])
        for seated in created.occupants
    )
    return GameCreated(
        rules_from(created.rules), MODES.members[created.mode], occupants, created.hints_allowed
    )


def _occupant(occupant: Occupant) -> stored.Occupant:
    if occupant.bot is None:
        return stored.Occupant(player_id=occupant.player_id or "")
    return stored.Occupant(bot_level=LEVELS.numbers[occupant.bot])


def _author(author: Author) -> stored.Author | None:
    if author.bot is None:
        return None
    return stored.Author(bot_level=LEVELS.numbers[author.bot], bot_version=author.bot_version)


def _author_from(author: stored.Author) -> Author:
    return Author(LEVELS.members[author.bot_level], author.bot_version) if author.bot_level else PERSON
