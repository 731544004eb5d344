"""Games that an operator has found."""

from collections.abc import Sequence

from hearts.v1.game_pb2 import GameSummary
from hearts_cli.display.text import json_name
from hearts_wire.enums import ENDINGS, LEVELS, MODES, PHASES

_COLUMNS = ("GAME", "MODE", "STATE", "SEAT", "DEALS", "TOTALS", "LAST CHANGE")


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
    }


def as_text(games: Sequence[GameSummary], has_more: bool) -> str:
    """Plain columns, so that no id is ever cut or wrapped."""
    if not games:
        return "No such games."
    rows = [_COLUMNS, *map(_row, games)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join(lines + ["There are more; raise --limit."] * has_more)


def _row(game: GameSummary) -> tuple[str, ...]:
    line = described(game)
    return (
        game.game_id,
        str(line["mode"]),
        str(line["ending"] or line["phase"]),
        str(game.seat) if game.HasField("seat") else "-",
        str(game.finished_deals),
        " ".join(map(str, game.totals)),
        f"{game.update_time.ToDatetime():%Y-%m-%dT%H:%M:%SZ}",
    )
