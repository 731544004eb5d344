"""The programs that Hearts needs, their versions, and their packages' names."""

import sys
from dataclasses import dataclass, replace

from hearts_locales import Message, Text, Verbatim

Version = tuple[int, ...]

OLDEST_POSTGRES = 14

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


def postgres(major: int | None = None, *, or_later: bool = False) -> Requirement:
    """A database opens only under the major version that made it."""
    names = ("postgres", "initdb")
    if major is None or or_later:
        oldest = max(major or 0, OLDEST_POSTGRES)
        return Requirement(
            _OR_LATER.filled(program="PostgreSQL", version=oldest),
            names,
            oldest=(oldest,),
            too_new=(sys.maxsize,),
            conda=f"postgresql>={oldest}",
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


def postgres_clients(major: int, *, or_later: bool) -> Requirement:
    return replace(postgres(major, or_later=or_later), names=("pg_dump", "pg_restore"))


NATS = Requirement(
    _OR_LATER.filled(program="nats-server", version="2.9"),
    ("nats-server",),
    oldest=(2, 9),
    too_new=(sys.maxsize,),
    conda="nats-server>=2.9",
    debian="nats-server",
    homebrew="nats-server",
)
