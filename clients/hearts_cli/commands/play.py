"""`hearts play`."""

from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import (
    DEFAULT_SERVER,
    DEFAULT_TIMEOUT,
    HINTS,
    Alias,
    AsJson,
    Auto,
    Date,
    Lang,
    Name,
    Server,
    Teach,
    Timeout,
)
from hearts_cli.play.option_conflicts import refuse_conflicts
from hearts_cli.rule_options import RuleOptions, with_rule_options
from hearts_cli.table_options import (
    SHARED_TABLES,
    BotLevel,
    Hints,
    NoClock,
    TurnTime,
    table_options,
)
from hearts_locales import Message


@command_help(Message("Play against three bots, with friends or strangers, or the daily deal."))
@with_rule_options
def play(
    *,
    level: BotLevel = None,
    daily: Annotated[
        bool,
        typer.Option(
            "--daily", help=translatable(Message("Play the day's deal, the same for everyone, against par."))
        ),
    ] = False,
    date: Date = "",
    resume: Annotated[
        bool, typer.Option("--resume", help=translatable(Message("Go on with an unfinished game.")))
    ] = False,
    game: Annotated[
        str | None,
        typer.Option(metavar="GAME_ID", help=translatable(Message("Go on with this unfinished game."))),
    ] = None,
    lesson: Annotated[
        bool, typer.Option("--lesson", help=translatable(Message("Learn the rules by playing one deal.")))
    ] = False,
    teach: Teach = None,
    auto: Auto = None,
    alias: Alias = None,
    host: Annotated[
        bool,
        typer.Option(
            "--host", help=translatable(Message("Open a table for friends.")), rich_help_panel=SHARED_TABLES
        ),
    ] = False,
    join: Annotated[
        str | None,
        typer.Option(
            metavar="CODE",
            help=translatable(Message("Sit at a friend's table, by its invite code or link.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = None,
    quick: Annotated[
        bool,
        typer.Option(
            "--quick", help=translatable(Message("Play with whoever comes.")), rich_help_panel=SHARED_TABLES
        ),
    ] = False,
    rematch: Annotated[
        str | None,
        typer.Option(
            metavar="GAME_ID",
            help=translatable(Message("Play that table again.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = None,
    watch: Annotated[
        str | None,
        typer.Option(
            metavar="GAME_ID",
            help=translatable(Message("Look on at a game, by its id, invite code or link.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=4,
            metavar="N",
            show_default=translatable(Message("4; with --auto, 2", context="a default in --help")),
            help=translatable(Message("Start your table once this many people sit.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = None,
    turn_time: TurnTime = None,
    no_clock: NoClock = False,
    hints: Hints = False,
    late_seats: Annotated[
        bool,
        typer.Option(
            "--late-seats",
            help=translatable(Message("Let friends who come after the start take a bot's seat.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = False,
    stay: Annotated[
        bool,
        typer.Option(
            "--stay",
            help=translatable(Message("With --auto, accept each rematch that the others ask for.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = False,
    no_bell: Annotated[
        bool,
        typer.Option(
            "--no-bell",
            help=translatable(Message("Do not ring the terminal's bell at your turn.")),
            rich_help_panel=SHARED_TABLES,
        ),
    ] = False,
    house_rules: RuleOptions,
    timeout: Timeout = DEFAULT_TIMEOUT,
    name: Name = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    given = {key for key, value in locals().items() if value is not None and value is not False}
    refuse_conflicts(given.union(house_rules.given) - (set() if date else {"date"}), auto == HINTS, language)
    rules = house_rules.chosen(language)

    from hearts_cli.play.game_choice import GameChoice
    from hearts_cli.play.session import PlaySession

    options = table_options(
        level=level,
        hints=hints or bool(teach) or auto == HINTS,
        turn_time=0 if no_clock else turn_time,
        rules=rules,
    )
    options.late_seats = late_seats
    choice = GameChoice(
        options,
        daily=daily or bool(date),
        date=date,
        resume=resume or game is not None,
        game_id=game,
        lesson=lesson,
        host=host,
        quick=quick,
        join=join,
        rematch=rematch,
        watch=watch,
        players=players,
        stay=stay,
    )
    session = PlaySession(
        choice, server, language, auto=auto, teach=teach, rings=not no_bell, as_json=as_json
    )
    session.play(name, timeout)
