"""Lists in plain columns, so that no id is ever cut or wrapped."""

from collections.abc import Iterable, Sequence

from google.protobuf.timestamp_pb2 import Timestamp

from hearts_locales import Language, Message

MORE = Message("There are more; raise --limit.")
NOTHING = "-"


def in_columns(
    titles: Sequence[Message], rows: Iterable[Sequence[str]], has_more: bool, language: Language
) -> str:
    """Names belong in the last column, where neither their width nor their direction can move another."""
    table = [[title.say(language) for title in titles], *rows]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in table]
    return "\n".join(lines + [MORE.say(language)] * has_more)


def in_utc(time: Timestamp) -> str:
    return f"{time.ToDatetime():%Y-%m-%dT%H:%M:%SZ}"
