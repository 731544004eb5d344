"""`hearts up`."""

import os
import shlex
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from hearts_cli.failure import CommandError

DEFAULT_PORT = 50051
DEFAULT_SERVER = f"127.0.0.1:{DEFAULT_PORT}"

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", help="The data folder of `hearts up`. By default HEARTS_DATA, or one per user."
    ),
]


def up(
    data: Data = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The gRPC port; 0 picks a free one.")
    ] = DEFAULT_PORT,
    tables: Annotated[int, typer.Option(min=1, max=16, metavar="N", help="Table service replicas.")] = 1,
    bots: Annotated[int, typer.Option(min=0, max=64, metavar="N", help="Bot workers.")] = 1,
    lan: Annotated[bool, typer.Option("--lan", help="Open the gRPC ports to the network.")] = False,
    database_url: Annotated[
        str | None,
        typer.Option(envvar="HEARTS_DATABASE_URL", metavar="URL", help="Use this PostgreSQL and start none."),
    ] = None,
    nats_url: Annotated[
        str | None,
        typer.Option(envvar="HEARTS_NATS_URL", metavar="URL", help="Use this NATS and start none."),
    ] = None,
) -> None:
    """Run the whole system on this machine, until Ctrl-C."""
    from hearts_launcher import system
    from hearts_launcher.failure import LaunchError
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.services import Plan

    folder = DataFolder(data)

    def welcome(addresses: list[str]) -> None:
        first, *others = addresses
        scheme = "tls://" if os.environ.get("HEARTS_TLS_CERT") else ""
        lines = [f"ready grpc={first}", f"Play in another terminal:  {play_command(scheme + first)}"]
        if others:
            lines.append(f"More table replicas:       {' '.join(others)}")
        if not bots:
            lines.append("No bot worker is running, so games wait at a bot's turn.")
        lines += [f"Data and logs:             {folder.path}", "Ctrl-C stops everything."]
        with suppress(BrokenPipeError):
            print(*lines, sep="\n", flush=True)

    try:
        system.run(Plan(port, tables, bots, lan, database_url, nats_url), folder, welcome)
    except LaunchError as error:
        raise CommandError(str(error)) from None


def play_command(address: str) -> str:
    """Spelled so that it works where this command was typed, even if `hearts` is not on PATH."""
    program = Path(sys.argv[0]).absolute()
    on_path = shutil.which("hearts")
    name = "hearts" if on_path and Path(on_path).resolve() == program.resolve() else str(program)
    found_unaided = address == (os.environ.get("HEARTS_SERVER") or DEFAULT_SERVER)
    return shlex.join([name, "play", *([] if found_unaided else ["--server", address])])
