"""`hearts review`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_cli.reports.games.source import Source, file_named, game_id_in
from hearts_locales import Message


@command_help(Message("Let Hops judge a seat's decisions, the costliest mistakes first."))
def review(
    source: Source,
    *,
    seat: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=3,
            metavar="N",
            show_default=translatable(Message("yours, or 0", context="a default in --help")),
            help=translatable(Message("Whose decisions.")),
        ),
    ] = None,
    deal: Annotated[
        int | None, typer.Option(min=1, max=9999, metavar="N", help=translatable(Message("Only this deal.")))
    ] = None,
    last_deal: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=9999,
            metavar="N",
            help=translatable(Message("From --deal, or the first, up to this one.")),
        ),
    ] = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.reports.games.reviewer import Reviewer

    reviewer = Reviewer(server, language, seat, deal or (last_deal and 1), last_deal, as_json)
    if game_id := game_id_in(source):
        asyncio.run(reviewer.review_game(game_id))
    elif not asyncio.run(reviewer.review_file(file_named(source, language))):
        raise typer.Exit(1)
