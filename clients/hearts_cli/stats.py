"""`hearts stats`."""

import json

from hearts_cli.options import Lang, Server
from hearts_cli.status import AsJson
from hearts_cli.up import DEFAULT_SERVER


def stats(*, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    """Show your statistics and your latest games."""
    import asyncio

    from hearts_cli.career import Career
    from hearts_cli.display.career import career_page
    from hearts_cli.display.screen import plain_console
    from hearts_cli.guest import signed_in

    async def fetch() -> Career:
        async with signed_in(server, language) as client:
            return await Career.of(client)

    career = asyncio.run(fetch())
    if as_json:
        print(json.dumps(career.as_json()))
    else:
        plain_console().print(career_page(career, language))
