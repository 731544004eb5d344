"""Wires Hearts's own services to the servers and to each other. Each is told only the secrets it needs."""

import os
import secrets
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import EVERY_INTERFACE, LOOPBACK
from hearts_launcher.supervision.supervisor import ProcessSpec
from hearts_locales import Language

TLS = ("HEARTS_TLS_CERT", "HEARTS_TLS_KEY")
"""For the tables and the gateway alone: all else is on loopback."""
SIGN_IN_SECRETS = ("HEARTS_OIDC_CLIENT_SECRET", "HEARTS_OIDC_DEVICE_CLIENT_SECRET")
WITHHELD = {
    "HEARTS_DATABASE_URL",
    "HEARTS_NATS_URL",
    "HEARTS_TOKEN_KEY",
    "HEARTS_OTHER_TOKEN_KEYS",
    "HEARTS_GAME_KEY",
    "HEARTS_OPERATOR_KEY",
    "HEARTS_BACKEND_KEY",
    "HEARTS_SUPPORT_KEY",
    "HEARTS_GATEWAY_KEY",
    "PGPASSWORD",
    "HEARTS_PLAIN_LISTEN",
    "HEARTS_SCORING_CA",
    "HEARTS_TABLE_CA",
    *TLS,
    *SIGN_IN_SECRETS,
}


@dataclass(frozen=True)
class Plan:
    """What the operator asked for. The launcher runs each server whose URL is not given."""

    port: int
    tables: int = 1
    bots: int = 1
    lan: bool = False
    database_url: str | None = None
    nats_url: str | None = None
    web_port: int = 0
    language: Language = Language.ENGLISH
    """Of the launcher's progress, and of what a service says if it cannot start."""
    console_port: int = 0


def specs(
    plan: Plan, folder: DataFolder, database_url: str, nats_url: str, public_host: str, ports: Iterator[int]
) -> list[ProcessSpec]:
    bus = {"HEARTS_NATS_URL": nats_url}
    store = {
        "HEARTS_DATABASE_URL": database_url,
        "HEARTS_TOKEN_KEY": folder.secret("token_key"),
        "HEARTS_OPERATOR_KEY": folder.secret("operator_key"),
        "HEARTS_BACKEND_KEY": folder.secret("backend_key"),
        "HEARTS_SUPPORT_KEY": folder.secret("support_key"),
    }
    store |= _passed_on("HEARTS_OTHER_TOKEN_KEYS", *(["PGPASSWORD"] if plan.database_url else []))
    scoring = _spec("scoring", 0, LOOPBACK, next(ports), bus | store)
    games = {"HEARTS_GAME_KEY": folder.secret("game_key"), "HEARTS_SCORING_ADDRESS": scoring.target}
    # Nothing stored depends on this key, so each run can have a new one.
    gateway_key = {"HEARTS_GATEWAY_KEY": os.environ.get("HEARTS_GATEWAY_KEY") or secrets.token_hex(32)}
    games |= gateway_key | _passed_on(*SIGN_IN_SECRETS)
    games["HEARTS_ERASURE_LIST"] = str(folder.choose_erasure_list())
    table_ports = [plan.port or next(ports), *(next(ports) for _ in range(1, plan.tables))]
    tables = [_table(n, public_host, port, bus | store | games, ports) for n, port in enumerate(table_ports)]
    bots = [_spec("bot", n, LOOPBACK, next(ports), bus) for n in range(plan.bots)]
    console = {"HEARTS_CONSOLE_LISTEN": f"{LOOPBACK}:{plan.console_port}"}
    gateway = _gateway(public_host, plan.web_port or next(ports), tables, gateway_key | console)
    if public_url := gateway.environment.get("HEARTS_PUBLIC_URL"):
        scoring, *tables = (
            replace(spec, environment={**spec.environment, "HEARTS_PUBLIC_URL": public_url})
            for spec in (scoring, *tables)
        )
    services = (*tables, *bots, scoring, gateway)
    return [_completed(spec, f"{LOOPBACK}:{next(ports)}", plan.language) for spec in services]


def _completed(spec: ProcessSpec, monitor: str, language: Language) -> ProcessSpec:
    environment = {**spec.environment, "HEARTS_MONITOR_LISTEN": monitor, "LANGUAGE": language}
    return replace(spec, environment=environment, monitor=monitor)


def _gateway(host: str, port: int, tables: list[ProcessSpec], own: dict[str, str]) -> ProcessSpec:
    tls = _passed_on(*TLS)
    scheme = "https" if tls else "http"
    url = os.environ.get("HEARTS_PUBLIC_URL") or f"{scheme}://{host}:{port}"
    settings = {"HEARTS_TABLE_ADDRESS": "ipv4:" + ",".join(table.target for table in tables)}
    if host != LOOPBACK:
        settings["HEARTS_PUBLIC_URL"] = url
    spec = _spec("gateway", 0, host, port, settings | own | tls)
    return replace(spec, address=url, target=f"{scheme}://{spec.target}")


def _table(replica: int, host: str, port: int, settings: dict[str, str], ports: Iterator[int]) -> ProcessSpec:
    if not (tls := _passed_on(*TLS)):
        return _spec("table", replica, host, port, settings)
    plain = f"{LOOPBACK}:{next(ports)}"
    spec = _spec("table", replica, host, port, settings | tls | {"HEARTS_PLAIN_LISTEN": plain})
    return replace(spec, target=plain)


def _passed_on(*variables: str) -> dict[str, str]:
    return {name: value for name in variables if (value := os.environ.get(name))}


def _spec(name: str, replica: int, host: str, port: int, settings: dict[str, str]) -> ProcessSpec:
    inherited = {key: value for key, value in os.environ.items() if key not in WITHHELD}
    listen = f"{LOOPBACK if host == LOOPBACK else EVERY_INTERFACE}:{port}"
    return ProcessSpec(
        name=name,
        label=f"{name}-{replica + 1}" if replica else name,
        command=(sys.executable, "-m", f"hearts_{name}"),
        # Without a safe path, a stray file in the working directory could shadow a module.
        environment=inherited | settings | {"HEARTS_LISTEN": listen, "PYTHONSAFEPATH": "1"},
        address=f"{host}:{port}",
        target=f"{LOOPBACK}:{port}",
    )
