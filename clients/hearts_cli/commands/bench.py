"""`hearts bench`."""

import json
import ssl
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, Lang, web_address
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts_bench.gateway import Gateway
    from hearts_bench.loads import Figures
    from hearts_launcher.running import RunningSystem

_CALL_FAILED = Message("A call failed: {cause}")
_NO_GATEWAY = Message(
    "This load goes through the gateway; name its address with --gateway, or its --data folder."
)


class Load(StrEnum):
    BROWSERS = auto()
    SEATS = auto()
    MULTIPLEXED = auto()
    BOTS = auto()
    PACED = auto()
    SINGLE = auto()
    MEMORY = auto()
    WATCHES = auto()
    IDLE = auto()


class Via(StrEnum):
    GRPC = auto()
    SOCKETS = auto()


@command_help(
    Message(
        "Put a load on a running system, and check that every move was stored and delivered.\n\n"
        "Its guests and games stay in the store."
    )
)
def bench(
    load: Annotated[Load, typer.Argument(help=translatable(Message("What to measure.")))],
    tables: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=100_000,
            metavar="N",
            show_default=translatable(Message("the load's", context="a default in --help")),
            help=translatable(Message("How many.")),
        ),
    ] = None,
    points: Annotated[
        int,
        typer.Option(min=1, max=1000, metavar="N", help=translatable(Message("The total that ends a game."))),
    ] = 100,
    seconds: Annotated[
        int,
        typer.Option(
            min=1, max=3000, metavar="N", help=translatable(Message("How long paced, single and idle last."))
        ),
    ] = 30,
    via: Annotated[
        Via | None,
        typer.Option(
            show_default=translatable(Message("the load's", context="a default in --help")),
            help=translatable(Message("How the seats connect: by gRPC, or by WebSockets to the gateway.")),
        ),
    ] = None,
    gateway: Annotated[
        str | None,
        typer.Option(
            parser=web_address,
            metavar="URL",
            help=translatable(Message("The web page's address, unless it is that of a local `hearts up`.")),
        ),
    ] = None,
    data: Data = None,
    *,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import grpc
    import uvloop

    from hearts_cli.reports.operator.bench_page import bench_page
    from hearts_runtime.process.lifecycle import allow_many_connections

    allow_many_connections()
    try:
        figures = uvloop.run(_measure(load, tables, points, seconds, via, gateway, data, language))
    except (ExceptionGroup, grpc.aio.AioRpcError) as faults:
        fault: BaseException = faults
        while isinstance(fault, ExceptionGroup):
            fault = fault.exceptions[0]
        if isinstance(fault, grpc.aio.AioRpcError):
            raise CommandError(_CALL_FAILED.say(language, cause=fault.details()), fault.code().name) from None
        raise fault from None
    print(json.dumps(figures) if as_json else bench_page(figures, language))


async def _measure(
    load: Load,
    tables: int | None,
    points: int,
    seconds: int,
    via: Via | None,
    gateway: str | None,
    data: Path | None,
    language: Language,
) -> "Figures":
    from hearts_bench.loads import Run
    from hearts_bench.seating import Shape
    from hearts_bench.server import Server
    from hearts_bench.usage import Usage
    from hearts_cli.account.operator import operators_server
    from hearts_cli.account.saved import ca_file_for

    measure, shape = {
        Load.BROWSERS: (Run.games, Shape(50)),
        Load.SEATS: (Run.games, Shape(50)),
        Load.MULTIPLEXED: (Run.games, Shape(500, streams=4)),
        Load.BOTS: (Run.games, Shape(50, people=1)),
        Load.PACED: (Run.games, Shape(1000, pace=2)),
        Load.SINGLE: (Run.one_table, Shape(1, pace=0.05)),
        Load.MEMORY: (Run.memory, Shape(1000, streams=4)),
        Load.WATCHES: (Run.watches, Shape(2500)),
        Load.IDLE: (Run.idle, Shape(0)),
    }[load]
    if tables and shape.tables:
        shape = shape._replace(tables=tables)
    addresses, key, system, _ = operators_server(data, language)
    if via is Via.SOCKETS or (via is None and load in (Load.BROWSERS, Load.MEMORY)):
        shape = shape._replace(gateway=_gateway(gateway, system, language))
    async with Server(addresses, key, ca_file_for(addresses[0], language)).opened() as server:
        run = Run(server, Usage(system) if system else None, shape, points, seconds)
        return {"load": load, "tables": shape.tables} | await measure(run)


def _gateway(url: str | None, system: "RunningSystem | None", language: Language) -> "Gateway":
    from hearts_bench.gateway import Gateway
    from hearts_cli.account.saved import ca_file_for

    if url:
        ca_file = ca_file_for(url.replace("https://", "tls://"), language)
        return Gateway(url, ssl.create_default_context(cafile=ca_file))
    if system:
        return Gateway.of(system)
    raise CommandError(_NO_GATEWAY.say(language), "INVALID_SETTING")
