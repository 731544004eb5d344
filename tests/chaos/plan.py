"""What a campaign does, and the faults that a seed gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

TABLES = ("table", "table2")
BOTS = ("bot", "bot2")
SERVICES = (*TABLES, *BOTS, "scoring")
NATS = ("nats", "nats2", "nats3")
STORE = ("postgres", "standby", "pooler")
"""`postgres` is whichever server is the primary."""

TURN_SECONDS = 5
LENGTHS = {(0.2, 2.5): 60, (4, 8): 30, (11, 14): 8, (32, 34): 2}
"""Seconds, and how often: within a turn, about a turn, over two, and until clients give a replica up."""
OVERLAPPING = 0.3


class Harm(StrEnum):
    KILL = "kill"
    PAUSE = "pause"
    RESTART = "restart"
    WIPE = "kill and wipe"
    LOSE = "lose"
    FAILOVER = "fail over"
    SWITCHOVER = "switch over"
    NO_POSTGRES = "partition from postgres"
    NO_NATS = "partition from nats"
    CUT_REPLY = "cut table to client"
    CUT_COMMIT = "cut postgres to table"


CUTS = (Harm.CUT_REPLY, Harm.CUT_COMMIT)


class Fault(NamedTuple):
    harm: Harm
    victims: tuple[str, ...] = ()
    seconds: float = 0
    """How long the victims stay dead or paused."""
    delay: float = 0
    """From the start of its episode."""

    @property
    def kind(self) -> str:
        if self.victims in ((), STORE):
            return self.harm
        name = self.victims[0].rstrip("23")
        return f"{self.harm}: {f'every {name}' if len(self.victims) > 1 else name}"

    def __str__(self) -> str:
        return f"{self.harm} {' and '.join(self.victims)} {self.seconds:.1f} s" if self.victims else self.harm


Episode: TypeAlias = tuple[Fault, ...]
"""Faults that overlap, or one alone. Games get time to recover only between episodes."""


@dataclass(frozen=True)
class Plan:
    episodes: Sequence[Episode]
    seed: int = 1
    tables: int = 50
    plants: Sequence[str] = ()
    patience: float = 60
    """Seconds to wait for games that stand still, before giving them up."""


def named(episode: Episode) -> str:
    return " + ".join(map(str, episode))


def episodes_for(seed: int, faults: int) -> list[Episode]:
    random = Random(seed)
    episodes: list[Episode] = []
    for fault in islice(_faults(random), faults):
        last = episodes[-1] if episodes else ()
        can_join = last and all(_can_overlap(fault, other) for other in last)
        if can_join and random.random() < OVERLAPPING:
            episodes[-1] += (fault._replace(delay=last[-1].delay + random.uniform(0, last[-1].seconds)),)
        else:
            episodes.append((fault,))
    return episodes


def _can_overlap(one: Fault, other: Fault) -> bool:
    if Harm.LOSE in (one.harm, other.harm) and all(set(each.victims) & set(NATS) for each in (one, other)):
        return False  # the second node would wait in vain for its cluster
    return set(one.victims).isdisjoint(other.victims) if one.victims else one.harm is not other.harm


def _faults(random: Random) -> Iterator[Fault]:
    """Dealt like a deck, so that every kind comes before any comes again."""

    def one_and_all(harm: Harm, *groups: tuple[str, ...]) -> list[Fault]:
        return [Fault(harm, victims) for group in groups for victims in ((random.choice(group),), group)]

    while True:
        deck = [
            *map(Fault, CUTS),
            Fault(Harm.FAILOVER, STORE),
            Fault(Harm.SWITCHOVER, STORE),
            Fault(Harm.LOSE, (random.choice(NATS),)),
            Fault(Harm.NO_POSTGRES, ("scoring",)),
            *one_and_all(Harm.NO_POSTGRES, TABLES),
            *one_and_all(Harm.NO_NATS, TABLES, BOTS),
            *one_and_all(Harm.WIPE, NATS),
        ]
        for harm in (Harm.KILL, Harm.PAUSE, Harm.RESTART):
            deck += one_and_all(harm, TABLES, BOTS, NATS)
            deck += [Fault(harm, (victim,)) for victim in ("scoring", *STORE)]
        random.shuffle(deck)
        for fault in deck:
            [span] = random.choices(list(LENGTHS), list(LENGTHS.values()))
            yield fault._replace(seconds=random.uniform(*span)) if fault.victims else fault
