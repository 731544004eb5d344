"""`hearts league`."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import (
    DEFAULT_SERVER,
    AsJson,
    Date,
    Lang,
    Limit,
    Name,
    Page,
    Season,
    Server,
    typed_id,
    typed_league,
    typed_text,
)
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts_cli.reports.leagues.reporter import LeagueReporter

_WHICH = translatable(Message("The league's name, code or link. If you are in only one, leave it out."))

League = Annotated[
    str, typer.Argument(metavar="LEAGUE", callback=typed_league, show_default=False, help=_WHICH)
]
InLeague = Annotated[
    str, typer.Option("--league", metavar="LEAGUE", callback=typed_league, show_default=False, help=_WHICH)
]
Title = Annotated[
    str,
    typer.Argument(
        metavar="NAME", callback=typed_text, help=translatable(Message("What to call the league."))
    ),
]

app = typer.Typer(name="league", no_args_is_help=True)


@app.callback()
@command_help(Message("Keep a league with friends: a table across its tournaments, and its own daily board."))
def league(language: Lang) -> None:
    """Lets `--lang` stand before the subcommand too."""


@app.command()
@command_help(Message("Found a league, and get the code that friends join with."))
def create(name: Title, *, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    _run(lambda reporter: reporter.create(name), server, language, as_json)


@app.command()
@command_help(Message("Join a friend's league."))
def join(
    code: Annotated[
        str,
        typer.Argument(
            metavar="CODE", callback=typed_id, help=translatable(Message("The league's code or link."))
        ),
    ],
    *,
    name: Name = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.join(code), server, language, as_json, name)


@app.command("list")
@command_help(Message("List your leagues."))
def list_own(*, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    _run(lambda reporter: reporter.list_own(), server, language, as_json)


@app.command()
@command_help(Message("Show a league's members, its code and its open tournaments."))
def show(
    league: League = "", *, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False
) -> None:
    _run(lambda reporter: reporter.show(league), server, language, as_json)


@app.command()
@command_help(Message("Rank a league's members across a season's tournaments."))
def table(
    league: League = "",
    *,
    season: Season = "",
    limit: Limit = 20,
    page: Page = 1,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.table(league, season, page, limit), server, language, as_json)


@app.command()
@command_help(Message("Rank a league's members by their points in a day's deal."))
def daily(
    league: League = "",
    *,
    date: Date = "",
    limit: Limit = 20,
    page: Page = 1,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.daily(league, date, page, limit), server, language, as_json)


@app.command()
@command_help(Message("Leave a league. If you own it, its longest member takes over."))
def leave(
    league: League = "",
    *,
    yes: Annotated[
        bool,
        typer.Option("--yes", help=translatable(Message("Leave even as its last member, which ends it."))),
    ] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.leave(league, may_end_it=yes), server, language, as_json)


@app.command()
@command_help(Message("Give a league that you own another name."))
def rename(
    name: Title,
    *,
    league: InLeague = "",
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.rename(league, name), server, language, as_json)


@app.command()
@command_help(Message("Take a member out of a league that you own. The league gets a new code."))
def remove(
    who: Annotated[
        str,
        typer.Argument(
            metavar="WHO", callback=typed_id, help=translatable(Message("The member's name or id."))
        ),
    ],
    *,
    league: InLeague = "",
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    _run(lambda reporter: reporter.remove(league, who), server, language, as_json)


def _run(
    task: Callable[["LeagueReporter"], Awaitable[None]],
    server: str,
    language: Language,
    as_json: bool,
    own_name: str | None = None,
) -> None:
    import asyncio

    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.reports.leagues.reporter import LeagueReporter

    async def signed_in_task() -> None:
        async with signed_in(server, language, name=own_name) as client:
            await task(LeagueReporter(client, server, language, as_json))

    asyncio.run(signed_in_task())
