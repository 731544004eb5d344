"""Text that is safe to send to any terminal."""

import codecs
import io
import json
import sys
import unicodedata
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from google.protobuf.message import Message

JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these
_CONTROLS = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_STAND_INS = dict(zip("♣♦♠♥ı─┤└›·→←↑★±…█“”’", 'CDSHi-|+>.><^*~.#""\'', strict=True))


def plain(text: str) -> str:
    """Without control codes, so that a name can neither move the cursor nor turn a line around.

    All else stays: any kind of space, and characters that are newer than this Python.
    """
    return "".join(each for each in text if each in JOINERS or unicodedata.category(each) not in _CONTROLS)


def quoted(text: str) -> str:
    """For a name among other words, which it could otherwise pass for."""
    return json.dumps(plain(text), ensure_ascii=False)


def api_name(message: "Message", field: str) -> str | None:
    """The value of an enum field, as `--json` writes it. None if it is unset, or newer than this release."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    names = {value.number: value.name for value in (enum.values if enum else ())}
    number = getattr(message, field)
    if not number or number not in names:
        return None
    name: str = names[number].removeprefix(names[0].removesuffix("UNSPECIFIED"))
    return name.lower()


def json_name(member: Enum | None) -> str | None:
    """As `--json` writes it."""
    return None if member is None else member.name.lower()


def spell_what_cannot_be_encoded() -> None:
    """On an ASCII terminal Q♠ becomes QS and é becomes e, letter for letter, so columns stay put."""
    codecs.register_error("hearts-spell", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="hearts-spell")


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    character = error.object[error.start]
    if unicodedata.category(character) == "Zs":
        return " ", error.start + 1
    stand_in = _STAND_INS.get(character) or unicodedata.normalize("NFD", character)[0]
    return stand_in if stand_in.isascii() else "?", error.start + 1
