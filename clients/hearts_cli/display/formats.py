"""Numbers and times, written as each language writes them."""

from dataclasses import dataclass
from datetime import UTC

from google.protobuf.timestamp_pb2 import Timestamp

from hearts_locales import Language, Message

_DECIMAL_POINT = Message(".", context="the decimal point")
_BETWEEN_THOUSANDS = Message(",", context="between the thousands of a number")
_PERCENT = Message("{percent}%")
_TIME = Message("%H:%M", context="a pattern for strftime")
_DATE_AND_TIME = Message("%Y-%m-%d %H:%M", context="a pattern for strftime")


@dataclass(frozen=True)
class Number:
    """Takes any format, such as `{:,.1f}`, and writes it with the language's own separators."""

    value: float
    language: Language

    def __format__(self, form: str) -> str:
        separators = {".": _DECIMAL_POINT.say(self.language), ",": _BETWEEN_THOUSANDS.say(self.language)}
        return format(self.value, form).translate(str.maketrans(separators))


def percent(value: float, language: Language) -> str:
    return _PERCENT.say(language, percent=f"{Number(value, language):.2f}")


def time_of_day(time: Timestamp, language: Language) -> str:
    """In this machine's time zone."""
    return time.ToDatetime(UTC).astimezone().strftime(_TIME.say(language))


def date_and_time(time: Timestamp, language: Language) -> str:
    """In this machine's time zone."""
    return time.ToDatetime(UTC).astimezone().strftime(_DATE_AND_TIME.say(language))
