"""What one caller may ask of this replica, and what all of them may together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from hearts.v1 import errors_pb2 as reasons
from hearts.v1.table_service_pb2 import SessionCommand, SessionRequest
from hearts_locales import Message
from hearts_runtime.auth.access import Role
from hearts_runtime.rpc.refusals import RefusedError, over_limit
from hearts_runtime.rpc.service import Caller
from hearts_runtime.settings import LimitSettings
from hearts_table import metrics
from hearts_table.accounts.rates import Rate

_TOO_FAST = {
    "sign_ins_per_minute": Message("Too many sign-ins from your address: the limit is {limit} a minute."),
    "invite_guesses_per_minute": Message("Too many wrong invite codes: the limit is {limit} a minute."),
    "commands_per_minute": Message("Too many commands: the limit is {limit} a minute."),
    "hints_per_minute": Message("Too many hints: the limit is {limit} a minute."),
    "reviews_per_minute": Message("Too many reviews: the limit is {limit} a minute."),
    "reports_per_minute": Message("Too many reports: the limit is {limit} a minute."),
    "downloads_per_minute": Message("Too many downloads: the limit is {limit} a minute."),
    "past_days_per_minute": Message("Too many past days are being opened: the limit is {limit} a minute."),
}
_OWN_RATES = {
    "Hint": "hints_per_minute",
    "ReviewGame": "reviews_per_minute",
    "ListMistakes": "reviews_per_minute",
    "Report": "reports_per_minute",
    "DownloadData": "downloads_per_minute",
}
_SIGN_INS = ("SignInAsGuest", "BeginDeviceSignIn", "FinishSignIn", "SignInWithLinkCode", "SignOut")
_WITH_A_CREDENTIAL = ("RenewToken", "ProveIssuer")
_STREAMS = ("Watch", "Session", "WatchNotifications", "FollowResults")
"""They wait rather than work, so they do not count as pending."""
_WRONG_CODES = (
    reasons.REASON_INVITE_NOT_FOUND,
    reasons.REASON_TOURNAMENT_NOT_FOUND,
    reasons.REASON_LEAGUE_NOT_FOUND,
)
_WITHOUT_THE_KEY = "gateways"
"""All the relays that are opened without the gateway's key count as this one player's streams."""


SPARE_GUESSES = 3
"""Wrong invite codes that each player has in a minute, even at an address that has used up its own."""
PAST_DAY_SHARES = 6
"""One player may open this fraction of the past days that everyone together may."""


class Limits:
    def __init__(self, settings: LimitSettings) -> None:
        self.settings = settings
        self._rates = {name: Rate(getattr(settings, name)) for name in _TOO_FAST}
        self._spare_guesses = Rate(SPARE_GUESSES)
        self._own_past_days = Rate(max(settings.past_days_per_minute // PAST_DAY_SHARES, 1))
        self.has_shed = False
        """Whether anyone has been turned away for overload, since `Outages` last took note."""
        self._calls = 0
        self._streams = 0
        self._streams_of: Counter[str] = Counter()
        metrics.STREAMS.set_function(lambda: self._streams)

    def admit(self, rpc: str, caller: Caller) -> AbstractContextManager[None]:
        """For a call, or a watch in a session."""
        if rpc == "Relay":  # each of its sockets is admitted as a session
            return nullcontext() if caller.role is Role.GATEWAY else self._stream(_WITHOUT_THE_KEY)
        if caller.has_no_rates:
            pass
        elif rpc in _WITH_A_CREDENTIAL:
            return self._counting_a_wrong_credential(caller)
        elif rpc in _SIGN_INS:
            self._spend("sign_ins_per_minute", caller.address)
        elif caller.player_id:
            self._spend(_OWN_RATES.get(rpc, "commands_per_minute"), caller.player_id)
        return self._stream(caller.player_id) if rpc in _STREAMS else self._call()

    def commands_in(self, request: SessionRequest) -> Sequence[SessionCommand]:
        if len(request.commands) > self.settings.max_batch_commands:
            raise over_limit("max_batch_commands", reasons.REASON_BATCH_TOO_LARGE)
        return request.commands

    def count_command(self, caller: Caller) -> None:
        """For a move in a session. `Games` counts it as pending."""
        if not caller.has_no_rates:
            self._spend("commands_per_minute", caller.player_id)

    def count_record(self, caller: Caller) -> None:
        """For one that comes with a command. It costs as much to read as one that is to be reviewed."""
        if not caller.has_no_rates:
            self._spend("reviews_per_minute", caller.player_id)

    def count_renewal(self, caller: Caller, player_id: str) -> None:
        if not caller.has_no_rates:
            self._spend("commands_per_minute", player_id)

    @contextmanager
    def guessing(self, caller: Caller) -> Iterator[None]:
        """Only wrong codes count, but past the limit no code is looked up, or guessing would still work."""
        name = "invite_guesses_per_minute"
        if caller.player_id:
            self._require(name, caller.player_id, self._rates[name])
        if not caller.player_id or self._spare_guesses.wait(caller.player_id):
            self._require(name, caller.address, self._rates[name])
        try:
            yield
        except RefusedError as refusal:
            if refusal.reason in _WRONG_CODES:
                self._rates[name].spend(caller.player_id)
                self._rates[name].spend(caller.address)
                self._spare_guesses.spend(caller.player_id)
            raise

    def overloaded(self, limit: str = "max_pending_calls") -> RefusedError:
        self.has_shed = True
        return over_limit(limit, reasons.REASON_OVERLOADED, seconds=1)

    def open_a_past_day(self, player_id: str | None) -> None:
        """Each costs the workers a whole deal. Those that scoring asks for count as one player's."""
        name, asker = "past_days_per_minute", player_id or "scoring"
        self._require(name, asker, self._own_past_days)
        self._spend(name, "everyone")
        self._own_past_days.spend(asker)

    def _spend(self, name: str, key: str) -> None:
        self._require(name, key, self._rates[name])
        self._rates[name].spend(key)

    def _require(self, name: str, key: str, rate: Rate) -> None:
        if seconds := rate.wait(key):
            text = _TOO_FAST[name].filled(limit=rate.per_minute)
            raise over_limit(name, reasons.REASON_RATE_LIMITED, text, seconds + 0.001)

    @contextmanager
    def _counting_a_wrong_credential(self, caller: Caller) -> Iterator[None]:
        """A right one is never refused for what others at its address have done."""
        try:
            with self._call():
                yield
        except RefusedError as refusal:
            if refusal.reason == reasons.REASON_CREDENTIAL_INVALID:
                self._spend("sign_ins_per_minute", caller.address)
            raise

    @contextmanager
    def _call(self) -> Iterator[None]:
        if self._calls >= self.settings.max_pending_calls:
            raise self.overloaded()
        self._calls += 1
        try:
            yield
        finally:
            self._calls -= 1

    @contextmanager
    def _stream(self, player_id: str) -> Iterator[None]:
        if player_id and self._streams_of[player_id] >= self.settings.max_streams:
            raise over_limit("max_streams", reasons.REASON_TOO_MANY_STREAMS)
        if self._streams >= self.settings.max_replica_streams:
            raise self.overloaded("max_replica_streams")
        self._streams += 1
        self._streams_of[player_id] += 1
        try:
            yield
        finally:
            self._streams -= 1
            self._streams_of[player_id] -= 1
            if not self._streams_of[player_id]:
                del self._streams_of[player_id]
