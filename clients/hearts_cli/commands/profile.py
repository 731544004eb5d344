"""`hearts profile`."""

from pathlib import Path
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_id
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Message


@command_help(Message("Show who you are, switch to another saved sign-in, or download your data."))
def profile(
    *,
    switch_to: Annotated[
        str,
        typer.Option(
            "--switch",
            metavar="PLAYER_ID",
            callback=typed_id,
            help=translatable(Message("Be this player from now on. Your present sign-in is kept.")),
        ),
    ] = "",
    download: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help=translatable(Message("Write all that is stored about you to a new file."))
        ),
    ] = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.account.profile import Profile

    if switch_to and download:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other="--download"), param_hint="--switch")
    own = Profile(server, language, as_json)
    asyncio.run(own.switch(switch_to) if switch_to else own.download(download) if download else own.show())
