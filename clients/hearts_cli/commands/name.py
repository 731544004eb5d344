"""`hearts name`."""

import json
from typing import Annotated

import typer

from hearts_cli.display.text import plain
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_text
from hearts_locales import Message

_YOU_ARE = Message("Your name is {name}.")


@command_help(Message("Show or change the name that others see, in past games too."))
def name(
    text: Annotated[
        str | None,
        typer.Argument(
            metavar="[TEXT]", callback=typed_text, help=translatable(Message("Your name, from now on."))
        ),
    ] = None,
    *,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts.v1.player_service_pb2 import Player
    from hearts_cli.account.sign_in import signed_in

    async def fetch() -> Player:
        async with signed_in(server, language, name=text) as client:
            return client.player

    player = asyncio.run(fetch())
    if as_json:
        print(json.dumps({"player_id": player.player_id, "name": player.display_name}))
    else:
        print(_YOU_ARE.say(language, name=plain(player.display_name)))
