"""The commands of `hearts admin` that ask a running server about games."""

import json
from datetime import timedelta
from typing import Annotated

import typer

from hearts_cli.commands.admin.asking import DEFAULT_LIMIT, Limit, Note, ask, ask_for_list
from hearts_cli.display.text import plain
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, At, Data, GameId, Lang, Legal, typed_id, typed_text
from hearts_cli.rule_options import RuleOptions, with_rule_options
from hearts_cli.table_options import (
    BotLevel,
    Hints,
    NoClock,
    TurnTime,
    table_options,
)
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Message

BOT = "bot"
A_CENTURY = 100 * 365 * 24 * 3600

_ABORTED = Message("Aborted game {game}, with the totals at {totals}.")
_FOUR_SEATS = Message("a table has four seats.")
_STARTED = Message("Started game {game}. Its players enter it with `hearts play --resume`.")
_SEAT = Message("seat {number}")
_RATED = Message("It is rated.")
_UNRATED = Message("It is not rated.")
_VOIDED = Message("Game {game} is void: it counts in no rating, leaderboard or tally.")


@command_help(Message("Find games, newest first: a player's, or those that are stuck."))
def games(
    *,
    player: Annotated[
        str,
        typer.Option(
            metavar="ID", callback=typed_id, help=translatable(Message("Only this player's games."))
        ),
    ] = "",
    overdue: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=A_CENTURY,
            metavar="SECONDS",
            help=translatable(Message("Only those waiting this long for the server.")),
        ),
    ] = None,
    label: Annotated[
        str,
        typer.Option(
            metavar="TEXT", callback=typed_text, help=translatable(Message("Only those with this label."))
        ),
    ] = "",
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help=translatable(Message("Only those that have not ended.")))
    ] = False,
    limit: Limit = DEFAULT_LIMIT,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.operator import game_list

    overdue_by = None if overdue is None else timedelta(seconds=overdue)
    shown, has_more = ask_for_list(
        data,
        language,
        limit,
        lambda operator: operator.find_games(
            player_id=player, overdue_by=overdue_by, label=label, unfinished_only=unfinished
        ),
    )
    if as_json:
        print(json.dumps({"games": [game_list.described(game) for game in shown], "more": has_more}))
    else:
        print(game_list.as_text(shown, has_more, language))


@command_help(Message("Show a game's stored events, hidden cards included."))
def events(game_id: GameId, *, data: Data = None, language: Lang, as_json: AsJson = False) -> None:
    stored = ask(data, language, lambda operator: operator.inspect_game(game_id))
    if as_json:
        described = [
            {"version": each.version, "time": each.event_time.ToJsonString(), "event": json.loads(each.json)}
            for each in stored
        ]
        print(json.dumps({"game_id": game_id, "events": described}))
    else:
        for each in stored:
            time = each.event_time.ToDatetime().isoformat(timespec="milliseconds")
            print(f"{each.version:4}  {time}Z  {plain(each.json)}")


@command_help(Message("Show a game trick by trick, and which moves were made for its players."))
def replay(
    game_id: GameId,
    *,
    at: At = None,
    legal: Legal = False,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.games.replayer import Replayer, fetch

    stored = ask(data, language, lambda operator: fetch(operator, game_id))
    if not Replayer(language, at, legal, as_json).replay_game(stored):
        raise typer.Exit(1)


@command_help(Message("Write a game's finished deals as a game record: one line of JSON."))
def export(
    game_id: GameId,
    *,
    data: Data = None,
    language: Lang,
    as_json: Annotated[
        bool, typer.Option("--json", help=translatable(Message("Give errors in JSON too.")))
    ] = False,
) -> None:
    print(ask(data, language, lambda operator: operator.export(game_id)))


@command_help(Message("End a game without a winner. It counts in no statistics and moves no rating."))
def abort(
    game_id: GameId, *, note: Note = "", data: Data = None, language: Lang, as_json: AsJson = False
) -> None:
    totals = list(ask(data, language, lambda operator: operator.abort_game(game_id, note=note)).totals)
    if as_json:
        print(json.dumps({"game_id": game_id, "ending": "aborted", "totals": totals}))
    else:
        print(_ABORTED.say(language, game=game_id, totals=" ".join(map(str, totals))))


@command_help(Message("Take a game that has ended out of ratings, leaderboards and tallies, for good."))
def void(
    game_id: GameId, *, note: Note = "", data: Data = None, language: Lang, as_json: AsJson = False
) -> None:
    from hearts_cli.reports.operator import game_list

    game = ask(data, language, lambda operator: operator.void_game(game_id, note=note))
    print(json.dumps(game_list.described(game)) if as_json else _VOIDED.say(language, game=game.game_id))


@command_help(Message("Start a game with these players in their seats, and bots in the rest."))
@with_rule_options
def seat(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER_ID...",
            help=translatable(Message("Up to four, from seat 0 on; '{word}' skips a seat.").filled(word=BOT)),
        ),
    ],
    *,
    label: Annotated[
        str,
        typer.Option(
            metavar="TEXT",
            callback=typed_text,
            help=translatable(Message("Your own id for the game, which comes back in its result.")),
        ),
    ] = "",
    rated: Annotated[
        bool | None,
        typer.Option(
            "--rated/--unrated",
            show_default=translatable(Message("by the table's rules", context="a default in --help")),
            help=translatable(Message("Whether the game moves ratings.")),
        ),
    ] = None,
    level: BotLevel = None,
    turn_time: TurnTime = None,
    no_clock: NoClock = False,
    hints: Hints = False,
    house_rules: RuleOptions,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    if len(players) > 4:
        raise typer.BadParameter(_FOUR_SEATS.say(language), param_hint="PLAYER_ID")
    if no_clock and turn_time is not None:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other="--no-clock"), param_hint="--turn-time")
    options = table_options(
        level=level,
        hints=hints,
        turn_time=0 if no_clock else turn_time,
        rules=house_rules.chosen(language),
    )
    seating = ["" if each.lower() == BOT else typed_id(each) for each in players] + [""] * (4 - len(players))
    view = ask(
        data, language, lambda operator: operator.seat_players(seating, options, label=label, rated=rated)
    )
    if as_json:
        seats = [{"player_id": each.player_id or None, "name": each.display_name} for each in view.occupants]
        print(
            json.dumps(
                {"game_id": view.game_id, "seats": seats, "rated": view.rated, "label": view.label or None}
            )
        )
        return
    print(_STARTED.say(language, game=view.game_id), (_RATED if view.rated else _UNRATED).say(language))
    for number, each in enumerate(view.occupants):
        print(
            f"  {_SEAT.say(language, number=number)}  {each.player_id or BOT:36}  {plain(each.display_name)}"
        )
