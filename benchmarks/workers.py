"""Hard's decisions a second with one worker and with two, their queue fed directly."""

import asyncio
import time
from random import Random
from statistics import median

import uvloop
from pydantic import SecretStr

from benchmarks.system import System, system
from hearts.internal.v1.bus_pb2 import BotJob, Ticket
from hearts.v1.game_pb2 import LEVEL_HARD
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD
from hearts_engine.play.seat_view import view_of
from hearts_engine.play.seats import PassDirection
from hearts_engine.play.shuffle import shuffled_hands
from hearts_runtime.messaging.bus import connected_bus
from hearts_runtime.messaging.jobs import HARD_MOVES, JobQueue
from hearts_runtime.settings import BotSettings
from hearts_wire.positions import position_of

DEALS, ROUNDS = 30, 3


def jobs() -> list[BotJob]:
    """Every card of some deals that are played at random."""
    chance, made = Random(1), list[BotJob]()
    for _ in range(DEALS):
        deal = Deal.start(STANDARD, PassDirection.NONE, shuffled_hands(chance.randbytes(8)))
        while deal.waiting_for:
            (seat,) = deal.waiting_for
            position = position_of(view_of(deal, seat))
            made.append(BotJob(ticket=Ticket(turn=len(made)), position=position, level=LEVEL_HARD, seed=1))
            deal = deal.after_play(seat, chance.choice(list(deal.options(seat).legal)))
    return made


async def decisions_a_second(running: System, work: list[BotJob]) -> float:
    (url,) = (entry.target for entry in running.roster.entries if entry.name == "nats")
    async with connected_bus(BotSettings(nats_url=SecretStr(url), nats_prefix="hearts")) as bus:
        queue, inbox = await JobQueue.opened(bus, HARD_MOVES), bus.client.new_inbox()
        answers: asyncio.Queue[bytes] = asyncio.Queue()
        async with bus.subscribed(inbox, answers.put_nowait):
            began = time.perf_counter()
            for job in work:
                job.reply_to = inbox
                await queue.put(str(job.ticket.turn), job)
            for _ in work:
                await asyncio.wait_for(answers.get(), 10)
            return len(work) / (time.perf_counter() - began)


def main() -> None:
    work = jobs()
    with system("--bots", "1") as one, system("--bots", "2") as two:
        rates = [
            [round(uvloop.run(decisions_a_second(each, work))) for each in (one, two)] for _ in range(ROUNDS)
        ]
    print(
        f"Decisions a second, 1 and 2 workers in turn: {rates}; {median(b / a for a, b in rates):.2f} times"
    )


if __name__ == "__main__":
    main()
