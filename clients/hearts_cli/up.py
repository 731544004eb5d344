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
DEFAULT_WEB_PORT = 8080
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
    from hearts_launcher import ports, system
    from hearts_launcher.failure import LaunchError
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


def qr_code(url: str) -> list[str]:
    """Two rows to a line, black on white whatever the terminal's own colours. None where it has no blocks."""
    import segno

    if not sys.stdout.encoding.lower().startswith("utf"):
        return []
    rows = [*segno.make_qr(url).matrix_iter(border=2)]
    rows.append(rows[0])
    blocks = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
    before, after = ("\x1b[30;107m", "\x1b[0m") if sys.stdout.isatty() else ("", "")
    return [
        before + "".join(blocks[pair] for pair in zip(upper, lower, strict=True)) + after
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def play_command(address: str) -> str:
    """Spelled so that it works where this command was typed, even if `hearts` is not on PATH."""
    program = Path(sys.argv[0]).absolute()
    on_path = shutil.which("hearts")
    name = "hearts" if on_path and Path(on_path).resolve() == program.resolve() else str(program)
    found_unaided = address == (os.environ.get("HEARTS_SERVER") or DEFAULT_SERVER)
    return shlex.join([name, "play", *([] if found_unaided else ["--server", address])])
