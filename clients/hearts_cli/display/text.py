"""Text that is safe to send to any terminal."""

import codecs
import io
import sys
import unicodedata
from enum import Enum

JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these
_CONTROLS = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_STAND_INS = dict(zip("♣♦♠♥ı─›·→←↑★±…█“”’", 'CDSHi->.><^*~.#""\'', strict=True))


def plain(text: str) -> str:
    """Without control codes, so that a name can neither move the cursor nor turn a line around.

    All else stays: any kind of space, and characters that are newer than this Python.
    """
    return "".join(each for each in text if each in JOINERS or unicodedata.category(each) not in _CONTROLS)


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
