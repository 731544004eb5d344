"""Scorecards, read in one piece for each sheet. Row by row, 10,000 would take longer than scoring them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hearts_runtime.store.database import Connection, rows
from hearts_scoring.fast_matchpoints import Points
from hearts_scoring.queries.ranking import ID, Ids

# NOT IN makes one hash of the bans, where NOT EXISTS might look each card up.
UNBANNED_CARDS = "scorecards WHERE player_id NOT IN (SELECT player_id FROM hearts.bans)"

_SHEETS = f"""
    SELECT deal_count, max(length(points)),
        string_agg(uuid_send(player_id) || boolsend(by_program) || points, '')
    FROM {UNBANNED_CARDS} AND sheet = ANY(%s::text[])
    GROUP BY sheet, deal_count
"""


class Sheet(NamedTuple):
    deal_count: int
    players: Ids
    by_program: NDArray[np.bool_]
    points: Points


async def read_sheets(connection: Connection, names: Sequence[str]) -> list[Sheet]:
    """Those that have any cards. The cards are in no order."""
    sheets = []
    for deal_count, width, data in await rows(connection, _SHEETS, [list(names)]):
        cards = np.frombuffer(data, [("id", ID), ("by_program", np.bool_), ("points", np.uint8, (width,))])
        sheets.append(Sheet(deal_count, cards["id"], cards["by_program"], cards["points"]))
    return sheets
