"""Plays a whole game: python examples/simple_bot.py [HOST:PORT [INVITE_CODE]]"""

import asyncio
import sys

from hearts_client import Client


async def main(address: str = "127.0.0.1:50051", invite_code: str = "") -> None:
    async with Client(address, name="Simple bot", by_program=True) as client:
        game = await (client.join_game(invite_code) if invite_code else client.create_game())
        async for turn in game.turns():
            low_to_high = sorted(turn.legal, key=lambda card: "23456789TJQKA".index(card[0]))
            if turn.moon_options:
                await turn.choose_moon("adds")
            elif turn.passing:
                await turn.pass_cards(low_to_high[-3:])
            else:
                await turn.play(low_to_high[0])
        print(f"Seat {game.view.outcome.winner} wins game {game.id}: {game.view.totals}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
