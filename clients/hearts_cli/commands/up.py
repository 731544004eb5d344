"""`hearts up`."""

import os
from contextlib import suppress
from typing import Annotated

import typer

from hearts_cli.errors import CommandError
from hearts_cli.options import DEFAULT_PORT, Data

DEFAULT_WEB_PORT = 8080


def up(
    data: Data = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The gRPC port; 0 picks a free one.")
    ] = DEFAULT_PORT,
    web_port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=f"The web page's port; 0 picks a free one. By default {DEFAULT_WEB_PORT}, if it is free.",
        ),
    ] = None,
    tables: Annotated[int, typer.Option(min=1, max=16, metavar="N", help="Table service replicas.")] = 1,
    bots: Annotated[int, typer.Option(min=0, max=64, metavar="N", help="Bot workers.")] = 1,
    lan: Annotated[bool, typer.Option("--lan", help="Open the web and gRPC ports to the network.")] = False,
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
    from hearts_cli.display.next_steps import play_command
    from hearts_cli.display.qr_code import qr_code
    from hearts_launcher import ports, system
    from hearts_launcher.errors import LaunchError
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.services import Plan

    folder = DataFolder(data)
    if web_port is None:
        is_wanted = port not in (0, DEFAULT_WEB_PORT)
        host = ports.EVERY_INTERFACE if lan else ports.LOOPBACK
        web_port = DEFAULT_WEB_PORT if is_wanted and ports.is_free(host, DEFAULT_WEB_PORT) else 0

    def welcome(addresses: list[str], url: str) -> None:
        first, *others = addresses
        scheme = "tls://" if os.environ.get("HEARTS_TLS_CERT") else ""
        lines = [f"ready grpc={first}", *(qr_code(url) if lan else ()), f"Play in a browser:         {url}"]
        lines.append(f"Play in another terminal:  {play_command(scheme + first)}")
        if others:
            lines.append(f"More table replicas:       {' '.join(others)}")
        if not bots:
            lines.append("No bot worker is running, so games wait at a bot's turn.")
        lines += [f"Data and logs:             {folder.path}", "Ctrl-C stops everything."]
        with suppress(BrokenPipeError):
            print(*lines, sep="\n", flush=True)

    try:
        system.run(Plan(port, tables, bots, lan, database_url, nats_url, web_port), folder, welcome)
    except LaunchError as error:
        raise CommandError(str(error)) from None
