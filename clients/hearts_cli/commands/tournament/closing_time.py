"""When a tournament closes, as it is typed: after a span, at the end of a day, or at a time."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

import typer

from hearts_cli.play.typed_words import folded, in_any_language
from hearts_locales import Language, Message

_UNITS = {
    Message("m min minute minutes", context="words to type"): timedelta(minutes=1),
    Message("h hour hours", context="words to type"): timedelta(hours=1),
    Message("d day days", context="words to type"): timedelta(days=1),
    Message("w week weeks", context="words to type"): timedelta(weeks=1),
}
_END_OF_THE_DAY = time(23, 59, 59)
_LONE_DIGIT = re.compile(r"(?<=[- T])[0-9](?![0-9])")
"""A month, a day or an hour without its leading zero."""
_UNREADABLE = Message("it must look like 3d, 36h, 90m, 2027-01-05 or '2027-01-05 18:00'.")


def closing_time(typed: str, language: Language) -> timedelta | datetime:
    """A date or a time without a zone is in this machine's."""
    if span := re.fullmatch(r"([0-9]{1,5}) *([a-z]+)", folded(typed)):
        for words, unit in _UNITS.items():
            if span[2] in in_any_language(words):
                return int(span[1]) * unit
    written = _LONE_DIGIT.sub(r"0\g<0>", " ".join(typed.upper().split()))
    with suppress(ValueError, OverflowError):
        if re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", written):
            return datetime.combine(date.fromisoformat(written), _END_OF_THE_DAY).astimezone()
        if re.match(r"[0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9]{2}:", written):
            return datetime.fromisoformat(written).astimezone()
    raise typer.BadParameter(_UNREADABLE.say(language), param_hint="--closes")
