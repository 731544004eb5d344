"""The programs that Hearts needs, their versions, and their packages' names."""

import sys
from dataclasses import dataclass

from hearts_locales import Message, Text, Verbatim

Version = tuple[int, ...]

_OR_LATER = Message("{program} {version} or later")


@dataclass(frozen=True)
class Requirement:
    title: Text
    names: tuple[str, ...]  # the server, then the programs that must be in the same folder
    oldest: Version
    too_new: Version
    conda: str
    debian: str
    homebrew: str


def postgres(major: int | None = None) -> Requirement:
    """A database opens only under the major version that made it."""
    names = ("postgres", "initdb")
    if major is None:
        return Requirement(
            _OR_LATER.filled(program="PostgreSQL", version=14),
            names,
            oldest=(14,),
            too_new=(sys.maxsize,),
            conda="postgresql>=14",
            debian="postgresql",
            homebrew="postgresql",
        )
    return Requirement(
        Verbatim(f"PostgreSQL {major}"),
        names,
        oldest=(major,),
        too_new=(major + 1,),
        conda=f"postgresql={major}",
        debian=f"postgresql-{major}",
        homebrew=f"postgresql@{major}",
    )


NATS = Requirement(
    _OR_LATER.filled(program="nats-server", version="2.9"),
    ("nats-server",),
    oldest=(2, 9),
    too_new=(sys.maxsize,),
    conda="nats-server>=2.9",
    debian="nats-server",
    homebrew="nats-server",
)
