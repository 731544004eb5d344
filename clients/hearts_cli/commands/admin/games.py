"""The commands of `hearts admin` that ask a running server about games and players."""

import json
from collections.abc import Awaitable, Callable
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from hearts_cli.display.text import plain
from hearts_cli.options import AsJson, Data, GameId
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

if TYPE_CHECKING:
    from hearts.v1.game_pb2 import GameSummary
    from hearts_client import Operator

T = TypeVar("T")
BOT = "bot"
A_CENTURY = 100 * 365 * 24 * 3600


def games(
    *,
    player: Annotated[str, typer.Option(metavar="ID", help="Only this player's games.")] = "",
    overdue: Annotated[
        int | None,
        typer.Option(
            min=0, max=A_CENTURY, metavar="SECONDS", help="Only those waiting this long for the server."
        ),
    ] = None,
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="At most this many.")] = 50,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Find games, newest first: a player's, or those that are stuck."""
    from hearts_cli.reports import game_list

    async def find(operator: "Operator") -> list["GameSummary"]:
        found = []
        overdue_by = None if overdue is None else timedelta(seconds=overdue)
        async for game in operator.find_games(player_id=_id(player), overdue_by=overdue_by):
            found.append(game)
            if len(found) > limit:
                break
        return found

    found = _ask(data, find)
    shown, has_more = found[:limit], len(found) > limit
    if as_json:
        print(json.dumps({"games": [game_list.described(game) for game in shown], "more": has_more}))
    else:
        print(game_list.as_text(shown, has_more))


def events(game_id: GameId, *, data: Data = None, as_json: AsJson = False) -> None:
    """Show a game's stored events, hidden cards included."""
    stored = _ask(data, lambda operator: operator.inspect_game(_id(game_id)))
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


def abort(game_id: GameId, *, data: Data = None, as_json: AsJson = False) -> None:
    """End a game without a winner. It counts in no statistics and moves no rating."""
    totals = list(_ask(data, lambda operator: operator.abort_game(_id(game_id))).totals)
    if as_json:
        print(json.dumps({"game_id": _id(game_id), "ending": "aborted", "totals": totals}))
    else:
        print(f"Aborted game {_id(game_id)}, with the totals at {' '.join(map(str, totals))}.")


def seat(
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER_ID...", help=f"Up to four, from seat 0 on; '{BOT}' skips a seat."),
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
    as_json: AsJson = False,
) -> None:
    """Start a game with these players in their seats, and bots in the rest."""
    if len(players) > 4:
        raise typer.BadParameter("a table has four seats.", param_hint="PLAYER_ID")
    if no_clock and turn_time is not None:
        raise typer.BadParameter("it cannot go with --no-clock; choose one.", param_hint="--turn-time")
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
    view = _ask(data, lambda operator: operator.seat_players(seating, options))
    if as_json:
        seats = [{"player_id": each.player_id or None, "name": each.display_name} for each in view.occupants]
        print(json.dumps({"game_id": view.game_id, "seats": seats, "rated": view.rated}))
        return
    print(f"Started game {view.game_id}. Its players enter it with `hearts play --resume`.")
    for number, each in enumerate(view.occupants):
        print(f"  seat {number}  {each.player_id or BOT:36}  {plain(each.display_name)}")


def erase(
    player_id: Annotated[str, typer.Argument(metavar="PLAYER_ID", help="The player.")],
    *,
    data: Data = None,
    as_json: AsJson = False,
) -> None:
    """Remove a player's name and credential for good. Their games stay."""
    found = _ask(data, lambda operator: operator.erase_player(_id(player_id)))
    if as_json:
        print(json.dumps({"player_id": _id(player_id), "erased": found}))
    else:
        print(f"Erased player {_id(player_id)}." if found else "There is no such player, or no longer.")


def _id(typed: str) -> str:
    return plain(typed).strip()


def _ask(data: Path | None, question: Callable[["Operator"], Awaitable[T]]) -> T:
    import asyncio

    from hearts_cli.account.operator import as_operator

    async def answer() -> T:
        async with as_operator(data) as operator:
            return await question(operator)

    return asyncio.run(answer())
