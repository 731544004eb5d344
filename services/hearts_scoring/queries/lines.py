"""What every board asks about the player of a row, which its query calls `line`."""

from hearts_runtime.store.database import Connection, rows

# Names are looked up one by one after the page is cut. An erased player has no row, and so no name.
NAME = "coalesce((SELECT display_name FROM hearts.players WHERE player_id = line.player_id), '')"
NOT_BANNED = "NOT EXISTS (SELECT FROM hearts.bans WHERE player_id = line.player_id OFFSET 0)"

_NAMES = f"SELECT {NAME} FROM unnest(%s::uuid[]) WITH ORDINALITY AS line (player_id, place) ORDER BY place"


async def names_of(connection: Connection, player_ids: list[str]) -> list[str]:
    return [name for (name,) in await rows(connection, _NAMES, [player_ids])]
