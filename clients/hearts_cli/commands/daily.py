"""`hearts daily`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Date, Lang, Server, Step, typed_id
from hearts_locales import Message

_GAME_HAS_A_DATE = Message("an attempt has its own date, so leave out --date.")


@command_help(Message("Show a day's par and your result. `hearts play --daily` plays the deal."))
def daily(
    *,
    date: Date = "",
    compare: Annotated[
        bool,
        typer.Option("--compare", help=translatable(Message("Set your play beside Hops's, trick by trick."))),
    ] = False,
    game_id: Annotated[
        str,
        typer.Option(
            "--game", metavar="GAME_ID", help=translatable(Message("Compare this attempt, not your first."))
        ),
    ] = "",
    rival: Annotated[
        str,
        typer.Option(
            "--with",
            metavar="WHO",
            callback=typed_id,
            help=translatable(
                Message("Compare with this player of the day's leaderboard: a name, a rank or an id.")
            ),
        ),
    ] = "",
    by_step: Step = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.daily.reporter import DailyReporter

    if game_id and date:
        raise typer.BadParameter(_GAME_HAS_A_DATE.say(language), param_hint="--game")
    reporter = DailyReporter(server, language, date, as_json)
    compares = compare or game_id or rival or by_step
    asyncio.run(reporter.compare(game_id.strip(), rival, by_step) if compares else reporter.report())
