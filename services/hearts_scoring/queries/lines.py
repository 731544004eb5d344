"""What every board asks about the player of a row, which its query calls `line`."""

# Names are looked up one by one after the page is cut. An erased player has no row, and so no name.
NAME = "coalesce((SELECT display_name FROM hearts.players WHERE player_id = line.player_id), '')"
NOT_BANNED = "NOT EXISTS (SELECT FROM hearts.bans WHERE player_id = line.player_id OFFSET 0)"
