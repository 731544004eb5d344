"""`hearts leaderboard`."""

import json
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Date, Lang, Server
from hearts_locales import Message


@command_help(Message("Rank the players by rating, or by their points in a day's deal."))
def leaderboard(
    *,
    daily: Annotated[
        bool, typer.Option("--daily", help=translatable(Message("Rank the attempts at a day's deal.")))
    ] = False,
    date: Date = "",
    limit: Annotated[
        int, typer.Option(min=1, max=100, metavar="N", help=translatable(Message("Lines on a page.")))
    ] = 20,
    page: Annotated[int, typer.Option(min=1, metavar="N", help=translatable(Message("Which page.")))] = 1,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.leaderboard import Leaderboard
    from hearts_cli.reports.leaderboard_page import leaderboard_page

    async def fetch() -> Leaderboard:
        async with signed_in(server, language) as client:
            if daily or date:
                return await Leaderboard.of_a_day(client, date, page, limit)
            return await Leaderboard.by_rating(client, page, limit)

    leaderboard = asyncio.run(fetch())
    if as_json:
        print(json.dumps(leaderboard.as_json()))
    else:
        plain_console().print(leaderboard_page(leaderboard, language))
