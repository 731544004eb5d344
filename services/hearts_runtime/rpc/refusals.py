"""Every way to refuse a call: its gRPC status, and its sentence."""

from collections.abc import Mapping
from datetime import timedelta
from typing import TypeAlias

import psycopg
import structlog
from grpc import StatusCode

from hearts.v1 import errors_pb2 as reasons
from hearts_engine.play.cards import Suit
from hearts_engine.play.refusal import Refusal
from hearts_locales import Language, Message, Text
from hearts_runtime.store.codec import UnreadableEventError
from hearts_text.refusals import Explanation, explain
from hearts_wire.enums import REFUSALS

log = structlog.get_logger()

Reason: TypeAlias = reasons.Reason.ValueType

_BY_STATUS: dict[StatusCode, dict[Reason, Message]] = {
    StatusCode.INVALID_ARGUMENT: {
        reasons.REASON_INVALID_CARD: Message(
            "That is not a card. Write the rank and the suit, like QS or 10H."
        ),
        reasons.REASON_INVALID_SEAT: Message("Seats are numbered 0 to 3."),
        reasons.REASON_INVALID_TURN: Message("A move must name the turn that it answers."),
        reasons.REASON_INVALID_GAME_ID: Message("That is not a game id."),
        reasons.REASON_INVALID_PLAYER_ID: Message("That is not a player id."),
        reasons.REASON_INVALID_REQUEST_ID: Message(
            "A command needs a request id of 1 to 64 printable ASCII characters."
        ),
        reasons.REASON_INVALID_LEVEL: Message("This server has no bots of that level."),
        reasons.REASON_INVALID_RULES: Message("This server cannot play by those rules."),
        reasons.REASON_INVALID_NAME: Message("A name cannot be empty, or hold control characters."),
        reasons.REASON_INVALID_PAGE: Message("The page size or the page token is not valid."),
        reasons.REASON_INVALID_UPDATE_NUMBER: Message("An update number cannot be negative."),
        reasons.REASON_INVALID_COMMAND: Message("This server cannot read that request."),
        reasons.REASON_REQUEST_ID_REUSED: Message("That request id was used for a different request."),
        reasons.REASON_INVALID_RECORD: Message("That is not a game record."),
        reasons.REASON_REVIEW_TOO_LARGE: Message(
            "A review takes one record of at most 256 kB, and judges at most 50 deals at a time."
        ),
        reasons.REASON_IMPOSSIBLE_POSITION: Message("No deal could reach that position."),
        reasons.REASON_INVALID_DATE: Message("Write a date like 2026-12-25, from the year 2000 on."),
        reasons.REASON_INVALID_CURSOR: Message("That cursor did not come from this server's results."),
        reasons.REASON_INVALID_DURATION: Message("That length of time is out of range."),
        reasons.REASON_INVALID_SEATING: Message(
            "Seating takes four entries, with at least one player and none twice."
        ),
        reasons.REASON_INVALID_INVITE_CODE: Message(
            "That is not an invite code. A code has eight letters and digits."
        ),
        reasons.REASON_INVALID_ENTROPY: Message("Randomness is 1 to 32 bytes."),
        reasons.REASON_BATCH_TOO_LARGE: Message("That message holds too many commands."),
        reasons.REASON_INVALID_TEXT: Message("That text is too long, or holds control characters."),
        reasons.REASON_INVALID_REPORT: Message(
            "A report is about another player's name, or about a game and at most one of its players."
        ),
        reasons.REASON_INVALID_LINK_CODE: Message(
            "That is not a link code. A code has twelve letters and digits."
        ),
        reasons.REASON_INVALID_PHRASE: Message("This server has no such phrase."),
        reasons.REASON_INVALID_STYLE: Message("This server has no bot of that style."),
        reasons.REASON_CANNOT_BE_RATED: Message(
            "A rated game needs two or more people, a clock and no hints."
        ),
        reasons.REASON_INVALID_DEAL_COUNT: Message("A tournament has 1 to 32 deals."),
        reasons.REASON_INVALID_CLOSE_TIME: Message(
            "A tournament must close in the future, and within 60 days."
        ),
        reasons.REASON_INVALID_SEASON: Message("Write a season as a year and a quarter, like 2026-Q4."),
    },
    StatusCode.UNAUTHENTICATED: {
        reasons.REASON_TOKEN_MISSING: Message("Sign in first."),
        reasons.REASON_TOKEN_INVALID: Message("This server does not accept that token."),
        reasons.REASON_TOKEN_EXPIRED: Message("The token has expired."),
        reasons.REASON_CREDENTIAL_INVALID: Message("No player has that credential."),
        reasons.REASON_SIGN_IN_NEEDED: Message("Sign in with your account to go on. Your games are kept."),
        reasons.REASON_SIGN_IN_FAILED: Message("The sign-in has expired or was already used. Start again."),
    },
    StatusCode.PERMISSION_DENIED: {
        reasons.REASON_NOT_OPERATOR: Message("Only the server's operator may do that."),
        reasons.REASON_DAILY_CLOSED: Message("Finish your own attempt at that day's deal first."),
        reasons.REASON_DEAL_NOT_PLAYED: Message(
            "Play that deal of the tournament first, or wait until the tournament closes."
        ),
        reasons.REASON_NOT_LEAGUE_OWNER: Message("Only the league's owner may do that."),
        reasons.REASON_GUESTS_OFF: Message("This server has no guests. Sign in with your account."),
        reasons.REASON_BANNED: Message("This player has been banned by the server's operator."),
        reasons.REASON_NAME_LOCKED: Message("The server's operator has locked your name."),
        reasons.REASON_PLAYER_TABLES_OFF: Message("Players cannot make shared tables on this server."),
    },
    StatusCode.NOT_FOUND: {
        reasons.REASON_PLAYER_NOT_FOUND: Message("There is no such player."),
        reasons.REASON_TOURNAMENT_NOT_FOUND: Message("No tournament has that code. Check it for a typo."),
        reasons.REASON_LEAGUE_NOT_FOUND: Message("No league has that code, or you are not in that league."),
        reasons.REASON_LINK_CODE_NOT_FOUND: Message(
            "That link code is mistyped, has expired or has been used. Make a new one."
        ),
    },
    StatusCode.OUT_OF_RANGE: {
        reasons.REASON_SNAPSHOT_NEEDED: Message("The game has no such update. Start from a snapshot."),
        reasons.REASON_NO_SUCH_DEAL: Message("That tournament has no deal of that number."),
    },
    StatusCode.FAILED_PRECONDITION: {
        reasons.REASON_NO_FINISHED_DEAL: Message("No deal of this game is over yet."),
        reasons.REASON_DEAL_NOT_FINISHED: Message("This game has no finished deal of that number."),
        reasons.REASON_DAY_NOT_REACHED: Message("That day has not come yet."),
        reasons.REASON_GAME_NOT_OVER: Message("That game is not over yet."),
        reasons.REASON_NO_REMATCH: Message("A daily or a tournament's deal has no rematch."),
        reasons.REASON_TOURNAMENT_CLOSED: Message(
            "That tournament has closed. You can still see its results."
        ),
        reasons.REASON_ALREADY_PLAYED: Message(
            "You have played all the deals of that tournament, and there is no second attempt."
        ),
        reasons.REASON_NOT_A_MEMBER: Message("That player is not one of the league's other members."),
        reasons.REASON_LEAGUE_FULL: Message("That league has no room for another member."),
        reasons.REASON_ACCOUNTS_OFF: Message("This server does not offer that way of signing in."),
        reasons.REASON_HAS_ACCOUNT: Message("You need no code. Sign in to your account on the other device."),
    },
    StatusCode.RESOURCE_EXHAUSTED: {
        reasons.REASON_TOO_MANY_REVIEWS: Message(
            "Too many reviews are under way. Try again in a little while."
        ),
        reasons.REASON_RATE_LIMITED: Message("Too many requests. Wait a moment."),
        reasons.REASON_TOO_MANY_GAMES: Message(
            "You have too many unfinished games. Finish or leave one first."
        ),
        reasons.REASON_TOO_MANY_TOURNAMENTS: Message(
            "You have made too many open tournaments. Wait until one closes."
        ),
        reasons.REASON_TOO_MANY_LEAGUES: Message("You are in too many leagues. Leave one first."),
        reasons.REASON_TOO_MANY_STREAMS: Message(
            "You are following too many games at once. Close one first."
        ),
    },
    StatusCode.UNAVAILABLE: {
        reasons.REASON_OVERLOADED: Message("The server is very busy. Try again in a moment."),
        reasons.REASON_UNAVAILABLE: Message("The server cannot do that just now. Try again in a moment."),
        reasons.REASON_SHUTTING_DOWN: Message("The server is stopping. Connect again."),
        reasons.REASON_WATCHER_TOO_SLOW: Message("The connection fell too far behind. Connect again."),
        reasons.REASON_GAME_UNREADABLE: Message(
            "This server cannot read that game; it may need a later version."
        ),
    },
    StatusCode.INTERNAL: {
        reasons.REASON_INTERNAL: Message("Something went wrong in the server."),
    },
}
_SENTENCES = {reason: message for group in _BY_STATUS.values() for reason, message in group.items()}
_STATUSES = {reason: status for status, group in _BY_STATUS.items() for reason in group} | {
    reasons.REASON_PASS_NEEDS_THREE_CARDS: StatusCode.INVALID_ARGUMENT,
    reasons.REASON_CARD_REPEATED: StatusCode.INVALID_ARGUMENT,
    reasons.REASON_INVALID_MOON: StatusCode.INVALID_ARGUMENT,
    reasons.REASON_NOT_HOST: StatusCode.PERMISSION_DENIED,
    reasons.REASON_REMOVED: StatusCode.PERMISSION_DENIED,
    reasons.REASON_GAME_NOT_FOUND: StatusCode.NOT_FOUND,
    reasons.REASON_NOT_SEATED: StatusCode.PERMISSION_DENIED,
    reasons.REASON_NOT_YOUR_SEAT: StatusCode.PERMISSION_DENIED,
    reasons.REASON_INVITE_NOT_FOUND: StatusCode.NOT_FOUND,
    reasons.REASON_TOO_MANY_REPEATS: StatusCode.RESOURCE_EXHAUSTED,
    reasons.REASON_TOO_MANY_PHRASES: StatusCode.RESOURCE_EXHAUSTED,
}


