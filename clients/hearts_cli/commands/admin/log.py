"""`hearts admin log`."""

import json
from enum import StrEnum, auto
from typing import Annotated

import typer

from hearts_cli.commands.admin.asking import DEFAULT_LIMIT, Limit, ask_for_list
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, Lang, typed_id
from hearts_locales import Message


class Kind(StrEnum):
    """The API's `ActKind`, which `--help` is quicker without."""

    RENAME = auto()
    BAN = auto()
    UNBAN = auto()
    VOID = auto()
    ABORT = auto()
    ERASE = auto()
    REPORT = auto()
    KEEP_GUEST = auto()
    SET_GUEST_ASIDE = auto()
    LINK_DEVICE = auto()


@command_help(Message("List bans, renames, voided games, players' reports and other acts, newest first."))
def log(
    *,
    player: Annotated[
        str,
        typer.Option(metavar="ID", callback=typed_id, help=translatable(Message("Only about this player."))),
    ] = "",
    game: Annotated[
        str,
        typer.Option(
            metavar="GAME_ID", callback=typed_id, help=translatable(Message("Only about this game."))
        ),
    ] = "",
    kind: Annotated[
        Kind | None,
        typer.Option(
            "--kind",
            case_sensitive=False,
            metavar="KIND",
            help=translatable(Message("Only one of {kinds}.").filled(kinds=", ".join(Kind))),
        ),
    ] = None,
    limit: Limit = DEFAULT_LIMIT,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts.v1.act_pb2 import ActKind
    from hearts_cli.reports.operator import act_list

    wanted = ActKind.Value(f"ACT_KIND_{kind.name if kind else 'UNSPECIFIED'}")
    found, has_more = ask_for_list(
        data, language, limit, lambda operator: operator.acts(player_id=player, game_id=game, kind=wanted)
    )
    if as_json:
        print(json.dumps({"acts": [act_list.described(act) for act in found], "more": has_more}))
    else:
        print(act_list.as_text(found, has_more, language))
