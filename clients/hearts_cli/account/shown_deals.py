"""Which recent daily and weekly deals this command has shown, and to whom. It outlasts any one sign-in."""

import hashlib
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Self

from hearts.v1.game_pb2 import GameView
from hearts.v1.tournament_service_pb2 import Tournament
from hearts_cli.account.home import home
from hearts_client import Client

KEPT_FOR = timedelta(days=2)
"""In any time zone, an earlier day's deal is practice for everyone."""


class ShownDeals:
    """An empty file for each day and player, so that there is nothing to lock or to damage.

    Its name holds a hash in place of the player's id. A home that cannot be written is no reason not to play.
    """

    def __init__(self, installation_id: str, player_id: str, series: str = "dailies") -> None:
        self._folder, self._player_id = home() / series / _hashed(installation_id), player_id

    @classmethod
    async def of(cls, client: Client) -> Self:
        return cls(await client.installation_id(), client.player.player_id)

    @classmethod
    async def of_weeklies(cls, client: Client, deal: int) -> Self:
        """Each week's deal of that number, by the day on which the week closes."""
        return cls(await client.installation_id(), client.player.player_id, f"weeklies/{deal}")

    def to_others(self) -> set[str]:
        return {day.isoformat() for day, file in self._notes() if file != self._own_note(day)}

    def add(self, shown: date, today: date) -> None:
        with suppress(OSError):
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(exist_ok=True)
            self._own_note(shown).touch()
            for day, file in self._notes():
                if day < today - KEPT_FOR:
                    file.unlink(missing_ok=True)

    def _own_note(self, day: date) -> Path:
        return self._folder / f"{day}.{_hashed(f'{day} {self._player_id}')}"

    def _notes(self) -> list[tuple[date, Path]]:
        notes = []
        with suppress(OSError):
            for file in self._folder.iterdir():
                with suppress(ValueError):
                    notes.append((date.fromisoformat(file.stem), file))
        return notes


async def note_if_public(client: Client, view: GameView) -> None:
    """Also for a game that is only looked back on, which the player may have played on another device."""
    if view.HasField("daily"):
        day = date.fromisoformat(view.daily.day.date)
        (await ShownDeals.of(client)).add(day, today=day)
    elif view.tournament.weekly:
        day = view.tournament.close_time.ToDatetime().date()
        (await ShownDeals.of_weeklies(client, view.tournament.deal)).add(day, today=day)


async def was_shown_to_another(client: Client, tournament: Tournament, deal: int) -> bool:
    day = tournament.close_time.ToDatetime().date()
    return tournament.weekly and day.isoformat() in (await ShownDeals.of_weeklies(client, deal)).to_others()


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]
