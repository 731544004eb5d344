"""The log of what was done to players and games."""

from collections.abc import Iterator, Sequence

from hearts.v1 import act_pb2
from hearts.v1.act_pb2 import Act
from hearts_cli.display.text import api_name, quoted
from hearts_cli.reports.operator.columns import MORE, in_utc
from hearts_locales import Language, Message

_NONE = Message("No such acts.")
_HEADLINE = Message("{kind}, by {actor}")
_ACTORS = {
    act_pb2.ACTOR_PLAYER: Message("a player", context="who acted"),
    act_pb2.ACTOR_OPERATOR: Message("the operator", context="who acted"),
    act_pb2.ACTOR_BACKEND: Message("the backend", context="who acted"),
    act_pb2.ACTOR_SUPPORT: Message("support", context="who acted"),
    act_pb2.ACTOR_RESTORE: Message("a restore", context="who acted"),
}
_PLAYER = Message("player {player} {name}")
_GAME = Message("game {game}")
_NAME_BEFORE = Message("called {name} at the time")
_LOCKED = Message("name locked", context="in a list of players")
_OTHER_PLAYER = {
    act_pb2.ACT_KIND_REPORT: Message("reported by {player}"),
    act_pb2.ACT_KIND_KEEP_GUEST: Message("in place of {player}"),
    act_pb2.ACT_KIND_SET_GUEST_ASIDE: Message("guest {player}"),
}
_NOTE = Message("note {note}")


def described(act: Act) -> dict[str, object]:
    return {
        "number": act.number,
        "time": act.act_time.ToJsonString(),
        "kind": api_name(act, "kind"),
        "actor": api_name(act, "actor"),
        "player_id": act.player_id or None,
        "game_id": act.game_id or None,
        "other_player_id": act.other_player_id or None,
        "name": act.display_name,
        "name_before": act.name_before,
        "locked": act.locked,
        "complaint": api_name(act, "complaint"),
        "note": act.note,
    }


def as_text(acts: Sequence[Act], has_more: bool, language: Language) -> str:
    lines = []
    for act in acts:
        # The kind stays the word that --kind takes.
        kind = " ".join(filter(None, (api_name(act, "kind"), api_name(act, "complaint"))))
        headline = _HEADLINE.say(language, kind=kind, actor=_ACTORS.get(act.actor, "?"))
        lines.append(f"{act.number:<4} {in_utc(act.act_time)}  {headline}")
        lines.extend(f"     {detail}" for detail in _details(act, language))
    return "\n".join(lines + [MORE.say(language)] * has_more) or _NONE.say(language)


def _details(act: Act, language: Language) -> Iterator[str]:
    if act.player_id:
        yield _PLAYER.say(language, player=act.player_id, name=quoted(act.display_name))
    if act.name_before not in ("", act.display_name):
        yield _NAME_BEFORE.say(language, name=quoted(act.name_before))
    if act.locked:
        yield _LOCKED.say(language)
    if act.game_id:
        yield _GAME.say(language, game=act.game_id)
    if act.other_player_id and act.kind in _OTHER_PLAYER:
        yield _OTHER_PLAYER[act.kind].say(language, player=act.other_player_id)
    if act.note:
        yield _NOTE.say(language, note=quoted(act.note))
