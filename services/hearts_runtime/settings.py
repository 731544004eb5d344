"""Every `HEARTS_*` setting, typed and checked before a service starts."""

import re
from typing import Annotated, Literal, Self, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict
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


class StartupError(Exception):
    """A service cannot start. The message is one sentence for its operator."""


def _database_url(url: SecretStr) -> SecretStr:
    try:
        conninfo_to_dict(url.get_secret_value())
    except ProgrammingError:
        raise ValueError("must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE") from None
    return url


def _nats_url(urls: SecretStr) -> SecretStr:
    if not all(url.startswith(("nats://", "tls://")) for url in urls.get_secret_value().split(",")):
        raise ValueError("must look like nats://HOST:PORT")
    return urls


def _address(address: str) -> str:
    host, _, port = address.rpartition(":")
    if not host or not port.isdecimal() or int(port) > 65535:
        raise ValueError("must look like HOST:PORT")
    return address


def _key(key: SecretStr) -> SecretStr:
    if len(key) < 32:
        raise ValueError("must be at least 32 characters; `openssl rand -hex 32` makes one")
    return key


def _three_names(value: object) -> object:
    if not isinstance(value, str):
        return value
    names = tuple(name.strip() for name in value.split(","))
    if len(names) != 3 or not all(names):
        raise ValueError("must be three names with commas between them")
    return names


def _time_zone(name: object) -> object:
    try:
        return ZoneInfo(name) if isinstance(name, str) else name
    except (OSError, ValueError, ZoneInfoNotFoundError):
        raise ValueError("must be a time zone's name, such as Europe/Istanbul") from None


def _listed(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _jwks_url(url: str) -> str:
    if not re.match(r"https://.|http://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?/", url):
        raise ValueError("must be an https:// address, unless it is on this machine")
    return url


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
        raise ValueError("must look like https://HOST or http://HOST:PORT")
    return url.removesuffix("/").lower()


def _origin_or_any(url: str) -> str:
    return url if url == "*" else _origin(url)


def _together(settings: BaseSettings, *names: str) -> None:
    if len({bool(getattr(settings, name)) for name in names}) > 1:
        raise ValueError(" and ".join(f"HEARTS_{name.upper()}" for name in names) + " must be set together")


Address = Annotated[str, AfterValidator(_address)]
Origin = Annotated[str, AfterValidator(_origin)]
Key = Annotated[SecretStr, AfterValidator(_key)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
Count = Annotated[int, Field(ge=1, le=2**31 - 1)]
BotNames = Annotated[tuple[str, str, str], NoDecode, BeforeValidator(_three_names)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HEARTS_", env_ignore_empty=True, frozen=True)


class DatabaseSettings(Settings):
    database_url: Annotated[SecretStr, AfterValidator(_database_url)]
    migrate: bool = True


class NatsTlsSettings(Settings):
    nats_ca: FilePath | None = None
    nats_cert: FilePath | None = None
    nats_key: FilePath | None = None

    @model_validator(mode="after")
    def _has_a_whole_identity(self) -> Self:
        _together(self, "nats_cert", "nats_key")
        return self


class ProcessSettings(Settings):
    listen: Address
    monitor_listen: Address | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["json", "text"] = "json"


class PortSettings(Settings):
    """Of a port that clients may call."""

    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None
    max_message_bytes: Annotated[Count, Field(ge=1024)] = 1 << 20

    @model_validator(mode="after")
    def _has_a_whole_certificate(self) -> Self:
        _together(self, "tls_cert", "tls_key")
        return self


class ServiceSettings(ProcessSettings, NatsTlsSettings):
    nats_url: Annotated[SecretStr, AfterValidator(_nats_url)]
    nats_prefix: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")] = "hearts"


class ApiSettings(ServiceSettings, DatabaseSettings, PortSettings):
    """What the services that answer callers must agree on."""

    token_key: Key
    other_token_keys: Annotated[tuple[Key, ...], NoDecode, BeforeValidator(_listed)] = ()
    operator_key: Key | None = None
    guests: bool = True
    jwks_url: Annotated[str, AfterValidator(_jwks_url)] | None = None
    jwt_issuer: str = ""
    jwt_audience: str = ""
    plain_listen: Address | None = None
    max_page_size: Annotated[Count, Field(le=1000)] = 100
    time_zone: Annotated[ZoneInfo, BeforeValidator(_time_zone)] = ZoneInfo("UTC")
    bot_names: BotNames = ("Hops", "Pip", "Shelly")

    @model_validator(mode="after")
    def _lets_someone_in(self) -> Self:
        _together(self, "jwks_url", "jwt_issuer", "jwt_audience")
        if not (self.guests or self.jwks_url):
            raise ValueError("HEARTS_GUESTS can be false only with HEARTS_JWKS_URL, or nobody could sign in")
        return self


class LimitSettings(Settings):
    max_batch_commands: Count = 1000
    max_name_length: Annotated[Count, Field(ge=16, le=256)] = 32
    max_open_games: Count = 5000
    max_streams: Count = 20_000
    max_replica_streams: Count = 100_000
    max_pending_calls: Count = 10_000
    max_reviews: Count = 16
    max_replica_reviews: Count = 128
    stall_seconds: Seconds = 30
    sign_ins_per_minute: Count = 30_000
    invite_guesses_per_minute: Count = 60
    commands_per_minute: Count = 600_000
    hints_per_minute: Count = 12_000
    reviews_per_minute: Count = 1200
    past_days_per_minute: Count = 60
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_listed)] = ()


class TableSettings(ApiSettings, LimitSettings):
    listen: Address = "127.0.0.1:50051"
    scoring_address: Address = "127.0.0.1:50052"
    scoring_ca: FilePath | None = None
    game_key: Key
    token_seconds: Seconds = 3600
    idle_seconds: Seconds = 120
    heartbeat_seconds: Annotated[Seconds, Field(le=10)] = 10  # the API promises one every 10 s
    turn_seconds: Annotated[Seconds, Field(ge=1, le=86_400)] = 45
    invite_seconds: Annotated[Seconds, Field(le=30 * 86_400)] = 6 * 3600
    quick_match_seconds: Annotated[Seconds, Field(le=3600)] = 10


class ScoringSettings(ApiSettings):
    listen: Address = "127.0.0.1:50052"


class BotSettings(ServiceSettings):
    listen: Address = "127.0.0.1:0"


class GatewaySettings(ProcessSettings, PortSettings):
    listen: Address = "127.0.0.1:8080"
    table_address: Address = "127.0.0.1:50051"
    table_ca: FilePath | None = None
    public_url: Origin | None = None
    cors_origins: Annotated[
        tuple[Annotated[str, AfterValidator(_origin_or_any)], ...], NoDecode, BeforeValidator(_listed)
    ] = ()


S = TypeVar("S", bound=Settings)


def from_environment(kind: type[S]) -> S:
    """Names each bad variable and never repeats its value, which may be a secret."""
    try:
        return kind()
    except ValidationError as error:
        faults = [
            "".join(f"HEARTS_{str(field).upper()} " for field in fault["loc"][:1])
            + ("is not set" if fault["type"] == "missing" else _reworded(fault["msg"]))
            for fault in error.errors()
        ]
        raise StartupError("; ".join(faults) + ".") from None


def _reworded(complaint: str) -> str:
    for opening in ("Value error, ", "Input ", "String ", "Path ", "value "):
        complaint = complaint.removeprefix(opening)
    return complaint
