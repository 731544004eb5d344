"""`hearts games`."""

import json

from hearts_cli.help import command_help
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_locales import Message

_NONE = Message("You have no unfinished game; `hearts play` starts a new one.")


@command_help(Message("List your unfinished games, each with the command that goes on with it."))
def games(*, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    import asyncio

    from hearts.v1.game_pb2 import GameSummary
    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.next_steps import command_line
    from hearts_cli.play.unfinished_games import command_for, described, unfinished_games
    from hearts_cli.reports.operator import game_list

    async def fetch() -> list[tuple[GameSummary, list[str]]]:
        async with signed_in(server, language) as client:
            return [(game, await command_for(client, game)) for game in await unfinished_games(client)]

    unfinished = asyncio.run(fetch())
    if as_json:
        print(json.dumps({"games": [game_list.described(game) for game, _ in unfinished]}))
        return
    if not unfinished:
        print(_NONE.say(language))
    for game, command in unfinished:
        print(described(game, language))
        print(f"  {command_line(server, *command)}")
