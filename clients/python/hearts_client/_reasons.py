"""Why something went wrong, as names that a type checker and an editor know."""

from enum import StrEnum, auto
from typing import Self


class Reason(StrEnum):
    """A `HeartsError.reason`. Each is a string, so `Reason.NOT_YOUR_TURN == "NOT_YOUR_TURN"`.

    The server's are those of `hearts.v1.errors_pb2.Reason`, which describes them.
    """

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name

    # The rules, or the state of things, forbid it.
    NOT_YOUR_TURN = auto()
    CARD_NOT_HELD = auto()
    MUST_LEAD_TWO_OF_CLUBS = auto()
    MUST_FOLLOW_SUIT = auto()
    NO_POINTS_ON_FIRST_TRICK = auto()
    HEARTS_NOT_BROKEN = auto()
    MUST_OPEN_WITH_CLUB = auto()
    ALREADY_PASSED = auto()
    NOT_PASSING = auto()
    STILL_PASSING = auto()
    TURN_OVER = auto()
    TURN_NOT_REACHED = auto()
    GAME_OVER = auto()
    GAME_NOT_STARTED = auto()
    HINTS_NOT_ALLOWED = auto()
    TABLE_FULL = auto()
    GAME_ALREADY_STARTED = auto()
    SEAT_KEPT_BY_BOT = auto()
    SEED_HASH_STALE = auto()
    ENTROPY_ALREADY_ADDED = auto()
    NOT_ABSENT = auto()
    CANNOT_BE_REMOVED = auto()
    NOT_AT_TABLE = auto()
    NOT_SHARED = auto()
    NOT_CHOOSING = auto()
    STILL_CHOOSING = auto()
    NO_SUCH_DECISION = auto()
    ACCOUNTS_OFF = auto()
    HAS_ACCOUNT = auto()
    NO_FINISHED_DEAL = auto()
    DEAL_NOT_FINISHED = auto()
    DAY_NOT_REACHED = auto()
    GAME_NOT_OVER = auto()
    NO_REMATCH = auto()
    PAR_MUST_FINISH = auto()
    TOURNAMENT_CLOSED = auto()
    ALREADY_PLAYED = auto()
    NOT_A_MEMBER = auto()
    LEAGUE_FULL = auto()

    # The request is wrong.
    PASS_NEEDS_THREE_CARDS = auto()
    CARD_REPEATED = auto()
    INVALID_CARD = auto()
    INVALID_SEAT = auto()
    INVALID_TURN = auto()
    INVALID_GAME_ID = auto()
    INVALID_PLAYER_ID = auto()
    INVALID_REQUEST_ID = auto()
    INVALID_LEVEL = auto()
    INVALID_RULES = auto()
    INVALID_NAME = auto()
    INVALID_PAGE = auto()
    INVALID_UPDATE_NUMBER = auto()
    INVALID_COMMAND = auto()
    REQUEST_ID_REUSED = auto()
    INVALID_RECORD = auto()
    REVIEW_TOO_LARGE = auto()
    IMPOSSIBLE_POSITION = auto()
    INVALID_DATE = auto()
    INVALID_CURSOR = auto()
    INVALID_DURATION = auto()
    INVALID_SEATING = auto()
    INVALID_INVITE_CODE = auto()
    INVALID_ENTROPY = auto()
    BATCH_TOO_LARGE = auto()
    INVALID_TEXT = auto()
    INVALID_REPORT = auto()
    INVALID_LINK_CODE = auto()
    CANNOT_BE_RATED = auto()
    INVALID_PHRASE = auto()
    INVALID_MOON = auto()
    INVALID_STYLE = auto()
    INVALID_DEAL_COUNT = auto()
    INVALID_CLOSE_TIME = auto()
    INVALID_SEASON = auto()

    # The caller is not signed in.
    TOKEN_MISSING = auto()
    TOKEN_INVALID = auto()
    TOKEN_EXPIRED = auto()
    CREDENTIAL_INVALID = auto()
    SIGN_IN_NEEDED = auto()
    SIGN_IN_FAILED = auto()

    # The caller may not.
    NOT_SEATED = auto()
    NOT_YOUR_SEAT = auto()
    NOT_OPERATOR = auto()
    DAILY_CLOSED = auto()
    NOT_HOST = auto()
    GUESTS_OFF = auto()
    BANNED = auto()
    NAME_LOCKED = auto()
    PLAYER_TABLES_OFF = auto()
    REMOVED = auto()
    DEAL_NOT_PLAYED = auto()
    NOT_LEAGUE_OWNER = auto()

    # There is no such thing.
    LINK_CODE_NOT_FOUND = auto()
    GAME_NOT_FOUND = auto()
    PLAYER_NOT_FOUND = auto()
    INVITE_NOT_FOUND = auto()
    TOURNAMENT_NOT_FOUND = auto()
    LEAGUE_NOT_FOUND = auto()

    # A number is out of range.
    SNAPSHOT_NEEDED = auto()
    NO_SUCH_DEAL = auto()

    # A limit was met.
    TOO_MANY_REVIEWS = auto()
    RATE_LIMITED = auto()
    TOO_MANY_GAMES = auto()
    TOO_MANY_STREAMS = auto()
    TOO_MANY_REPEATS = auto()
    TOO_MANY_PHRASES = auto()
    TOO_MANY_TOURNAMENTS = auto()
    TOO_MANY_LEAGUES = auto()

    # The server is away: an UnavailableError.
    UNAVAILABLE = auto()
    SHUTTING_DOWN = auto()
    WATCHER_TOO_SLOW = auto()
    GAME_UNREADABLE = auto()
    OVERLOADED = auto()

    # The server is at fault.
    INTERNAL = auto()

    # The client was closed, or became another player: an UnavailableError.
    CLIENT_CLOSED = auto()

    # The address is a web server's, such as the gateway's, and not the gRPC one: an UnavailableError.
    WEB_ADDRESS = auto()

    # A deal failed its check: an UnfairDealError.
    SEED_NOT_PROMISED = auto()
    SEED_NOT_SHOWN = auto()
    SEED_CHANGED = auto()
    SHARE_DROPPED = auto()
    SHARE_FORGED = auto()
    HANDS_NOT_SHUFFLED = auto()
    OTHER_CARDS_DEALT = auto()

    # The server is too old to have the call.
    UNIMPLEMENTED = auto()

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        """A newer server's reason, or a bare gRPC status, keeps its name and equals no member."""
        if not isinstance(value, str):
            return None
        unlisted = str.__new__(cls, value)
        unlisted._name_ = unlisted._value_ = value
        return unlisted

    def __reduce_ex__(self, protocol: object) -> tuple[type[Self], tuple[str]]:
        """By value, since an unlisted reason cannot be looked up by its name."""
        return type(self), (self.value,)
