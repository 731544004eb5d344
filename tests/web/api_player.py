"""A player who sets games up over gRPC, which is quicker than the page, and then opens the page."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from hearts.v1.game_pb2 import LEVEL_EASY, Rules, TableOptions
from hearts_client import Client
from tests.web.page_player import PagePlayer

ONE_DEAL = Rules(target_score=1)

SECOND_ENTROPY = ["status of 400"]
"""Over Connect, the refusal of entropy that the player has already given on another device."""


def run_in_thread(coroutine):
    """In a thread of its own, because Playwright has this one's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def by_rank(cards):
    return sorted(cards, key=lambda card: "23456789TJQKA".index(card[0]))


async def play_out(game, until=lambda view: False):
    """Passes its lowest cards and plays its highest, as no good player would."""
    async for turn in game.turns():
        if until(game.view):
            break
        cards = by_rank(turn.legal)
        await (turn.pass_cards(cards[:3]) if turn.passing else turn.play(cards[-1]))
    return game.id


async def shared_table(client):
    return await client.host_game(TableOptions(rules=ONE_DEAL, level=LEVEL_EASY))


async def give_up(client):
    game = await client.create_game(LEVEL_EASY)
    await game.leave()
    return game.id


def can_hurry(view):
    """All the points are out with cards still to play, and this deal cannot end a game to 1000."""
    return sum(view.deal.points) == 26 and len(view.hand.cards) > 1 and max(view.totals) < 900


async def play_until(client, condition):
    """Gives the view of a game against Easy, left at a turn where `condition(view)` holds."""
    while True:
        game = await client.create_game(LEVEL_EASY, rules=Rules(target_score=1000))
        await play_out(game, condition)
        if not game.view.HasField("outcome"):
            return game.view


class ApiPlayer:
    def __init__(self, system, name="Ada", credential=None, *, by_program=False):
        self._address, self._credential = system.address, credential
        self._name, self.by_program = name, by_program

    def does(self, action):
        """Gives the result of `await action(client)`."""

        async def connected():
            async with Client(
                self._address, name=self._name, credential=self._credential, by_program=self.by_program
            ) as client:
                self._credential = client.credential
                return await action(client)

        return run_in_thread(connected())

    def plays(self, start):
        """Plays to its end the game that `await start(client)` gives, and gives its id."""

        async def action(client):
            return await play_out(await start(client))

        return self.does(action)

    def opens(self, page, address):
        saving = f"localStorage.setItem('hearts.credential', {json.dumps(self._credential)})"
        page.add_init_script(f"try {{ {saving} }} catch {{}}")  # a blank page has no storage
        page.goto(address)
        return page

    def sits(self, new_page, game_id, *, expected_errors=(), **options):
        """Opens one of the player's games in a new page."""
        player = PagePlayer(new_page(**options, expected_errors=[*SECOND_ENTROPY, *expected_errors]))
        self.opens(player.page, f"/#/game/{game_id}")
        return player
