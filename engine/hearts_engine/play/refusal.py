"""Why the rules turn a command down."""

from enum import Enum, auto


class Refusal(Enum):
    # Against any command.
    GAME_NOT_FOUND = auto()
    NOT_SEATED = auto()
    NOT_YOUR_SEAT = auto()

    # Against a card, in the order they are tried.
    NOT_YOUR_TURN = auto()
    CARD_NOT_HELD = auto()
    MUST_LEAD_TWO_OF_CLUBS = auto()
    MUST_OPEN_WITH_CLUB = auto()
    MUST_FOLLOW_SUIT = auto()
    NO_POINTS_ON_FIRST_TRICK = auto()
    HEARTS_NOT_BROKEN = auto()

    # Against a pass.
    PASS_NEEDS_THREE_CARDS = auto()
    CARD_REPEATED = auto()
    ALREADY_PASSED = auto()

    # Against a move at the wrong time.
    NOT_PASSING = auto()
    STILL_PASSING = auto()
    NOT_CHOOSING = auto()
    STILL_CHOOSING = auto()
    TURN_OVER = auto()
    TURN_NOT_REACHED = auto()
    GAME_NOT_STARTED = auto()
    GAME_OVER = auto()

    # Against a shooter's choice.
    INVALID_MOON = auto()

    # Against trying a deal again.
    NO_SUCH_DECISION = auto()

    # Against a hint.
    HINTS_NOT_ALLOWED = auto()

    # Against taking or using a seat.
    TABLE_FULL = auto()
    GAME_ALREADY_STARTED = auto()
    NOT_HOST = auto()
    SEAT_KEPT_BY_BOT = auto()
    INVITE_NOT_FOUND = auto()
    TOO_MANY_REPEATS = auto()
    REMOVED = auto()

    # Against what a host asks.
    NOT_AT_TABLE = auto()
    NOT_ABSENT = auto()
    CANNOT_BE_REMOVED = auto()

    # Against a phrase.
    NOT_SHARED = auto()
    TOO_MANY_PHRASES = auto()

    # Against aborting.
    PAR_MUST_FINISH = auto()

    # Against a player's randomness.
    SEED_HASH_STALE = auto()
    ENTROPY_ALREADY_ADDED = auto()

    # Against dealing.
    DEAL_UNFINISHED = auto()
    WRONG_PASS_DIRECTION = auto()
    INVALID_HANDS = auto()
    WRONG_SHUFFLE = auto()
