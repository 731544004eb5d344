"""Who this user is at a server, and who else they can be."""

from collections.abc import Iterator, Sequence

from hearts.v1.player_service_pb2 import Player
from hearts_cli.account.saved import Saved
from hearts_cli.display.next_steps import command_line
from hearts_cli.display.text import plain, quoted
from hearts_locales import Language, Message

_GUEST = Message("the guest {name}")
_ACCOUNT = Message("{name}, with an account")
_YOU_ARE = Message("You are {who}.")
_PLAYER_ID = Message("Player id: {id}")
_ACCOUNT_ID = Message("Account id: {id}")
_LOCKED = Message("The operator has locked your name.")
_OTHER = Message("Also saved here: {who}. To switch:")
_SHUT_OUT = Message("Also saved here is a sign-in that the server refuses: {reason}")


def player_as_json(player: Player) -> dict[str, object]:
    return {
        "player_id": player.player_id,
        "name": player.display_name,
        "account_id": player.account_id or None,
        "name_locked": player.name_locked,
    }


def others_among(known: Sequence[Saved], player_id: str) -> list[Player]:
    """Each player once, however many of the credentials are theirs."""
    players = {each.player.player_id: each.player for each in known if each.player}
    return [player for player in players.values() if player.player_id != player_id]


def you_are(player: Player, language: Language) -> str:
    return _YOU_ARE.say(language, who=_who(player, language))


def own_lines(player: Player, language: Language) -> Iterator[str]:
    yield you_are(player, language)
    yield _PLAYER_ID.say(language, id=plain(player.player_id))
    if player.account_id:
        yield _ACCOUNT_ID.say(language, id=plain(player.account_id))
    if player.name_locked:
        yield _LOCKED.say(language)


def others_lines(known: Sequence[Saved], player_id: str, server: str, language: Language) -> Iterator[str]:
    for player in others_among(known, player_id):
        yield _OTHER.say(language, who=_who(player, language))
        yield f"  {switch_command(player, server)}"
    for each in known[1:]:
        if each.refusal and not each.needs_sign_in:
            yield _SHUT_OUT.say(language, reason=plain(each.refusal.message))


def switch_command(player: Player, server: str) -> str:
    return command_line(server, "profile", "--switch", plain(player.player_id))


def _who(player: Player, language: Language) -> str:
    return (_ACCOUNT if player.account_id else _GUEST).say(language, name=quoted(player.display_name))
