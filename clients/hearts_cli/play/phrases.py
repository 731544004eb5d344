"""The fixed phrases that players say to each other, and whom this player has muted."""

from collections.abc import Iterator

from rich.text import Text

from hearts.v1.game_pb2 import PhraseText
from hearts.v1.update_pb2 import PhraseSaid
from hearts_cli.account.marks import Marks
from hearts_cli.display.text import plain
from hearts_cli.play.display.scene import Scene
from hearts_client import Client

EVERYONE = "everyone"


class Phrases:
    def __init__(self, client: Client) -> None:
        self.muted = Marks("muted")
        """Players' ids, and perhaps EVERYONE."""
        self._client = client
        self._offered: dict[int, PhraseText] = {}

    async def by_number(self) -> dict[int, PhraseText]:
        if not self._offered:
            self._offered = dict(enumerate((await self._client.server_options()).phrases, 1))
        return self._offered

    def heard(self, scene: Scene, said: PhraseSaid) -> Iterator[Text]:
        is_muted = EVERYONE in self.muted or scene.view.occupants[said.seat].player_id in self.muted
        if scene.is_you(said.seat) or not is_muted:
            speaker = f"{scene.names[said.seat]}: "
            yield Text.assemble((speaker, "bold magenta"), (plain(said.phrase.text), "magenta"))
