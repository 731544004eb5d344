"""`hearts serve`."""

import importlib
import os
from enum import StrEnum
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import Lang
from hearts_locales import Message


class Service(StrEnum):
    TABLE = "table"
    BOT = "bot"
    SCORING = "scoring"
    GATEWAY = "gateway"


@command_help(Message("Run one service, configured by the HEARTS_* variables."))
def serve(
    service: Annotated[Service, typer.Argument(help=translatable(Message("The service to run.")))],
    listen: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help=translatable(Message("Instead of HEARTS_LISTEN.")))
    ] = None,
    *,
    language: Lang,
) -> None:
    from hearts_runtime.process.garbage import importing

    if listen is not None:
        os.environ["HEARTS_LISTEN"] = listen
    os.environ["LANGUAGE"] = language  # for an error at startup
    with importing():
        module = importlib.import_module(f"hearts_{service}.main")
    module.main()
