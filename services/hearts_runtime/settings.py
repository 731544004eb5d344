"""Every `HEARTS_*` setting, typed and checked before a service starts.

The string under each field is its description in the manual, which `make docs` generates.
"""

import re
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    FilePath,
    IPvAnyNetwork,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from hearts_locales import Message, TranslatableError
from hearts_runtime.setting_errors import BadSettingError, complaints, must_be_set_together
from hearts_runtime.urls import database_url_from, nats_urls_from


class StartupError(TranslatableError):
    """A service cannot start. The text is one sentence for its operator."""


def _database_url(url: SecretStr) -> SecretStr:
    return SecretStr(database_url_from(url.get_secret_value()))


def _nats_url(urls: SecretStr) -> SecretStr:
    return SecretStr(",".join(nats_urls_from(urls.get_secret_value())))


def _address(address: str) -> str:
    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise BadSettingError(Message("must look like HOST:PORT"))
    return address


def _key(key: SecretStr) -> SecretStr:
    if len(key) < 32:
        raise BadSettingError(Message("must be at least 32 characters; `openssl rand -hex 32` makes one"))
    return key


def _three_names(value: object) -> object:
    if not isinstance(value, str):
        return value
    names = tuple(name.strip() for name in value.split(","))
    if len(names) != 3 or not all(names):
        raise BadSettingError(Message("must be three names with commas between them"))
    return names


def _time_zone(name: object) -> object:
    try:
        return ZoneInfo(name) if isinstance(name, str) else name
    except (OSError, ValueError, ZoneInfoNotFoundError):
        raise BadSettingError(Message("must be a time zone's name, such as Europe/Istanbul")) from None


