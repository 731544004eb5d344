"""`hearts export`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, GameId, Lang, Server
from hearts_locales import Message


@command_help(Message("Write a game's finished deals as a game record: one line of JSON."))
def export(
    game_id: GameId,
    *,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: Annotated[
        bool, typer.Option("--json", help=translatable(Message("Give errors in JSON too.")))
    ] = False,
) -> None:
    import asyncio

    from hearts_cli.account.shown_deals import note_if_public
    from hearts_cli.account.sign_in import signed_in

    async def fetch() -> str:
        async with signed_in(server, language) as client:
            record = await client.export(game_id)
            await note_if_public(client, await client.get_view(game_id))
            return record

    print(asyncio.run(fetch()))
