"""`hearts login`."""

import json
import sys
from typing import Annotated

import typer

from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_text
from hearts_locales import Message

PATIENCE = 30.0


@command_help(Message("Sign in to your account, or as the guest that you are on another device."))
def login(
    *,
    code: Annotated[
        str | None,
        typer.Option(
            "--code",
            metavar="CODE",
            callback=typed_text,
            help=translatable(Message("The link code that the other device shows.")),
        ),
    ] = None,
    leave_guest: Annotated[
        bool,
        typer.Option(
            "--without-guest",
            help=translatable(Message("Do not bring the games of this machine's guest to the account.")),
        ),
    ] = False,
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio
    from functools import partial

    from hearts_cli.account.login import Login, log_in
    from hearts_cli.account.saved import SavedSignIns
    from hearts_cli.account.sign_in import note_the_token, reaching
    from hearts_cli.reports import login_page

    async def logged_in() -> Login:
        saved = SavedSignIns(server, language, patience=PATIENCE)
        show = partial(login_page.show_code, language=language, stream=sys.stderr if as_json else sys.stdout)
        async with reaching(saved):
            return await log_in(saved, code, not leave_guest, show)

    done = asyncio.run(logged_in())
    if as_json:
        print(json.dumps(login_page.as_json(done)))
    else:
        print(*login_page.outcome_lines(done, server, language), sep="\n")
    note_the_token(language)