def _listed(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def is_secure_url(url: str) -> bool:
    return bool(re.match(r"https://.|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(/|$)", url))


def _secure_url(url: str) -> str:
    if not is_secure_url(url):
        raise BadSettingError(Message("must be an https:// address, unless it is on this machine"))
    return url


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise BadSettingError(Message("must look like https://HOST or http://HOST:PORT"))
    return url.removesuffix("/").lower()


def _origin_or_any(url: str) -> str:
    return url if url == "*" else _origin(url)


def _together(settings: BaseSettings, *names: str) -> None:
    if len({bool(getattr(settings, name)) for name in names}) > 1:
        raise BadSettingError(must_be_set_together(names))


Address = Annotated[str, AfterValidator(_address)]
Origin = Annotated[str, AfterValidator(_origin)]
SecureUrl = Annotated[str, AfterValidator(_secure_url)]
Key = Annotated[SecretStr, AfterValidator(_key)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1, le=2**31 - 1)]
BotNames = Annotated[tuple[str, str, str], NoDecode, BeforeValidator(_three_names)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HEARTS_", env_ignore_empty=True, frozen=True)


class DatabaseSettings(Settings):
    database_url: Annotated[SecretStr, AfterValidator(_database_url)]
    """The libpq URL of PostgreSQL 14 or later. It may name [several hosts, or
    PgBouncer](../operators/clusters.md). Hearts creates the schemas `hearts` and `hearts_scoring` there."""
    migrate: bool = True
    """Whether to apply missing migrations at start. If false, the service refuses to start without them."""


class NatsAccessSettings(Settings):
    nats_creds: FilePath | None = None
    """A NATS credentials file, with a user's JWT and seed. It is read again for each new connection."""
    nats_ca: FilePath | None = None
    """A PEM file of the certificate authorities to trust for NATS, in place of the system's. Setting it makes
    TLS required."""
    nats_cert: FilePath | None = None
    """A client certificate to present to NATS."""
    nats_key: FilePath | None = None
    """The private key of `HEARTS_NATS_CERT`."""

    @model_validator(mode="after")
    def _has_a_whole_identity(self) -> Self:
        _together(self, "nats_cert", "nats_key")
        return self


class ProcessSettings(Settings):
    listen: Address
    """The address to serve on: gRPC, or HTTP for the gateway. A bot worker serves only health checks. Port 0
    means any free port."""
    monitor_listen: Address | None = None
    """The HTTP address of `/metrics`, `/livez` and `/readyz`. It asks for no credential, so keep it
    private."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The least severe level to log: `debug`, `info`, `warning` or `error`."""
    log_format: Literal["json", "text"] = "json"
    """The format of the log on standard error: `json` or `text`."""


class PortSettings(Settings):
    """The settings of a port that clients may call."""

    tls_cert: FilePath | None = None
    """A PEM file of the service's certificate and its chain. With it, `HEARTS_LISTEN` accepts only TLS."""
    tls_key: FilePath | None = None
    """The private key of `HEARTS_TLS_CERT`."""
    max_message_bytes: Annotated[Count, Field(ge=1024)] = 1 << 20
    """The size of one message from a client. A larger one gets gRPC's own `RESOURCE_EXHAUSTED`, which gives
    both sizes."""

    @model_validator(mode="after")
    def _has_a_whole_certificate(self) -> Self:
        _together(self, "tls_cert", "tls_key")
        return self


class ServiceSettings(ProcessSettings, NatsAccessSettings):
    nats_url: Annotated[SecretStr, AfterValidator(_nats_url)]
    """`nats://USER:PASSWORD@HOST:PORT`, or several such URLs separated by commas. It must be NATS 2.9 or
    later, with JetStream."""
    nats_prefix: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")] = "hearts"
    """The start of every subject and stream name, so that several installations can share one NATS."""


class GatewayKeySettings(Settings):
    gateway_key: Key | None = None
    """The key with which the gateway proves itself to the table service, of at least 32 characters. Give both
    the same one. Without it, all browsers [count as one address](../operators/limits.md#behind-a-proxy), and
    their clocks run on while the gateway is down."""


class ApiSettings(ServiceSettings, DatabaseSettings, PortSettings, GatewayKeySettings):
    """What the services that answer callers must agree on."""

    token_key: Key
    """The key that signs players' tokens, of at least 32 characters."""
    other_token_keys: Annotated[tuple[Key, ...], NoDecode, BeforeValidator(_listed)] = ()
    """Further keys whose tokens are accepted while the signing key changes, separated by commas."""
    operator_key: Key | None = None
    """The operator's key, of at least 32 characters, which [may do
    everything](../operators/security.md#keys). While a key is unset, nobody has it."""
    backend_key: Key | None = None
    """A narrower key for your own server, which seats players and collects results."""
    support_key: Key | None = None
    """A narrower key for a support desk, which finds, renames and bans players, and voids games."""
    guests: bool = True
    """Whether anyone may sign in as a guest. False also refuses the guests who already exist, until they
    sign in to an account."""
    jwt_issuer: str = ""
    """Your identity provider's address, exactly as in its tokens' `iss` claim. Its keys and endpoints are
    found from there by discovery."""
    jwks_url: SecureUrl | None = None
    """Where that provider publishes its signing keys, if it has no discovery."""
    jwt_audience: str = ""
    """With this, the provider's own tokens are taken as bearer tokens if they have this `aud` claim."""
    oidc_client_id: str = ""
    """The client that you registered with the provider for Hearts. With this, the page and the command can
    [sign in to accounts](../operators/security.md#use-your-own-sign-in)."""
    plain_listen: Address | None = None
    """A second gRPC address without TLS, for health probes on a private network."""
    max_page_size: Annotated[Count, Field(le=1000)] = 100
    """The number of entries in one page of a list. A request for more gets this many."""
    time_zone: Annotated[ZoneInfo, BeforeValidator(_time_zone)] = ZoneInfo("UTC")
    """The time zone at whose midnight the daily deal and the weekly tournament change, such as
    `Europe/Istanbul`. Give the table and scoring services the same one."""
    bot_names: BotNames = ("Hops", "Pip", "Shelly")
    """The names of the three bots, clockwise, separated by commas."""

    @model_validator(mode="after")
    def _lets_someone_in(self) -> Self:
        for name in ("jwks_url", "jwt_audience", "oidc_client_id"):
            if getattr(self, name):
                _together(self, "jwt_issuer", name)
        if self.jwt_issuer and not (self.jwt_audience or self.oidc_client_id):
            raise BadSettingError(
                Message("HEARTS_JWT_ISSUER needs HEARTS_OIDC_CLIENT_ID or HEARTS_JWT_AUDIENCE")
            )
        needs_discovery = self.oidc_client_id or (self.jwt_issuer and not self.jwks_url)
        if needs_discovery and not is_secure_url(self.jwt_issuer):
            raise BadSettingError(
                Message("HEARTS_JWT_ISSUER must be an https:// address, unless it is on this machine")
            )
        if not (self.guests or self.jwt_issuer):
            raise BadSettingError(
                Message("HEARTS_GUESTS can be false only with HEARTS_JWT_ISSUER, or nobody could sign in")
            )
        return self

    @model_validator(mode="after")
    def _keeps_its_keys_apart(self) -> Self:
        """Or the holder of a narrow key could do all that another key can, or sign a player's token."""
        keys = [self.token_key, self.operator_key, self.backend_key, self.support_key]
        if any(key and keys.count(key) > 1 for key in (self.backend_key, self.support_key)):
            raise BadSettingError(
                Message("HEARTS_BACKEND_KEY and HEARTS_SUPPORT_KEY must each differ from every other key")
            )
        return self


class StreamSettings(Settings):
    """The limits that the gateway holds its WebSockets to as well."""

    max_batch_commands: Count = 1000
    """The number of commands in one `Session` message; the SDK sends up to 100. More are refused with
    `BATCH_TOO_LARGE`."""
    stall_seconds: Seconds = 30
    """How long a stream's next message waits to be read before the stream ends with `WATCHER_TOO_SLOW`."""


class LimitSettings(StreamSettings):
    max_name_length: Annotated[Count, Field(ge=16, le=256)] = 32
    """The number of characters in a name, in any script. A longer name is refused with `INVALID_NAME`, as is
    one with control or text direction characters."""
    max_open_games: Count = 50
    """One player's unfinished games, leaving out those that have rested for a day. More are refused with
    `TOO_MANY_GAMES`, except the first attempt at today's deal and a seating by the operator."""
    max_open_tournaments: Count = 20
    """The tournaments that one player has made and that have not closed. More are refused with
    `TOO_MANY_TOURNAMENTS`."""
    max_streams: Count = 100
    """One player's open watches and sessions, counting the watches inside sessions. More are refused with
    `TOO_MANY_STREAMS`."""
    max_replica_streams: Count = 150_000
    """All the open streams of a replica. A page at a table has three: its socket, its watch and its
    notifications. More are refused with `OVERLOADED`."""
    max_pending_calls: Count = 10_000
    """The moves that a replica has under way, including those in sessions. Its other calls have a separate
    allowance of the same size. More are refused with `OVERLOADED`."""
    max_reviews: Count = 3
    """One player's reviews under way. More are refused with `TOO_MANY_REVIEWS`."""
    max_replica_reviews: Count = 128
    """All the reviews that a replica has under way. More are refused with `TOO_MANY_REVIEWS`."""
    sign_ins_per_minute: Count = 600
    """Sign-ins and unknown credentials from one address, which may be a whole school. More are refused
    with `RATE_LIMITED`."""
    invite_guesses_per_minute: Count = 20
    """Wrong codes of tables, tournaments and leagues from one player, who is then refused with `RATE_LIMITED`
    even for a right one. Once an address has had this many, each of its players has three."""
    commands_per_minute: Count = 600
    """One player's calls and session commands that no other rate covers. More are refused with
    `RATE_LIMITED`."""
    hints_per_minute: Count = 120
    """One player's hints. More are refused with `RATE_LIMITED`."""
    reviews_per_minute: Count = 20
    """One player's reviews, lists of mistakes and tries from a record. More are `RATE_LIMITED`."""
    reports_per_minute: Count = 5
    """One player's reports of names and games. More are refused with `RATE_LIMITED`."""
    downloads_per_minute: Count = 3
    """One player's downloads of their data. More are refused with `RATE_LIMITED`."""
    past_days_per_minute: Count = 60
    """Past daily deals opened for practice, by all players together, because each needs a par game. One
    player may open a sixth of them. More are refused with `RATE_LIMITED`."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_listed)] = ()
    """The networks whose `x-forwarded-for` header is believed, separated by commas."""


class PublicUrlSettings(Settings):
    public_url: Origin | None = None
    """The web page's address in invites and shared links, such as `https://hearts.example.com`. By default
    the page gives the address that its player used, and the API gives no links."""


class TableSettings(ApiSettings, LimitSettings, PublicUrlSettings):
    listen: Address = "127.0.0.1:50051"
    scoring_address: Address = "127.0.0.1:50052"
    """The scoring service, to which `ScoringService` calls are forwarded."""
    scoring_ca: FilePath | None = None
    """A PEM file of the certificate authorities to trust for the scoring service. With it, calls are
    forwarded over TLS."""
    game_key: Key
    """The key from which game ids and the bots' seeds are derived, of at least 32 characters. Give every
    replica the same one and keep it: a `CreateGame` that is repeated after a change is refused."""
    token_seconds: Seconds = 3600
    """How long a token lasts."""
    sign_in_days: Annotated[Seconds, Field(le=3650)] = 30
    """How long a device stays signed in to an account before it must go to your provider again."""
    oidc_client_secret: SecretStr | None = None
    """The secret of `HEARTS_OIDC_CLIENT_ID`, if your provider gave it one. No client ever sees it."""
    oidc_device_client_id: str = ""
    """A second client for the command's device flow, if your provider does not let one client use both."""
    oidc_device_client_secret: SecretStr | None = None
    """The secret of that second client, if it has one."""
    player_tables: bool = True
    """Whether players may host shared tables, and ask for rematches of them. If false, people meet only in
    quick matches and at the tables that you seat."""
    erasure_list: Path | None = None
    """A file in which to keep a copy of every erasure and ban, so that [a restore cannot undo
    one](../operators/backups-and-upgrades.md). Keep it apart from the database."""
    idle_seconds: Seconds = 120
    """How long a game that nobody watches stays in memory after its last use."""
    heartbeat_seconds: Annotated[Seconds, Field(le=10)] = 10
    """The longest silence on a stream. It can be at most 10, because the API promises that to clients."""
    rebalance_seconds: Annotated[Seconds, Field(ge=1, le=86_400)] = 300
    """How long a connection takes new calls, and so how long clients take to
    [spread over a new replica](../operators/clusters.md#add-and-remove-replicas)."""
    turn_seconds: Annotated[Seconds, Field(ge=1, le=86_400)] = 45
    """The time for a move at a shared table whose host has not chosen one."""
    invite_seconds: Annotated[Seconds, Field(le=30 * 86_400)] = 6 * 3600
    """How long a table waits to be started. Once it has been, its invite code works until the game ends."""
    quick_match_seconds: Annotated[Seconds, Field(le=3600)] = 10
    """How long a quick match waits for people before bots take the free seats."""


class ScoringSettings(ApiSettings, PublicUrlSettings):
    listen: Address = "127.0.0.1:50052"
    compact_after_days: Annotated[float, Field(ge=0, le=36_500)] = 7
    """How long after its end a game is [packed](../operators/administration.md#compact-the-store)."""


class BotSettings(ServiceSettings):
    listen: Address = "127.0.0.1:0"


class GatewaySettings(ProcessSettings, PortSettings, GatewayKeySettings, PublicUrlSettings, StreamSettings):
    listen: Address = "127.0.0.1:8080"
    table_address: Address = "127.0.0.1:50051"
    """The table service, to which calls are forwarded. They are spread over all the addresses that the name
    resolves to, or over those listed as `ipv4:IP:PORT,IP:PORT`."""
    table_ca: FilePath | None = None
    """A PEM file of the certificate authorities to trust for the table service. With it, calls are forwarded
    over TLS."""
    console_listen: Address | None = None
    """The HTTP address of the [operator's console](../operators/console.md), which is off without one. It has
    no TLS, so keep it on loopback."""
    cors_origins: Annotated[
        tuple[Annotated[str, AfterValidator(_origin_or_any)], ...], NoDecode, BeforeValidator(_listed)
    ] = ()
    """Other sites whose pages may call the API and open its WebSocket, separated by commas, or `*` for
    any site."""


def setting_names() -> set[str]:
    """Of every service, without their prefix."""
    kinds = (TableSettings, ScoringSettings, BotSettings, GatewaySettings)
    return {name.upper() for kind in kinds for name in kind.model_fields}


S = TypeVar("S", bound=Settings)


def from_environment(kind: type[S]) -> S:
    """Names each bad variable and never repeats its value, which may be a secret."""
    try:
        return kind()
    except ValidationError as error:
        raise StartupError(complaints(error)) from None