class RefusedError(Exception):
    """The call is turned down, and has changed nothing."""

    def __init__(
        self,
        reason: Reason,
        text: Text | None = None,
        metadata: Mapping[str, str] | None = None,
        retry_after: timedelta | None = None,
    ) -> None:
        """`text` says more exactly what is wrong than the reason's own sentence does."""
        super().__init__(reasons.Reason.Name(reason).removeprefix("REASON_"))
        self.reason = reason
        self.metadata = metadata
        self.retry_after = retry_after
        self._text = text

    @staticmethod
    def by_the_rules(refusal: Refusal, led: Suit | None) -> "RefusedError":
        return RefusedError(REFUSALS.numbers[refusal], Explanation(refusal, led))

    @property
    def status(self) -> StatusCode:
        return _STATUSES.get(self.reason, StatusCode.FAILED_PRECONDITION)

    def sentence(self, language: Language) -> str:
        if text := self._text or _SENTENCES.get(self.reason):
            return text.say(language)
        return explain(REFUSALS.members[self.reason], language)


def over_limit(limit: str, reason: Reason, text: Text | None = None, seconds: float = 0) -> RefusedError:
    """`limit` is the name of the setting."""
    return RefusedError(reason, text, {"limit": limit}, timedelta(seconds=seconds))


def refusal_for(error: Exception) -> RefusedError:
    """What the caller is told of any failure. The cause of one that is not the caller's goes to the log."""
    match error:
        case RefusedError():
            return error
        case psycopg.OperationalError() | psycopg.errors.ReadOnlySqlTransaction():
            log.warning("the database is unavailable", error=str(error).partition("\n")[0])
            return RefusedError(reasons.REASON_UNAVAILABLE)
        case UnreadableEventError():
            log.error("left a game alone", error=str(error))
            return RefusedError(reasons.REASON_GAME_UNREADABLE)
    log.error("unexpected failure", exc_info=error)
    return RefusedError(reasons.REASON_INTERNAL)
