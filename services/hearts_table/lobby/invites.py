"""Invite codes: 40 bits that can be read out, and typed on any keyboard."""

import secrets
import unicodedata

ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
"""No 0 or O, and no 1 or I, which also spares Turkish keyboards their dotted and dotless one."""
LENGTH = 8


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def code_in(typed: str, length: int = LENGTH) -> str | None:
    """Whatever the letter case, spaces and dashes. Ç, Ğ, Ş and Ü are read as C, G, S and U."""
    code = "".join(
        character for character in unicodedata.normalize("NFKD", typed[:64]).upper() if character.isalnum()
    )
    return code if len(code) == length and set(code) <= set(ALPHABET) else None
