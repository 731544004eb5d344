"""`hearts stats`."""

import json

from hearts_cli.help import command_help
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_locales import Message


@command_help(Message("Show your statistics and your latest games."))
def stats(*, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    import asyncio

    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.stats import Stats
    from hearts_cli.reports.stats_page import stats_page

    async def fetch() -> Stats:
        async with signed_in(server, language) as client:
            return await Stats.of(client)

    stats = asyncio.run(fetch())
    if as_json:
        print(json.dumps(stats.as_json()))
    else:
        plain_console().print(stats_page(stats, language))
