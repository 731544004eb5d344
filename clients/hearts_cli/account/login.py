"""Adding a sign-in, ending an account's, and choosing among those that are saved."""

from collections.abc import Callable
from typing import NamedTuple

from hearts.v1.player_service_pb2 import BeginDeviceSignInResponse, Player
from hearts_cli.account.saved import Saved, SavedSignIns
from hearts_cli.account.sign_in import STRANGER, provider_token
from hearts_cli.display.next_steps import command_line
from hearts_cli.errors import CommandError
from hearts_client import SignedIn
from hearts_locales import Message

_ONLY_A_GUEST = Message(
    "You are signed in to no account. A guest stays signed in, since that is the only way to their games."
)
_NO_SUCH_SIGN_IN = Message("No sign-in that is saved here lets you in as {player}; `{command}` lists them.")


class Login(NamedTuple):
    signed_in: SignedIn
    before: Saved | None
    """The sign-in that was in use."""


async def log_in(
    saved: SavedSignIns,
    link_code: str | None,
    bring_guest: bool,
    show_code: Callable[[BeginDeviceSignInResponse], None],
) -> Login:
    """The new credential goes before the others, which all stay."""
    known = await saved.known()
    if not known:
        saved.refuse_damage()
    async with saved.changing():
        pass  # a code works once, so learn first whether its credential can be kept
    before = known[0] if known else None
    client = saved.client(credential=before.credential if before and before.is_guest else None)
    if link_code is not None:
        signed_in = await client.sign_in_with_link_code(link_code)
    elif token := provider_token(saved.language):
        signed_in = await client.sign_in_with_token(token, bring_guest=bring_guest)
    else:
        signed_in = await client.sign_in(show_code, bring_guest=bring_guest)
    async with saved.changing() as credentials:
        credentials.keep(signed_in.credential)
    return Login(signed_in, before)


async def log_out(saved: SavedSignIns) -> Saved | None:
    """Ends every account's sign-in, and gives the guest who is then in use."""
    known = await saved.known()
    if not known:
        raise CommandError(STRANGER.say(saved.language, address=saved.address), "NOT_SIGNED_IN")
    guests = []
    for each in known:
        await saved.client(credential=each.credential).sign_out()
        # A banned player may be either. The server leaves a guest's credential as it was.
        after = await saved.look_up(each.credential)
        if after and after.is_guest:
            guests.append(after)
        elif after:
            await saved.keep_as_former_guest(after)
        else:
            async with saved.changing() as credentials:
                credentials.forget(each.credential)
    if len(guests) == len(known):
        raise CommandError(_ONLY_A_GUEST.say(saved.language), "NO_ACCOUNT")
    return guests[0] if guests else None


async def switch(saved: SavedSignIns, player_id: str) -> Player:
    for each in await saved.known():
        if each.player and each.player.player_id == player_id.lower():
            async with saved.changing() as credentials:
                credentials.keep(each.credential)
            return each.player
    listing = command_line(saved.address, "profile")
    raise CommandError(
        _NO_SUCH_SIGN_IN.say(saved.language, player=player_id, command=listing), "NOT_SIGNED_IN"
    )
