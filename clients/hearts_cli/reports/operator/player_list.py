"""Players that an operator has found."""

from collections.abc import Sequence

from hearts.v1.admin_service_pb2 import PlayerDetails
from hearts_cli.display.text import quoted
from hearts_cli.reports.operator.columns import in_columns, in_utc
from hearts_cli.reports.profile import player_as_json
from hearts_locales import Language, Message

_COLUMNS = (
    Message("PLAYER", context="a column"),
    Message("STATE", context="a column"),
    Message("GAMES", context="a column"),
    Message("REPORTS", context="a column"),
    Message("FIRST SEEN", context="a column"),
    Message("NAME", context="a column"),
)
_NONE = Message("No such players.")
_GUEST = Message("guest", context="in a list of players")
_ACCOUNT = Message("account", context="in a list of players")
_ERASED = Message("erased", context="in a list of players")
_BANNED = Message("banned", context="in a list of players")
_LOCKED = Message("name locked", context="in a list of players")


def described(details: PlayerDetails) -> dict[str, object]:
    is_banned, is_erased = details.HasField("ban_time"), details.HasField("erase_time")
    return {
        **player_as_json(details.player),
        "banned": is_banned,
        "erased": is_erased,
        "games": details.games,
        "reports": details.reports,
        "create_time": details.create_time.ToJsonString() if details.HasField("create_time") else None,
        "ban_time": details.ban_time.ToJsonString() if is_banned else None,
        "erase_time": details.erase_time.ToJsonString() if is_erased else None,
    }


def as_text(players: Sequence[PlayerDetails], has_more: bool, language: Language) -> str:
    if not players:
        return _NONE.say(language)
    return in_columns(_COLUMNS, (_row(each, language) for each in players), has_more, language)


def _row(details: PlayerDetails, language: Language) -> tuple[str, ...]:
    player = details.player
    kind = _ERASED if details.HasField("erase_time") else _ACCOUNT if player.account_id else _GUEST
    states = [kind] + [_BANNED] * details.HasField("ban_time") + [_LOCKED] * player.name_locked
    return (
        player.player_id,
        ", ".join(state.say(language) for state in states),
        str(details.games),
        str(details.reports),
        in_utc(details.create_time) if details.HasField("create_time") else "-",
        quoted(player.display_name),
    )
