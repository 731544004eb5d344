"""Games that an operator has found."""

from collections.abc import Sequence

from hearts.v1.game_pb2 import GameSummary, TournamentDeal
from hearts_cli.display.endings import was_ended_by_closing
from hearts_cli.display.text import json_name, quoted
from hearts_cli.reports.operator.columns import NOTHING, in_columns, in_utc
from hearts_locales import Language, Message
from hearts_wire.enums import ENDINGS, LEVELS, MODES, PHASES

_COLUMNS = (
    Message("GAME", context="a column"),
    Message("MODE", context="a column"),
    Message("STATE", context="a column"),
    Message("SEAT", context="a column"),
    Message("DEALS", context="a column"),
    Message("TOTALS", context="a column"),
    Message("LAST CHANGE", context="a column"),
    Message("TURN", context="a column"),
    Message("LABEL", context="a column"),
    Message("NAMES", context="a column"),
)
_NONE = Message("No such games.")
_MODES_AND_STATES = {
    word.english: word
    for word in (
        Message("bots", context="in a list of games"),
        Message("daily", context="in a list of games"),
        Message("tournament", context="in a list of games"),
        Message("online", context="in a list of games"),
        Message("lobby", context="in a list of games"),
        Message("dealing", context="in a list of games"),
        Message("passing", context="in a list of games"),
        Message("playing", context="in a list of games"),
        Message("choosing", context="in a list of games"),
        Message("finished", context="in a list of games"),
        Message("abandoned", context="in a list of games"),
        Message("closed", context="in a list of games"),
        Message("aborted", context="in a list of games"),
        Message("voided", context="in a list of games"),
    )
}


def described(game: GameSummary) -> dict[str, object]:
    return {
        "game_id": game.game_id,
        "mode": json_name(MODES.members.get(game.mode)),
        "level": json_name(LEVELS.members.get(game.level)),
        "phase": json_name(PHASES.members.get(game.phase)),
        "ending": json_name(ENDINGS.members.get(game.outcome.ending)),
        "seat": game.seat if game.HasField("seat") else None,
        "deals": game.finished_deals,
        "totals": list(game.totals),
        "create_time": game.create_time.ToJsonString(),
        "update_time": game.update_time.ToJsonString(),
        "seats": [
            {"player_id": each.player_id or None, "name": each.display_name} for each in game.occupants
        ],
        "turn": list(game.turn.seats),
        "label": game.label or None,
        "rated": game.rated,
        "voided": game.voided,
        "tournament": tournament_deal_as_json(game.tournament) if game.HasField("tournament") else None,
    }


def tournament_deal_as_json(deal: TournamentDeal) -> dict[str, object]:
    return {"tournament_id": deal.tournament_id, "deal": deal.deal, "deals": deal.deal_count}


def as_text(games: Sequence[GameSummary], has_more: bool, language: Language) -> str:
    if not games:
        return _NONE.say(language)
    return in_columns(_COLUMNS, (_row(game, language) for game in games), has_more, language)


def _row(game: GameSummary, language: Language) -> tuple[str, ...]:
    line = described(game)
    state = "closed" if was_ended_by_closing(game) else str(line["ending"] or line["phase"])
    return (
        game.game_id,
        _word(str(line["mode"]), language),
        _word("voided" if game.voided else state, language),
        str(game.seat) if game.HasField("seat") else NOTHING,
        str(game.finished_deals),
        " ".join(map(str, game.totals)),
        in_utc(game.update_time),
        " ".join(map(str, game.turn.seats)) or NOTHING,
        quoted(game.label) if game.label else NOTHING,
        " ".join(quoted(each.display_name) if each.display_name else NOTHING for each in game.occupants),
    )


def _word(code: str, language: Language) -> str:
    """A newer server may have a mode or a state that has no word here."""
    return _MODES_AND_STATES[code].say(language) if code in _MODES_AND_STATES else code
