"""Pages of a table whose scores are worked out as it is read."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from hearts_runtime.store.database import Connection
from hearts_scoring.queries.lines import names_of

ID = np.dtype("S16")
Ids: TypeAlias = NDArray[np.bytes_]


class Line(NamedTuple):
    row: int
    """The player's place in the arrays that were ranked."""
    rank: int
    player_id: str
    name: str


def ids_of(player_ids: Iterable[str]) -> Ids:
    return np.array([UUID(player_id).bytes for player_id in player_ids], ID)


async def ranked_page(
    connection: Connection, players: Ids, scores: NDArray[Any], page: slice, player_id: str
) -> tuple[list[Line], Line | None]:
    """The highest score first, and that player's own line. Ties share a rank, and are in the order of ids.

    A page is cut by position, since one new result moves every score.
    """
    order = np.lexsort((players, -scores))
    listed = order[page].tolist()
    own = np.flatnonzero(players == ids_of([player_id])).tolist() if player_id else []
    shown = [*listed, *own]
    ranks = 1 + np.searchsorted(-scores[order], -scores[shown])
    # One id alone would lose its last zeros.
    ids = [str(UUID(bytes=players[row : row + 1].tobytes())) for row in shown]
    lines = list(map(Line, shown, ranks.tolist(), ids, await names_of(connection, ids)))
    return lines[: len(listed)], lines[-1] if own else None
