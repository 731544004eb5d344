"""Wires Hearts's own services to the servers and to each other. Each is told only the secrets it needs."""

import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hearts_launcher.folder import DataFolder
from hearts_launcher.ports import EVERY_INTERFACE, LOOPBACK
from hearts_launcher.supervisor import Role

TLS = ("HEARTS_TLS_CERT", "HEARTS_TLS_KEY")
"""For the tables and the gateway alone: all else is on loopback."""
WITHHELD = {
    "HEARTS_DATABASE_URL",
    "HEARTS_NATS_URL",
    "HEARTS_TOKEN_KEY",
    "HEARTS_OTHER_TOKEN_KEYS",
    "HEARTS_GAME_KEY",
    "HEARTS_OPERATOR_KEY",
    "PGPASSWORD",
    "HEARTS_PLAIN_LISTEN",
    "HEARTS_SCORING_CA",
    "HEARTS_TABLE_CA",
    *TLS,
}


@dataclass(frozen=True)
class Plan:
    """What the operator asked for. A server without a URL is ours to run."""

    port: int
    tables: int = 1
    bots: int = 1
    lan: bool = False
    database_url: str | None = None
    nats_url: str | None = None
    web_port: int = 0


def roles(
    plan: Plan, folder: DataFolder, database_url: str, nats_url: str, public_host: str, ports: Iterator[int]
) -> list[Role]:
    bus = {"HEARTS_NATS_URL": nats_url}
    store = {
        "HEARTS_DATABASE_URL": database_url,
        "HEARTS_TOKEN_KEY": folder.secret("token_key"),
        "HEARTS_OPERATOR_KEY": folder.secret("operator_key"),
    }
    store |= _passed_on("HEARTS_OTHER_TOKEN_KEYS", *(["PGPASSWORD"] if plan.database_url else []))
    scoring = _role("scoring", 0, LOOPBACK, next(ports), bus | store)
    games = {"HEARTS_GAME_KEY": folder.secret("game_key"), "HEARTS_SCORING_ADDRESS": scoring.target}
    # The gateway's word on where a browser is.
    games["HEARTS_TRUSTED_PROXIES"] = f"{LOOPBACK},{os.environ.get('HEARTS_TRUSTED_PROXIES', '')}"
    table_ports = [plan.port or next(ports), *(next(ports) for _ in range(1, plan.tables))]
    tables = [_table(n, public_host, port, bus | store | games, ports) for n, port in enumerate(table_ports)]
    bots = [_role("bot", n, LOOPBACK, next(ports), bus) for n in range(plan.bots)]
    gateway = _gateway(public_host, plan.web_port or next(ports), tables)
    return [_monitored(role, f"{LOOPBACK}:{next(ports)}") for role in (*tables, *bots, scoring, gateway)]


def _monitored(role: Role, address: str) -> Role:
    return replace(role, environment={**role.environment, "HEARTS_MONITOR_LISTEN": address}, monitor=address)


def _gateway(host: str, port: int, tables: list[Role]) -> Role:
    tls = _passed_on(*TLS)
    scheme = "https" if tls else "http"
    url = os.environ.get("HEARTS_PUBLIC_URL") or f"{scheme}://{host}:{port}"
    settings = {"HEARTS_TABLE_ADDRESS": "ipv4:" + ",".join(table.target for table in tables)}
    if host != LOOPBACK:
        settings["HEARTS_PUBLIC_URL"] = url
    role = _role("gateway", 0, host, port, settings | tls)
    return replace(role, address=url, target=f"{scheme}://{role.target}")


def _table(replica: int, host: str, port: int, settings: dict[str, str], ports: Iterator[int]) -> Role:
    if not (tls := _passed_on(*TLS)):
        return _role("table", replica, host, port, settings)
    plain = f"{LOOPBACK}:{next(ports)}"
    role = _role("table", replica, host, port, settings | tls | {"HEARTS_PLAIN_LISTEN": plain})
    return replace(role, target=plain)


def _passed_on(*variables: str) -> dict[str, str]:
    return {name: value for name in variables if (value := os.environ.get(name))}


def _role(name: str, replica: int, host: str, port: int, settings: dict[str, str]) -> Role:
    inherited = {key: value for key, value in os.environ.items() if key not in WITHHELD}
    listen = f"{LOOPBACK if host == LOOPBACK else EVERY_INTERFACE}:{port}"
    return Role(
        name=name,
        label=f"{name}-{replica + 1}" if replica else name,
        command=(sys.executable, "-m", f"hearts_{name}"),
        # Without a safe path, a stray file in the working directory could shadow a module.
        environment=inherited | settings | {"HEARTS_LISTEN": listen, "PYTHONSAFEPATH": "1"},
        address=f"{host}:{port}",
        target=f"{LOOPBACK}:{port}",
    )
