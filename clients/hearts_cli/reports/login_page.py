"""What `hearts login` shows: the code to enter, and then what became of the guest."""

from collections.abc import Iterator
from typing import TextIO

from hearts.v1 import player_service_pb2 as api
from hearts_cli.account.login import Login
from hearts_cli.display.formats import time_of_day
from hearts_cli.display.qr_code import qr_code
from hearts_cli.display.text import api_name, plain, quoted
from hearts_cli.reports.profile import player_as_json, switch_command, you_are
from hearts_locales import Language, Message

_OPEN = Message("To sign in, open this address on any device:")
_CODE = Message("Your code is {code}, and works until {time}. Ctrl-C gives up.")
_KEPT = Message("Your games, streak and rating as a guest are now your account's.")
_NO_GAMES = Message("You had no games as a guest, so there was nothing to bring.")
_BOTH_HAVE_GAMES = Message("Your account and your guest both have games, and two histories are never merged.")
_SET_ASIDE = Message("Your sign-in as {name} is kept here, with its games. To switch back:")
_KEPT_ASIDE = Message("Your earlier sign-in is kept here, but this server does not let it in at present.")


def show_code(begun: api.BeginDeviceSignInResponse, language: Language, stream: TextIO) -> None:
    address = plain(begun.verification_uri_complete or begun.verification_uri)
    code = _CODE.say(language, code=plain(begun.user_code), time=time_of_day(begun.expire_time, language))
    lines = *qr_code(address, stream), _OPEN.say(language), f"  {address}", code
    print(*lines, sep="\n", file=stream, flush=True)


def outcome_lines(login: Login, server: str, language: Language) -> Iterator[str]:
    outcome, before = login.signed_in.guest_outcome, login.before
    yield you_are(login.signed_in.player, language)
    if outcome == api.GUEST_OUTCOME_KEPT:
        yield _KEPT.say(language)
    elif outcome == api.GUEST_OUTCOME_NO_GAMES:
        yield _NO_GAMES.say(language)
    elif before and _is_set_aside(login):
        if outcome == api.GUEST_OUTCOME_SET_ASIDE:
            yield _BOTH_HAVE_GAMES.say(language)
        if before.player:
            yield _SET_ASIDE.say(language, name=quoted(before.player.display_name))
            yield f"  {switch_command(before.player, server)}"
        else:
            yield _KEPT_ASIDE.say(language)


def as_json(login: Login) -> dict[str, object]:
    outcome = api.FinishSignInResponse(guest_outcome=login.signed_in.guest_outcome)
    guest = api_name(outcome, "guest_outcome")
    if guest is None and login.before and login.before.is_guest and _is_set_aside(login):
        guest = "set_aside"
    return {**player_as_json(login.signed_in.player), "guest": guest}


def _is_set_aside(login: Login) -> bool:
    before = login.before
    if before is None or before.needs_sign_in:
        return False
    return before.player is None or before.player.player_id != login.signed_in.player.player_id
