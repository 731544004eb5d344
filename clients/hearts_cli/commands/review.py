"""`hearts review`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_cli.reports.games.source import (
    Deal,
    Seat,
    Source,
    Trick,
    game_id_in,
    refuse_a_trick_without_its_deal,
)
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Message


@command_help(Message("Let Hops judge a seat's decisions, the costliest mistakes first."))
def review(
    source: Source,
    *,
    seat: Seat = None,
    deal: Deal = None,
    trick: Trick = None,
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
    refuse_a_trick_without_its_deal(deal, trick, language)
    if trick is not None and last_deal:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other="--last-deal"), param_hint="--trick")

    import asyncio

    from hearts_cli.reports.games.reviewer import Reviewer

    reviewer = Reviewer(server, language, seat, deal or (last_deal and 1), last_deal, trick, as_json)
    if game_id := game_id_in(source):
        asyncio.run(reviewer.review_game(game_id))
    elif not asyncio.run(reviewer.review_file(source)):
        raise typer.Exit(1)
