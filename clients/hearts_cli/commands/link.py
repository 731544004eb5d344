"""`hearts link`."""

import json
from typing import Annotated

import typer

from hearts_cli.display.text import plain
from hearts_cli.help import command_help, translatable
from hearts_cli.options import DEFAULT_SERVER, AsJson, Lang, Server, typed_text
from hearts_locales import Message

_NOT_A_PAGE = Message("it must begin with https:// or http://.")
_CODE = Message("Your link code is {code}. It works once, until {time}. Whoever has it can become you.")
_USE_IT = Message("On the other device, enter it in the web page's profile, or run:")
_OPEN_IT = Message("Or open this address there:")


@command_help(Message("Make a short-lived code that signs another device in as your guest."))
def link(
    *,
    page: Annotated[
        str,
        typer.Option(
            metavar="URL",
            callback=typed_text,
            help=translatable(Message("The server's web page, for the QR code to open.")),
        ),
    ] = "",
    server: Server = DEFAULT_SERVER,
    language: Lang,
    as_json: AsJson = False,
) -> None:
    import asyncio
    import shlex
    from urllib.parse import urldefrag

    from hearts.v1.player_service_pb2 import CreateLinkCodeResponse
    from hearts_cli.account.sign_in import signed_in
    from hearts_cli.display.formats import time_of_day
    from hearts_cli.display.qr_code import qr_code

    if page and not page.startswith(("https://", "http://")):
        raise typer.BadParameter(_NOT_A_PAGE.say(language), param_hint="--page")

    async def created() -> CreateLinkCodeResponse:
        async with signed_in(server, language) as client:
            return await client.create_link_code()

    made = asyncio.run(created())
    code = plain(made.code)
    url = f"{urldefrag(plain(page)).url.rstrip('/')}/#/link/{code}" if page else None
    if as_json:
        print(json.dumps({"code": code, "expire_time": made.expire_time.ToJsonString(), "url": url}))
        return
    where = [] if server == DEFAULT_SERVER else ["--server", server]
    lines = [
        *qr_code(url or code),
        _CODE.say(language, code=code, time=time_of_day(made.expire_time, language)),
        _USE_IT.say(language),
        f"  {shlex.join(['hearts', 'login', '--code', code, *where])}",
        *([_OPEN_IT.say(language), f"  {url}"] if url else []),
    ]
    print(*lines, sep="\n")
