"""`hearts bench`."""

import json
from enum import StrEnum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.errors import CommandError
from hearts_cli.options import AsJson, Data

if TYPE_CHECKING:
    from hearts_bench.loads import Figures


class Load(StrEnum):
    SEATS = auto()
    MULTIPLEXED = auto()
    BOTS = auto()
    PACED = auto()
    SINGLE = auto()
    WATCHES = auto()
    IDLE = auto()


def bench(
    load: Annotated[Load, typer.Argument(help="What to measure.")],
    tables: Annotated[
        int | None, typer.Option(min=1, max=100_000, metavar="N", show_default="the load's", help="How many.")
    ] = None,
    points: Annotated[
        int, typer.Option(min=1, max=1000, metavar="N", help="The total that ends a game.")
    ] = 100,
    seconds: Annotated[
        int, typer.Option(min=1, max=3000, metavar="N", help="How long paced, single and idle last.")
    ] = 30,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Put a load on a running system, and check that every move was stored and delivered.

    Its guests and games stay in the store.
    """
    import grpc
    import uvloop

    from hearts_runtime.process.lifecycle import allow_many_connections

    allow_many_connections()
    try:
        figures = uvloop.run(_measure(load, tables, points, seconds, data))
    except (ExceptionGroup, grpc.aio.AioRpcError) as faults:
        fault: BaseException = faults
        while isinstance(fault, ExceptionGroup):
            fault = fault.exceptions[0]
        if isinstance(fault, grpc.aio.AioRpcError):
            raise CommandError(f"A call failed: {fault.details()}", fault.code().name) from None
        raise fault from None
    print(json.dumps(figures) if as_json else "\n".join(_line(*figure) for figure in figures.items()))


async def _measure(load: Load, tables: int | None, points: int, seconds: int, data: Path | None) -> "Figures":
    from hearts_bench.loads import Run
    from hearts_bench.seating import Shape
    from hearts_bench.server import Server
    from hearts_bench.usage import Usage
    from hearts_cli.account.operator import operators_server
    from hearts_cli.account.sign_in import ca_file_for
    from hearts_locales import Language

    measure, shape = {
        Load.SEATS: (Run.games, Shape(50)),
        Load.MULTIPLEXED: (Run.games, Shape(500, streams=4)),
        Load.BOTS: (Run.games, Shape(50, people=1)),
        Load.PACED: (Run.games, Shape(1000, pace=2)),
        Load.SINGLE: (Run.one_table, Shape(1, pace=0.05)),
        Load.WATCHES: (Run.watches, Shape(2500)),
        Load.IDLE: (Run.idle, Shape(0)),
    }[load]
    if tables and shape.tables:
        shape = shape._replace(tables=tables)
    addresses, key, roster = operators_server(data)
    async with Server(addresses, key, ca_file_for(addresses[0], Language.ENGLISH)).opened() as server:
        run = Run(server, Usage(roster) if roster else None, shape, points, seconds)
        return {"load": load, "tables": shape.tables} | await measure(run)


def _line(name: str, value: object) -> str:
    if isinstance(value, dict):
        value = ", ".join(f"{process} {share}" for process, share in value.items())
    label = name.replace("_us_", " µs ").replace("cpu", "CPU").replace("kb", "kB").replace("_", " ")
    return f"{label:26}{'known only for a local `hearts up`' if value in (None, '') else value}"
