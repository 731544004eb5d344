"""`hearts up`."""

import errno
from typing import Annotated

import typer

from hearts_cli import streams
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_PORT, Data, Lang
from hearts_locales import Message

DEFAULT_WEB_PORT = 8080


@command_help(Message("Run the whole system on this machine, until Ctrl-C."))
def up(
    data: Data = None,
    port: Annotated[
        int,
        typer.Option(
            min=0, max=65535, metavar="N", help=translatable(Message("The gRPC port; 0 picks a free one."))
        ),
    ] = DEFAULT_PORT,
    web_port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=translatable(
                Message("The web page's port; 0 picks a free one. By default {port}, if it is free.").filled(
                    port=DEFAULT_WEB_PORT
                )
            ),
        ),
    ] = None,
    console_port: Annotated[
        int,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help=translatable(Message("The console's port, on this machine only; 0 picks a free one.")),
        ),
    ] = 0,
    tables: Annotated[
        int, typer.Option(min=1, max=16, metavar="N", help=translatable(Message("Table service replicas.")))
    ] = 1,
    bots: Annotated[
        int, typer.Option(min=0, max=64, metavar="N", help=translatable(Message("Bot workers.")))
    ] = 1,
    lan: Annotated[
        bool, typer.Option("--lan", help=translatable(Message("Open the web and gRPC ports to the network.")))
    ] = False,
    database_url: Annotated[
        str | None,
        typer.Option(
            envvar="HEARTS_DATABASE_URL",
            metavar="URL",
            help=translatable(Message("Use this PostgreSQL and start none.")),
        ),
    ] = None,
    nats_url: Annotated[
        str | None,
        typer.Option(
            envvar="HEARTS_NATS_URL",
            metavar="URL",
            help=translatable(Message("Use this NATS and start none.")),
        ),
    ] = None,
    *,
    language: Lang,
) -> None:
    from hearts_cli.reports.operator.up_page import up_page
    from hearts_launcher import ports, system
    from hearts_launcher.folder import DataFolder
    from hearts_launcher.services import Plan

    folder = DataFolder(data)
    if web_port is None:
        is_wanted = port not in (0, DEFAULT_WEB_PORT) and console_port != DEFAULT_WEB_PORT
        host = ports.EVERY_INTERFACE if lan else ports.LOOPBACK
        web_port = DEFAULT_WEB_PORT if is_wanted and ports.is_free(host, DEFAULT_WEB_PORT) else 0

    plan = Plan(port, tables, bots, lan, database_url, nats_url, web_port, language, console_port)

    def announce(addresses: list[str], url: str, console: str) -> None:
        try:
            print(*up_page(plan, folder.path, addresses, url, console), sep="\n", flush=True)
        except OSError as error:
            streams.drop_unwritten_output()
            if error.errno not in (errno.EPIPE, errno.EBADF):  # a server needs no reader
                raise streams.explained(error, language) or error from None

    system.run(plan, folder, announce)
