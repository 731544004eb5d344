"""The commands of `hearts tournament` that only look."""

from typing import Annotated

import typer

from hearts_cli.commands.tournament.arguments import Code, Deal
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, Step, typed_id, typed_league
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Message

USUAL_LIMIT = 50

Limit = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="N",
        show_default=translatable(Message("50; with --json, all", context="a default in --help")),
        help=translatable(Message("At most this many.")),
    ),
]


def _at_most(limit: int | None, as_json: bool) -> int | None:
    return limit or (None if as_json else USUAL_LIMIT)


@command_help(Message("Rank a tournament's entrants by their share of the matchpoints, best first."))
def standings(
    code: Code,
    *,
    limit: Limit = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.tournaments.reporter import TournamentReporter

    asyncio.run(TournamentReporter(server, language, as_json).standings(code, _at_most(limit, as_json)))


@command_help(Message("Show par and everyone's result on a deal that you have played."))
def results(
    code: Code,
    deal: Deal,
    *,
    limit: Limit = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.tournaments.reporter import TournamentReporter

    asyncio.run(TournamentReporter(server, language, as_json).results(code, deal, _at_most(limit, as_json)))


@command_help(Message("Set another player's line through a deal, or par's, beside yours."))
def compare(
    code: Code,
    deal: Deal,
    rival: Annotated[
        str,
        typer.Argument(
            metavar="[WHO]",
            callback=typed_id,
            help=translatable(Message("Whose: a name or its first letters, a rank on the deal, or an id.")),
        ),
    ] = "par",
    *,
    by_step: Step = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.tournaments.reporter import TournamentReporter

    asyncio.run(TournamentReporter(server, language, as_json).compare(code, deal, rival, by_step))


@command_help(Message("Show a tournament's terms, and how far you have come in it."))
def show(code: Code, *, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    import asyncio

    from hearts_cli.reports.tournaments.reporter import TournamentReporter

    asyncio.run(TournamentReporter(server, language, as_json).terms(code))


@command_help(Message("List this week's public tournament, yours, and those of your leagues."))
def list_tournaments(
    *,
    league: Annotated[
        str | None,
        typer.Option(
            metavar="LEAGUE", callback=typed_league, help=translatable(Message("Only those of this league."))
        ),
    ] = None,
    weekly: Annotated[
        bool, typer.Option("--weekly", help=translatable(Message("Only the weekly ones, past weeks' too.")))
    ] = False,
    limit: Limit = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.tournaments.reporter import TournamentReporter

    if weekly and league is not None:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other="--league"), param_hint="--weekly")
    asyncio.run(
        TournamentReporter(server, language, as_json).listing(league, weekly, _at_most(limit, as_json))
    )
