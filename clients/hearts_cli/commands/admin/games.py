"""The commands of `hearts admin` that ask a running server about games and players."""

import json
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hearts_cli.display.text import plain
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, GameId, Lang
from hearts_cli.play.option_conflicts import CHOOSE_ONE
from hearts_cli.table_options import (
    BotLevel,
    Hints,
    NoClock,
    NoPassing,
    PointsOnFirstTrick,
    QueenBreaksHearts,
    TargetScore,
    TurnTime,
    table_options,
)
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts.v1.game_pb2 import GameSummary
    from hearts_client import Operator

T = TypeVar("T")
BOT = "bot"
A_CENTURY = 100 * 365 * 24 * 3600

_ABORTED = Message("Aborted game {game}, with the totals at {totals}.")
_FOUR_SEATS = Message("a table has four seats.")
_STARTED = Message("Started game {game}. Its players enter it with `hearts play --resume`.")
_SEAT = Message("seat {number}")
_ERASED = Message("Erased player {player}.")
_NO_SUCH_PLAYER = Message("There is no such player, or no longer.")


@command_help(Message("Find games, newest first: a player's, or those that are stuck."))
def games(
    *,
    player: Annotated[
        str, typer.Option(metavar="ID", help=translatable(Message("Only this player's games.")))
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
    limit: Annotated[
        int, typer.Option(min=1, metavar="N", help=translatable(Message("At most this many.")))
    ] = 50,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.operator import game_list

    async def find(operator: "Operator") -> list["GameSummary"]:
        found = []
        overdue_by = None if overdue is None else timedelta(seconds=overdue)
        async for game in operator.find_games(player_id=_id(player), overdue_by=overdue_by):
            found.append(game)
            if len(found) > limit:
                break
        return found

    found = _ask(data, language, find)
    shown, has_more = found[:limit], len(found) > limit
    if as_json:
        print(json.dumps({"games": [game_list.described(game) for game in shown], "more": has_more}))
    else:
        print(game_list.as_text(shown, has_more, language))


@command_help(Message("Show a game's stored events, hidden cards included."))
def events(game_id: GameId, *, data: Data = None, language: Lang, as_json: AsJson = False) -> None:
    stored = _ask(data, language, lambda operator: operator.inspect_game(_id(game_id)))
    if as_json:
        described = [
            {"version": each.version, "time": each.event_time.ToJsonString(), "event": json.loads(each.json)}
            for each in stored
        ]
        print(json.dumps({"game_id": _id(game_id), "events": described}))
    else:
        for each in stored:
            time = each.event_time.ToDatetime().isoformat(timespec="milliseconds")
            print(f"{each.version:4}  {time}Z  {plain(each.json)}")


@command_help(Message("End a game without a winner. It counts in no statistics and moves no rating."))
def abort(game_id: GameId, *, data: Data = None, language: Lang, as_json: AsJson = False) -> None:
    totals = list(_ask(data, language, lambda operator: operator.abort_game(_id(game_id))).totals)
    if as_json:
        print(json.dumps({"game_id": _id(game_id), "ending": "aborted", "totals": totals}))
    else:
        print(_ABORTED.say(language, game=_id(game_id), totals=" ".join(map(str, totals))))


@command_help(Message("Start a game with these players in their seats, and bots in the rest."))
def seat(
    players: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER_ID...",
            help=translatable(Message("Up to four, from seat 0 on; '{word}' skips a seat.").filled(word=BOT)),
        ),
    ],
    *,
    level: BotLevel = None,
    turn_time: TurnTime = None,
    no_clock: NoClock = False,
    hints: Hints = False,
    target_score: TargetScore = None,
    queen_breaks_hearts: QueenBreaksHearts = False,
    points_on_first_trick: PointsOnFirstTrick = False,
    no_passing: NoPassing = False,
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
        target_score=target_score,
        queen_breaks_hearts=queen_breaks_hearts,
        points_on_first_trick=points_on_first_trick,
        no_passing=no_passing,
    )
    seating = ["" if each.lower() == BOT else _id(each) for each in players] + [""] * (4 - len(players))
    view = _ask(data, language, lambda operator: operator.seat_players(seating, options))
    if as_json:
        seats = [{"player_id": each.player_id or None, "name": each.display_name} for each in view.occupants]
        print(json.dumps({"game_id": view.game_id, "seats": seats, "rated": view.rated}))
        return
    print(_STARTED.say(language, game=view.game_id))
    for number, each in enumerate(view.occupants):
        print(
            f"  {_SEAT.say(language, number=number)}  {each.player_id or BOT:36}  {plain(each.display_name)}"
        )


@command_help(Message("Remove a player's name and credential for good. Their games stay."))
def erase(
    player_id: Annotated[str, typer.Argument(metavar="PLAYER_ID", help=translatable(Message("The player.")))],
    *,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    found = _ask(data, language, lambda operator: operator.erase_player(_id(player_id)))
    if as_json:
        print(json.dumps({"player_id": _id(player_id), "erased": found}))
    else:
        print((_ERASED if found else _NO_SUCH_PLAYER).say(language, player=_id(player_id)))


def _id(typed: str) -> str:
    return plain(typed).strip()


def _ask(data: Path | None, language: Language, question: Callable[["Operator"], Awaitable[T]]) -> T:
    import asyncio

    from hearts_cli.account.operator import as_operator

    async def answer() -> T:
        async with as_operator(data, language) as operator:
            return await question(operator)

    return asyncio.run(answer())
