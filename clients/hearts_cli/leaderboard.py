"""`hearts leaderboard`."""

import json
from typing import Annotated

import typer

from hearts_cli.options import Date, Lang, Server
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER


def leaderboard(
    *,
    daily: Annotated[bool, typer.Option("--daily", help="Rank the attempts at a day's deal.")] = False,
    date: Date = "",
    limit: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="Lines on a page.")] = 20,
    page: Annotated[int, typer.Option(min=1, metavar="N", help="Which page.")] = 1,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    """Rank the players by rating, or by their points in a day's deal."""
    import asyncio

    from hearts_cli.display.rankings import ranking_page
    from hearts_cli.display.screen import plain_console
    from hearts_cli.guest import signed_in
    from hearts_cli.rankings import Ranking

    async def fetch() -> Ranking:
        async with signed_in(server, language) as client:
            if daily or date:
                return await Ranking.of_a_day(client, date, page, limit)
            return await Ranking.by_rating(client, page, limit)

    ranking = asyncio.run(fetch())
    if as_json:
        print(json.dumps(ranking.as_json()))
    else:
        plain_console().print(ranking_page(ranking, language))
