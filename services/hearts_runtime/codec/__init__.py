"""The engine's events as stored bytes, and back."""

from google.protobuf.message import DecodeError

from hearts.internal.v1 import events_pb2 as stored
from hearts_engine.events import Event
from hearts_runtime.codec.reading import UnreadableEventError, advice_from, author_from, event_from
from hearts_runtime.codec.writing import advice_message, author_message, event_message

__all__ = [
    "UnreadableEventError",
    "advice_from",
    "advice_message",
    "author_from",
    "author_message",
    "decode",
    "encode",
]


def encode(event: Event) -> bytes:
    return event_message(event).SerializeToString()


def decode(data: bytes) -> Event:
    try:
        return event_from(stored.Event.FromString(data))
    except (DecodeError, KeyError, ValueError) as error:
        # Not the error's own text, which could quote a hidden card into a log.
        raise UnreadableEventError(f"an event holds an unknown value ({type(error).__name__})") from None
