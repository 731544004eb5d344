"""Several guests at one table."""

import asyncio
from itertools import cycle, islice

NAMES = ("Ada", "Bo", "Cem", "Deniz", "Ece")


async def people_at(cluster, sign_in, how_many):
    """Every other one on the second replica."""
    places = islice(zip(cycle(NAMES), cycle(("table", "table2"))), how_many)
    return [await sign_in(cluster.addresses[replica], name=name) for name, replica in places]


async def hosted(host, *guests, **options):
    lobby = (await host.HostGame(options=options)).game
    for guest in guests:
        await guest.JoinGame(invite_code=lobby.lobby.invite_code)
    return lobby


async def started(host, *guests, **options):
    lobby = await hosted(host, *guests, **options)
    return (await host.StartGame(game_id=lobby.game_id)).game


async def play_out(game, *people, stop=lambda view: False):
    """The last view of the first of them."""

    async def play(person):
        answered, watch = None, person.Watch(game_id=game.game_id)
        while True:
            await watch.read()
            view = await person.view(game)
            if view.HasField("outcome") or stop(view):
                watch.cancel()
                return view
            if view.hand.legal_cards and view.turn.number != answered:
                answered = view.turn.number
                await person.move(view)

    return (await asyncio.gather(*map(play, people)))[0]
