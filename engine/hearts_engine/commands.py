"""What may be asked of a game. A command is only data: `decide` says what comes of it."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, TypeAlias

from hearts_engine.advice import Advice
from hearts_engine.game.players import PERSON, Author, Mode, Occupant, Phrase
from hearts_engine.game.setup import Duplicate, Origin, SharedTable
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD, Moon, Rules
from hearts_engine.play.seats import BySeat, PassDirection, Seat
from hearts_engine.play.shuffle import Shuffle


class SeatOf(NamedTuple):
    """Whichever seat this player has when the command is decided."""

    player_id: str
    expected: Seat | None = None
    """If it is given and the player sits elsewhere, the command is refused."""


class Practice(NamedTuple):
    origin: Origin
    deal: Deal
    """As it was played, at least as far as the origin's decision."""


@dataclass(frozen=True, slots=True)
class CreateGame:
    """Changes nothing if the game exists."""

    rules: Rules = STANDARD
    mode: Mode = Mode.BOTS
    occupants: BySeat[Occupant] = (Occupant(),) * 4
    hints_allowed: bool = False
    duplicate: Duplicate | None = None
    table: SharedTable | None = None
    deal_count: int | None = None
    """The game ends after this many deals. By default the rules say when it ends."""
    first_seed: bytes | None = None
    """What the first deal is shuffled from. Without one, the caller deals with `StartDeal`."""
    first_direction: PassDirection | None = None
    """Where the first deal passes, for a game that is dealt as it is created. By default, to the left."""
    skips_lobby: bool = False
    """Whether a shared table starts at once, with the people who are in `occupants`."""
    lesson: bool = False
    practice: Practice | None = None
    programs: tuple[Seat, ...] = ()
    """The seats whose people's clients say that a program will play."""


@dataclass(frozen=True, slots=True)
class Join:
    """Someone who has a seat already takes it back from the bot that keeps it."""

    player_id: str
    seat: Seat | None = None
    """The seat to take if it is free."""
    by_invite: bool = False
    """Whether the player comes with the invite code, which expires."""
    by_id: bool = False
    """Whether they have only the game's id, which is enough to watch. They then need to be expected."""
    by_program: bool = False
    """Whether their client says that a program will play."""


@dataclass(frozen=True, slots=True)
class JoinOrCreate:
    """For people who meet at a game that the first of them creates."""

    join: Join
    create: CreateGame


@dataclass(frozen=True, slots=True)
class Leave:
    seat: Seat | SeatOf


@dataclass(frozen=True, slots=True)
class StartGame:
    seat: Seat | SeatOf


@dataclass(frozen=True, slots=True)
class MovePlayer:
    seat: Seat | SeatOf
    """The host's, as in the next two."""
    player_id: str
    to: Seat


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    seat: Seat | SeatOf
    player_id: str


@dataclass(frozen=True, slots=True)
class GiveSeatToBot:
    seat: Seat | SeatOf
    player_id: str


@dataclass(frozen=True, slots=True)
class Say:
    seat: Seat | SeatOf
    phrase: Phrase


@dataclass(frozen=True, slots=True)
class NotePresence:
    """The server has noticed that someone has gone, or is back."""

    player_id: str
    away: bool


@dataclass(frozen=True, slots=True)
class AddEntropy:
    seat: Seat | SeatOf
    seed_hash: bytes
    entropy: bytes


@dataclass(frozen=True, slots=True)
class StartDeal:
    direction: PassDirection
    hands: BySeat[Cards]
    shuffle: Shuffle | None = None


@dataclass(frozen=True, slots=True)
class PassCards:
    seat: Seat | SeatOf
    turn: int
    cards: tuple[Card, ...]
    author: Author = PERSON
    by_program: bool = False
    """Whether the person's client says that a program chose."""


@dataclass(frozen=True, slots=True)
class PlayCard:
    seat: Seat | SeatOf
    turn: int
    card: Card
    author: Author = PERSON
    by_program: bool = False


@dataclass(frozen=True, slots=True)
class ChooseMoon:
    seat: Seat | SeatOf
    turn: int
    moon: Moon
    author: Author = PERSON
    by_program: bool = False


@dataclass(frozen=True, slots=True)
class BotMove:
    """A bot's choice, for its own seat or for a person whose time has run out."""

    seat: Seat
    turn: int
    cards: tuple[Card, ...]
    author: Author


@dataclass(frozen=True, slots=True)
class BotRun:
    """Bots' moves in the order of play, each of them chosen as if those of earlier turns had been made."""

    moves: tuple[BotMove, ...]


@dataclass(frozen=True, slots=True)
class GiveHint:
    seat: Seat | SeatOf
    turn: int
    advice: Advice
    author: Author


@dataclass(frozen=True, slots=True)
class CheckTime:
    """Does what the time calls for: starts or closes a lobby, hands a table on, or restarts a clock.

    It also chooses for a shooter whose time has run out.
    """

    last_outage: datetime
    """The latest time at which players may have been unable to reach the server."""


@dataclass(frozen=True, slots=True)
class AbortGame:
    """An operator ends the game."""


Move: TypeAlias = PassCards | PlayCard | ChooseMoon
HostCommand: TypeAlias = MovePlayer | RemovePlayer | GiveSeatToBot
SeatCommand: TypeAlias = Move | GiveHint | AddEntropy | Leave | StartGame | HostCommand | Say
Command: TypeAlias = (
    SeatCommand
    | BotMove
    | BotRun
    | CreateGame
    | Join
    | JoinOrCreate
    | StartDeal
    | NotePresence
    | CheckTime
    | AbortGame
)


def move_of(seat: Seat, turn: int, cards: tuple[Card, ...], author: Author = PERSON) -> PassCards | PlayCard:
    """One card is played, and any other number passed."""
    return PlayCard(seat, turn, cards[0], author) if len(cards) == 1 else PassCards(seat, turn, cards, author)
