"""`hearts logout`."""

import json

from hearts_cli.help import command_help
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_locales import Message

_SIGNED_OUT = Message("You are signed out. Your account keeps its games.")


@command_help(Message("Sign out of your account on this machine."))
def logout(*, server: Server = DEFAULT_SERVER, language: Lang, as_json: AsJson = False) -> None:
    import asyncio

    from hearts_cli.account.login import log_out
    from hearts_cli.account.saved import Saved, SavedSignIns
    from hearts_cli.account.sign_in import note_the_token, reaching
    from hearts_cli.reports.profile import player_as_json, you_are

    async def logged_out() -> Saved | None:
        saved = SavedSignIns(server, language)
        async with reaching(saved):
            return await log_out(saved)

    left = asyncio.run(logged_out())
    guest = left.player if left else None
    if as_json:
        print(json.dumps({"signed_out": True, "guest": player_as_json(guest) if guest else None}))
    else:
        print(_SIGNED_OUT.say(language), *([you_are(guest, language)] if guest else []), sep="\n")
    note_the_token(language)
