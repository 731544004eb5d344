"""`hearts report`."""

import json
from enum import StrEnum, auto
from typing import Annotated

import typer

from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_id
from hearts_cli.usage_errors import CHOOSE_ONE
from hearts_locales import Message

_NEEDS_A_GAME = Message("it needs --game.")
_NEEDS_A_PLAYER = Message("it needs --player, or --game with --seat.")
_NOBODY = Message("No person has seat {seat} in that game.")
_REPORTED = Message("Your report is in the operator's log.")


class Complaint(StrEnum):
    """The API's `Complaint`, which `--help` is quicker without."""

    NAME = auto()
    CHEATING = auto()
    STALLING = auto()
    FAULT = auto()


@command_help(Message("Tell the operator of a player's name, or of something in one of your games."))
def report(
    complaint: Annotated[
        Complaint,
        typer.Argument(
            metavar="COMPLAINT",
            case_sensitive=False,
            help=translatable(
                Message("What is wrong: {complaints}.").filled(complaints=", ".join(Complaint))
            ),
        ),
    ],
    *,
    game: Annotated[
        str, typer.Option(metavar="GAME_ID", callback=typed_id, help=translatable(Message("The game.")))
    ] = "",
    player: Annotated[
        str, typer.Option(metavar="ID", callback=typed_id, help=translatable(Message("The player.")))
    ] = "",
    seat: Annotated[
        int | None,
        typer.Option(
            min=0, max=3, metavar="N", help=translatable(Message("The player, by their seat in the game."))
        ),
    ] = None,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts.v1 import act_pb2
    from hearts_cli.account.sign_in import signed_in

    if seat is not None and player:
        raise typer.BadParameter(CHOOSE_ONE.say(language, other="--player"), param_hint="--seat")
    if complaint is Complaint.NAME and not (player or (game and seat is not None)):
        raise typer.BadParameter(_NEEDS_A_PLAYER.say(language), param_hint=complaint)
    if complaint is not Complaint.NAME and not game:
        raise typer.BadParameter(_NEEDS_A_GAME.say(language), param_hint=complaint)

    async def reported() -> str:
        async with signed_in(server, language) as client:
            player_id = player if seat is None else (await client.get_view(game)).occupants[seat].player_id
            if seat is not None and not player_id:
                raise CommandError(_NOBODY.say(language, seat=seat), "INVALID_REPORT")
            kind = act_pb2.Complaint.Value(f"COMPLAINT_{complaint.name}")
            await client.report(kind, player_id=player_id, game_id=game)
            return player_id

    described = {
        "complaint": complaint,
        "player_id": asyncio.run(reported()) or None,
        "game_id": game or None,
    }
    print(json.dumps(described) if as_json else _REPORTED.say(language))
