"""Every `HEARTS_*` setting, typed and checked before a service starts."""

from typing import Annotated, Literal, TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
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


Address = Annotated[str, AfterValidator(_address)]
Key = Annotated[SecretStr, AfterValidator(_key)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]
BotNames = Annotated[tuple[str, str, str], NoDecode, BeforeValidator(_three_names)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HEARTS_", env_ignore_empty=True, frozen=True)


class DatabaseSettings(Settings):
    database_url: Annotated[SecretStr, AfterValidator(_database_url)]
    migrate: bool = True


class ServiceSettings(Settings):
    listen: Address
    nats_url: Annotated[SecretStr, AfterValidator(_nats_url)]
    nats_prefix: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")] = "hearts"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    log_format: Literal["json", "text"] = "json"


class ApiSettings(ServiceSettings, DatabaseSettings):
    """What the services that answer callers must agree on."""

    token_key: Key
    operator_key: Key | None = None
    time_zone: Annotated[ZoneInfo, BeforeValidator(_time_zone)] = ZoneInfo("UTC")


class TableSettings(ApiSettings):
    listen: Address = "127.0.0.1:50051"
    scoring_address: Address = "127.0.0.1:50052"
    game_key: Key
    token_seconds: Seconds = 3600
    idle_seconds: Seconds = 120
    heartbeat_seconds: Annotated[Seconds, Field(le=10)] = 10  # the API promises one every 10 s
    turn_seconds: Annotated[Seconds, Field(ge=1, le=86_400)] = 45
    invite_seconds: Annotated[Seconds, Field(le=30 * 86_400)] = 6 * 3600
    quick_match_seconds: Annotated[Seconds, Field(le=3600)] = 10
    bot_names: BotNames = ("Hops", "Pip", "Shelly")


class ScoringSettings(ApiSettings):
    listen: Address = "127.0.0.1:50052"


class BotSettings(ServiceSettings):
    listen: Address = "127.0.0.1:0"


S = TypeVar("S", bound=Settings)


def from_environment(kind: type[S]) -> S:
    """Names each bad variable and never repeats its value, which may be a secret."""
    try:
        return kind()
    except ValidationError as error:
        faults = [
            f"HEARTS_{str(fault['loc'][0]).upper()} "
            + ("is not set" if fault["type"] == "missing" else _reworded(fault["msg"]))
            for fault in error.errors()
        ]
        raise StartupError("; ".join(faults) + ".") from None


def _reworded(complaint: str) -> str:
    for opening in ("Value error, ", "Input ", "String "):
        complaint = complaint.removeprefix(opening)
    return complaint
