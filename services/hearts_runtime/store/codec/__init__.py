"""The engine's events as stored bytes, and back."""

from functools import lru_cache

from google.protobuf.message import DecodeError

from hearts.internal.v1 import events_pb2 as stored
from hearts_engine.events import CardPlayed, Event
from hearts_locales import Message
from hearts_runtime.store.codec.reading import UnreadableEventError, advice_from, author_from, event_from
from hearts_runtime.store.codec.writing import advice_message, author_message, event_message

__all__ = [
    "UnreadableEventError",
    "advice_from",
    "advice_message",
    "author_from",
    "author_message",
    "decode",
    "encode",
]

_UNKNOWN_VALUE = Message("an event holds an unknown value ({error})")


def encode(event: Event) -> bytes:
    return _encode_a_card(event) if isinstance(event, CardPlayed) else _encode(event)


def decode(data: bytes) -> Event:
    return _decode_a_card(data) if data.startswith(_CARD_PLAYED) else _decode(data)


def _encode(event: Event) -> bytes:
    return event_message(event).SerializeToString()


def _decode(data: bytes) -> Event:
    try:
        return event_from(stored.Event.FromString(data))
    except (DecodeError, KeyError, ValueError) as error:
        # Not the error's own text, which could quote a hidden card into a log.
        raise UnreadableEventError(_UNKNOWN_VALUE.filled(error=type(error).__name__)) from None


# Most events are cards, and there are only 52 for each seat and author.
_encode_a_card, _decode_a_card = lru_cache(4096)(_encode), lru_cache(4096)(_decode)
_CARD_PLAYED = stored.Event(card_played=stored.CardPlayed()).SerializeToString()[:-1]
