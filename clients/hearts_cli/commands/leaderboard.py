"""`hearts leaderboard`."""

import json
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Date, Lang, Limit, Page, Season, Server
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Language, Message


@command_help(Message("Rank the players by rating, by their points in a day's deal, or over a season."))
def leaderboard(
    *,
    daily: Annotated[
        bool,
        typer.Option(
            "--daily",
            help=translatable(
                Message("Rank the attempts at a day's deal or, with --season, all its dailies.")
            ),
        ),
    ] = False,
    date: Date = "",
    weekly: Annotated[
        bool, typer.Option("--weekly", help=translatable(Message("Rank over a season's weekly tournaments.")))
    ] = False,
    season: Season = "",
    list_seasons: Annotated[
        bool, typer.Option("--list-seasons", help=translatable(Message("List the seasons instead.")))
    ] = False,
    limit: Limit = 20,
    page: Page = 1,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from rich.console import RenderableType

    from hearts.v1.scoring_service_pb2 import SERIES_DAILY, SERIES_WEEKLY
    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.leaderboard import Leaderboard
    from hearts_cli.reports.leaderboard_page import leaderboard_page
    from hearts_cli.reports.seasons import season_as_json, seasons_page

    _refuse_together({"--daily": daily, "--weekly": weekly, "--list-seasons": list_seasons}, language)
    _refuse_together({"--date": date, "--weekly": weekly, "--list-seasons": list_seasons}, language)
    _refuse_together({"--date": date, "--season": season, "--list-seasons": list_seasons}, language)

    async def fetch() -> tuple[dict[str, object], RenderableType]:
        async with signed_in(server, language) as client:
            if list_seasons:
                seasons = await client.seasons()
                return {"seasons": list(map(season_as_json, seasons))}, seasons_page(seasons, language)
            if weekly or (daily and season):
                series = SERIES_WEEKLY if weekly else SERIES_DAILY
                board = await Leaderboard.of_a_season(client, series, season, page, limit)
            elif daily or date:
                board = await Leaderboard.of_a_day(client, date, page, limit)
            else:
                board = await Leaderboard.by_rating(client, page, limit, season)
            return board.as_json(), leaderboard_page(board, language)

    facts, drawn = asyncio.run(fetch())
    if as_json:
        print(json.dumps(facts))
    else:
        plain_console().print(drawn)


def _refuse_together(options: dict[str, object], language: Language) -> None:
    given = [flag for flag, value in options.items() if value]
    if len(given) > 1:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other=given[0]), param_hint=given[1])
