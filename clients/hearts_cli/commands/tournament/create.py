"""`hearts tournament create`."""

from datetime import timedelta
from typing import Annotated

import typer

from hearts_cli.commands.tournament.arguments import MAX_DEALS
from hearts_cli.commands.tournament.closing_time import closing_time
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_league, typed_text
from hearts_cli.rule_options import RuleOptions, with_rule_options
from hearts_cli.table_options import BotLevel
from hearts_engine.game.players import Level
from hearts_engine.play.rules import STANDARD
from hearts_locales import Message

_NO_TARGET = Message("a tournament's deals are scored one by one, so it has no target score.")
_NO_LENGTH = Message("that preset sets how long a game is. A tournament's length is set by --deals.")


@command_help(Message("Open a tournament, and get the code that lets others enter."))
@with_rule_options
def create(
    *,
    deals: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_DEALS,
            metavar="N",
            show_default="4",
            help=translatable(Message("How many deals.")),
        ),
    ] = None,
    name: Annotated[
        str, typer.Option(metavar="TEXT", callback=typed_text, help=translatable(Message("What to call it.")))
    ] = "",
    level: BotLevel = None,
    closes: Annotated[
        str | None,
        typer.Option(
            metavar="WHEN",
            show_default="7d",
            help=translatable(
                Message(
                    "When it closes, within 60 days: 3d, 36h, the end of 2027-01-05, or '2027-01-05 18:00'."
                )
            ),
        ),
    ] = None,
    league: Annotated[
        str | None,
        typer.Option(
            metavar="LEAGUE",
            callback=typed_league,
            help=translatable(Message("One of your leagues, for whose table it then counts.")),
        ),
    ] = None,
    target_score: Annotated[str | None, typer.Option(hidden=True, help=translatable(_NO_TARGET))] = None,
    house_rules: RuleOptions,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    rules = house_rules.chosen(language)
    if target_score is not None:
        raise typer.BadParameter(_NO_TARGET.say(language), param_hint="--target-score")
    if rules.deals or rules.target_score != STANDARD.target_score:
        raise typer.BadParameter(_NO_LENGTH.say(language), param_hint="--rules")
    when = None if closes is None else closing_time(closes, language)

    import asyncio

    from hearts.v1.tournament_service_pb2 import Tournament
    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.reports.leagues.lookup import own_league
    from hearts_cli.reports.tournaments.reporter import TournamentReporter
    from hearts_wire.enums import LEVELS
    from hearts_wire.rules import rules_message

    async def open_it() -> Tournament:
        async with signed_in(server, language) as client:
            return await client.create_tournament(
                name=name,
                deals=deals,
                rules=rules_message(rules),
                level=LEVELS.numbers[level or Level.MEDIUM],
                close_time=await client.server_time() + when if isinstance(when, timedelta) else when,
                league_id="" if league is None else (await own_league(client, league, language)).league_id,
            )

    TournamentReporter(server, language, as_json).show_terms(asyncio.run(open_it()))
