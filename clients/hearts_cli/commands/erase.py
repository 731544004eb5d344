"""`hearts erase`."""

import json
import sys
from typing import Annotated

import typer

from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server
from hearts_locales import Language, Message

_WARNING = Message(
    "This erases {name} from {server} for good: your name, and the sign-in to your statistics, streak and "
    "rating. Your games stay, without your name."
)
_SURE = Message("Type yes to go ahead: ")
_KEPT = Message("Nothing was erased.")
_ERASED = Message("You have been erased. If you play here again, it is as a new player.")
_ERASED_ONE = Message("That player has been erased, and your other sign-in is now in use.")


@command_help(Message("Erase your name and your sign-in from the server, for good."))
def erase(
    *,
    yes: Annotated[bool, typer.Option("--yes", help=translatable(Message("Do not ask first.")))] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from hearts_cli.account.saved import Saved, SavedSignIns
    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.reports.profile import you_are

    async def erased() -> tuple[str, list[Saved]]:
        """Gives the player's id, and the sign-ins that are left."""
        saved = SavedSignIns(server, language)
        async with signed_in(server, language, may_be_new=False) as client:
            if not (yes or await _confirms(client.player.display_name, server, language)):
                raise CommandError(_KEPT.say(language), "NOT_CONFIRMED")
            # A player may have several, as the guest that they were.
            known = await saved.known() + await saved.former_guests()
            await client.erase()
            return client.player.player_id, [each for each in known if not await saved.forget_if_ended(each)]

    player_id, left = asyncio.run(erased())
    if as_json:
        print(json.dumps({"player_id": player_id, "erased": True}))
    elif left and left[0].player:
        print(_ERASED_ONE.say(language), you_are(left[0].player, language))
    else:
        print(_ERASED.say(language))


async def _confirms(name: str, server: str, language: Language) -> bool:
    from hearts_cli.display.console import plain_console
    from hearts_cli.play.keyboard import Keyboard
    from hearts_cli.play.typed_words import YES, folded

    plain_console(stderr=True).print(_WARNING.say(language, name=plain(name), server=server))
    print(_SURE.say(language), end="", file=sys.stderr, flush=True)
    answer = await Keyboard(by_key=False).line(echo=lambda: None)
    if answer is None or not sys.stdin.isatty():
        print(file=sys.stderr)  # no Enter was echoed
    return folded(answer or "") in YES
