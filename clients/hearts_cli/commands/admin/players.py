"""The commands of `hearts admin` that ask a running server about players."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_cli.commands.admin.asking import DEFAULT_LIMIT, Limit, Note, PlayerId, ask, ask_for_list
from hearts_cli.display.text import quoted
from hearts_cli.help import command_help, translatable
from hearts_cli.options import AsJson, Data, Lang, typed_text
from hearts_locales import Language, Message

if TYPE_CHECKING:
    from hearts.v1.admin_service_pb2 import PlayerDetails

_RENAMED = Message("Player {player} is now called {name}, and may change it.")
_LOCKED = Message("Player {player} is now called {name}, and cannot change it.")
_BANNED = Message("Player {player}, {name}, is banned.")
_UNBANNED = Message("Player {player}, {name}, is not banned.")
_ERASED = Message("Erased player {player}.")
_NO_SUCH_PLAYER = Message("There is no such player, or no longer.")


@command_help(Message("Find players by a part of their name, or by an id."))
def players(
    name: Annotated[
        str,
        typer.Argument(
            metavar="NAME", callback=typed_text, help=translatable(Message("In any letter case."))
        ),
    ],
    *,
    limit: Limit = DEFAULT_LIMIT,
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    from hearts_cli.reports.operator import player_list

    found, has_more = ask_for_list(data, language, limit, lambda operator: operator.find_players(name))
    if as_json:
        print(json.dumps({"players": [player_list.described(each) for each in found], "more": has_more}))
    else:
        print(player_list.as_text(found, has_more, language))


@command_help(Message("Change a player's name, in past games too."))
def rename(
    player_id: PlayerId,
    name: Annotated[
        str,
        typer.Argument(metavar="NAME", callback=typed_text, help=translatable(Message("Their new name."))),
    ],
    *,
    locked: Annotated[
        bool | None,
        typer.Option(
            "--lock/--unlock",
            show_default=translatable(Message("as it is", context="a default in --help")),
            help=translatable(Message("Keep the player from changing it, or let them again.")),
        ),
    ] = None,
    note: Note = "",
    data: Data = None,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    found = ask(
        data, language, lambda operator: operator.rename_player(player_id, name, locked=locked, note=note)
    )
    _show(found, _LOCKED if found.player.name_locked else _RENAMED, language, as_json)


@command_help(Message("Shut a player out at once. Nothing of theirs is deleted."))
def ban(
    player_id: PlayerId, *, note: Note = "", data: Data = None, language: Lang, as_json: AsJson = False
) -> None:
    found = ask(data, language, lambda operator: operator.ban_player(player_id, note=note))
    _show(found, _BANNED, language, as_json)


@command_help(Message("Let a banned player back in."))
def unban(
    player_id: PlayerId, *, note: Note = "", data: Data = None, language: Lang, as_json: AsJson = False
) -> None:
    found = ask(data, language, lambda operator: operator.unban_player(player_id, note=note))
    _show(found, _UNBANNED, language, as_json)


@command_help(Message("Remove a player's name and credential for good. Their games stay."))
def erase(player_id: PlayerId, *, data: Data = None, language: Lang, as_json: AsJson = False) -> None:
    found = ask(data, language, lambda operator: operator.erase_player(player_id))
    if as_json:
        print(json.dumps({"player_id": player_id, "erased": found}))
    else:
        print((_ERASED if found else _NO_SUCH_PLAYER).say(language, player=player_id))


def _show(details: "PlayerDetails", words: Message, language: Language, as_json: bool) -> None:
    from hearts_cli.reports.operator import player_list

    if as_json:
        print(json.dumps(player_list.described(details)))
    else:
        print(words.say(language, player=details.player.player_id, name=quoted(details.player.display_name)))
