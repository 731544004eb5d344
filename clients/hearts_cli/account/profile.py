"""What `hearts profile` does."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from hearts.v1.player_service_pb2 import Player
from hearts_cli.account import login
from hearts_cli.account.saved import SHUT_OUT, Saved, SavedSignIns
from hearts_cli.account.sign_in import note_the_token, reaching, signed_in
from hearts_cli.display.next_steps import command_line
from hearts_cli.display.text import plain
from hearts_cli.errors import CommandError
from hearts_cli.reports.profile import others_among, others_lines, own_lines, player_as_json, you_are
from hearts_locales import Language, Message

_DOWNLOADED = Message("Your data is in {path}, which only you can read.")
_EXISTS = Message("{path} exists already; name a new file.")
_UNWRITABLE = Message("{path} cannot be written ({cause}).")
_RENAME = Message("To change your name:")
_LINK = Message("To be this guest on another device:")
_LOG_IN = Message("To keep your games in an account:")
_LOG_OUT = Message("To sign out:")
_DOWNLOAD = Message("To download your data:")
_ERASE = Message("To erase yourself:")


class Profile:
    def __init__(self, server: str, language: Language, as_json: bool) -> None:
        self._server, self._language, self._as_json = server, language, as_json
        self._saved = SavedSignIns(server, language)

    async def show(self) -> None:
        server, language = self._server, self._language
        async with reaching(self._saved):
            known = await self._saved.known()
            known[1:] = [each for each in known[1:] if not await self._is_an_empty_guest(each)]
        try:
            async with signed_in(server, language) as client:
                player, options = client.player, await client.server_options()
        except CommandError as error:
            if error.code not in SHUT_OUT:
                raise
            lines = str(error), *others_lines(known, "", server, language)
            raise CommandError("\n".join(lines), error.code) from None
        if self._as_json:
            others = [player_as_json(each) for each in others_among(known, player.player_id)]
            print(json.dumps(player_as_json(player) | {"others": others}))
            return
        lines = *own_lines(player, language), *others_lines(known, player.player_id, server, language)
        print(*lines, "", *self._steps(player, options.accounts), sep="\n")

    async def switch(self, player_id: str) -> None:
        async with reaching(self._saved):
            player = await login.switch(self._saved, player_id)
        print(json.dumps(player_as_json(player)) if self._as_json else you_are(player, self._language))
        note_the_token(self._language)

    async def download(self, path: Path) -> None:
        async with signed_in(self._server, self._language, may_be_new=False) as client:
            player, data = client.player, await client.download_data()
        try:
            _write_new_file(path, data)
        except FileExistsError:
            raise CommandError(_EXISTS.say(self._language, path=path), "FILE_EXISTS") from None
        except OSError as error:
            message = _UNWRITABLE.say(self._language, path=path, cause=error.strerror)
            raise CommandError(message, "FILE_UNWRITABLE") from None
        if self._as_json:
            print(json.dumps(player_as_json(player) | {"file": str(path)}))
        else:
            print(_DOWNLOADED.say(self._language, path=plain(str(path))))

    async def _is_an_empty_guest(self, saved: Saved) -> bool:
        if not (saved.player and saved.is_guest):
            return False
        async with self._saved.client(credential=saved.credential) as client:
            return await anext(client.games(), None) is None

    def _steps(self, player: Player, has_accounts: bool) -> Iterator[str]:
        steps = {
            _RENAME: ["name", "NAME"] * (not player.name_locked),
            _LINK: ["link"] * (not player.account_id),
            _LOG_IN: ["login"] * (has_accounts and not player.account_id),
            _LOG_OUT: ["logout"] * bool(player.account_id),
            _DOWNLOAD: ["profile", "--download", "FILE"],
            _ERASE: ["erase"],
        }
        offered = {words.say(self._language): command for words, command in steps.items() if command}
        for words, command in offered.items():
            yield f"{words:{max(map(len, offered))}}  {command_line(self._server, *command)}"


def _write_new_file(path: Path, text: str) -> None:
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
    except BaseException:
        path.unlink()
        raise
