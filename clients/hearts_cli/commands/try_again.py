"""`hearts try-again`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, DEFAULT_TIMEOUT, AsJson, Auto, Lang, Server, Teach, Timeout
from hearts_cli.reports.games.source import Deal, Seat, Source, Trick, refuse_a_trick_without_its_deal
from hearts_engine.game.players import Level
from hearts_locales import Message


@command_help(
    Message(
        "Play a deal again from one of its decisions, as practice against bots.\n\n"
        "Without --trick it starts at the costliest mistake: of the game, or of the deal that --deal names."
    )
)
def try_again(
    source: Source,
    *,
    deal: Deal = None,
    trick: Trick = None,
    seat: Seat = None,
    record: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help=translatable(Message("Which of the file's records."))),
    ] = None,
    level: Annotated[
        Level | None,
        typer.Option(
            case_sensitive=False,
            show_default=translatable(Message("the game's", context="a default in --help")),
            help=translatable(Message("How well the bots play.")),
        ),
    ] = None,
    teach: Teach = None,
    auto: Auto = None,
    timeout: Timeout = DEFAULT_TIMEOUT,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    refuse_a_trick_without_its_deal(deal, trick, language)

    from hearts_cli.play.game_choice import GameChoice
    from hearts_cli.play.second_try import SecondTry, game_and_record
    from hearts_cli.play.session import PlaySession

    second_try = SecondTry(*game_and_record(source, record, language), seat, deal, trick, level)
    choice = GameChoice(second_try=second_try)
    session = PlaySession(choice, server, language, auto=auto, teach=teach, rings=False, as_json=as_json)
    session.play(None, timeout)
