"""`hearts notifications`."""

import json
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_id
from hearts_locales import Message

PATIENCE = 180.0

_FOLLOWING = Message("Following the games of {name}. Ctrl-C stops.")


@command_help(Message("Follow all your games: a line for each new seat, turn and offer of a rematch."))
def notifications(
    *,
    cursor: Annotated[
        str,
        typer.Option(
            metavar="TEXT",
            callback=typed_id,
            help=translatable(Message("Go on after the line of --json that had this cursor.")),
        ),
    ] = "",
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio
    import sys

    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.text import quoted
    from hearts_cli.reports.notifications import as_text, described

    async def follow() -> None:
        async with signed_in(server, language, patience=PATIENCE) as client:
            print(_FOLLOWING.say(language, name=quoted(client.player.display_name)), file=sys.stderr)
            async for notification in client.notifications(cursor):
                if as_json:
                    print(json.dumps(described(notification)), flush=True)
                elif not notification.outdated:
                    print(as_text(notification, server, language), flush=True)

    asyncio.run(follow())
