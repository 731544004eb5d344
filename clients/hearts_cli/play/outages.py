"""Finding out soon that the server hangs, so that no clock is shown running down meanwhile."""

import asyncio
from contextlib import suppress

from hearts_client import Client, Game, HeartsError

CHECK_SECONDS = 3.0


async def check_on_the_server(client: Client, game: Game) -> None:
    """A call that gets no answer reports an outage long before a stream's missing heartbeats do."""
    while True:
        seen = game.view.update_number
        await asyncio.sleep(CHECK_SECONDS)
        if game.time_left is not None and game.view.update_number == seen:
            with suppress(HeartsError):  # the game's own loop raises what matters
                await client.installation_id()
