"""Each entrant's points, in one row."""

from collections.abc import Iterable, Sequence

from hearts_runtime.store.database import Connection
from hearts_scoring.attempts import Attempt, has_used_a_program, is_entrant
from hearts_scoring.scorecard import NOT_ENTERED, places_of, written

_WRITE = """
    INSERT INTO scorecards VALUES (
        %(sheet)s, %(deal_count)s, %(player_id)s, %(by_program)s,
        overlay(%(blank)s::bytea PLACING %(points)s FROM %(start)s)
    )
    ON CONFLICT (sheet, deal_count, player_id) DO UPDATE
    SET by_program = excluded.by_program,
        points = overlay(scorecards.points PLACING %(points)s FROM %(start)s)
"""
# A blank card loses its row, so the table does not depend on how it came about.
_DELETE_IF_BLANK = """
    DELETE FROM scorecards
    WHERE (sheet, deal_count, player_id) = (%(sheet)s, %(deal_count)s, %(player_id)s) AND points = %(blank)s
"""


async def write_scorecards(
    connection: Connection, entries: Iterable[tuple[Attempt, Sequence[Attempt]]]
) -> None:
    """Takes an attempt that has come or gone, with all that its player now has in its tournament."""
    cards, wiped = [], []
    for changed, attempts in entries:
        entered, unentered = is_entrant(attempts), bytes([NOT_ENTERED]) * changed.deal_count
        counted = {each.deal: each.points for each in attempts if each.counted}
        points = written(map(counted.get, range(1, changed.deal_count + 1))) if entered else unentered
        for place in places_of(changed.tournament_id, changed.kind, changed.date):
            card = {
                "sheet": place.sheet,
                "deal_count": changed.deal_count,
                "player_id": changed.player_id,
                "by_program": entered and has_used_a_program(attempts),
                "blank": unentered * place.tournaments,
                "points": points,
                "start": 1 + place.earlier * changed.deal_count,
            }
            cards.append(card)
            if not entered:
                wiped.append(card)
    cursor = connection.cursor()
    await cursor.executemany(_WRITE, cards)
    await cursor.executemany(_DELETE_IF_BLANK, wiped)
