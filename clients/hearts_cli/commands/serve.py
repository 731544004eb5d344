"""`hearts serve`."""

import importlib
import os
from enum import StrEnum
from typing import Annotated

import typer


class Service(StrEnum):
    TABLE = "table"
    BOT = "bot"
    SCORING = "scoring"
    GATEWAY = "gateway"


def serve(
    service: Annotated[Service, typer.Argument(help="The service to run.")],
    listen: Annotated[str | None, typer.Option(metavar="HOST:PORT", help="Instead of HEARTS_LISTEN.")] = None,
) -> None:
    """Run one service, configured by the HEARTS_* variables."""
    if listen is not None:
        os.environ["HEARTS_LISTEN"] = listen
    importlib.import_module(f"hearts_{service}.main").main()
