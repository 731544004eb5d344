"""Wires the parts that keep games going, whether or not anyone calls."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import NamedTuple

import structlog

from hearts_runtime.auth.revocations import Revocations
from hearts_runtime.days import Calendar
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.messaging.jobs import REVIEWS, JobQueue, MoveQueues
from hearts_runtime.process.queues import LossyQueue
from hearts_runtime.process.tasks import in_background, logging_failure, repeat
from hearts_runtime.rpc.server import GRACE_SECONDS
from hearts_runtime.settings import TableSettings
from hearts_runtime.store.database import Database
from hearts_runtime.store.reader import Reader
from hearts_table.accounts.limits import Limits
from hearts_table.accounts.players import Players
from hearts_table.bots.moves import BotMoves
from hearts_table.bots.seeds import Seeds
from hearts_table.clocks.outages import Outages
from hearts_table.clocks.sweep import Sweep
from hearts_table.games.live_game import BotTurn, Outside
from hearts_table.games.notices import Notices
from hearts_table.games.registry import Games
from hearts_table.moderation.acts import Acts
from hearts_table.moderation.erasure_list import ErasureList
from hearts_table.moderation.moderator import Moderator
from hearts_table.notifications.followers import Followers
from hearts_table.notifications.inbox import Inboxes
from hearts_table.peers import Peers
from hearts_table.presence.roll import Roll
from hearts_table.store.listing import Listing
from hearts_table.store.open_games import OpenGames
from hearts_table.store.verdicts import Verdicts
from hearts_table.store.writer import Append, Writer
from hearts_table.tournaments.answers import SharedAnswers
from hearts_table.tournaments.entries import Entries
from hearts_table.tournaments.opening import Openings

log = structlog.get_logger()

ROUND_SECONDS = 1
DEAD_WATCH_SECONDS = 10
TIDY_SECONDS = 3600
MAX_FOR_NATS = 20_000
"""Notices, or bots' turns, that wait for NATS. More are dropped, and the sweeps make up for them."""
MAX_DAYS_WANTED = 100
"""Days that scoring has asked to have opened. More are dropped, and it asks again."""


class Core(NamedTuple):
    players: Players
    games: Games
    open_games: OpenGames
    entries: Entries
    shared_answers: SharedAnswers
    limits: Limits
    sweep: Sweep
    listing: Listing
    followers: Followers
    moderator: Moderator
    move_jobs: MoveQueues
    review_jobs: JobQueue


@asynccontextmanager
async def running_core(
    settings: TableSettings, database: Database, bus: Bus, calendar: Calendar, peers: Peers
) -> AsyncIterator[Core]:
    game_key = settings.game_key.get_secret_value().encode()
    jobs, inbox = await MoveQueues.opened(bus), bus.client.new_inbox()
    reviews = await JobQueue.opened(bus, REVIEWS)
    appended: LossyQueue[Append] = LossyQueue("notices", MAX_FOR_NATS)
    bot_turns: LossyQueue[BotTurn] = LossyQueue("bots' turns", MAX_FOR_NATS)
    days_wanted: LossyQueue[bytes] = LossyQueue("days to open", MAX_DAYS_WANTED)

    writer, limits = Writer(database.connect), Limits(settings)
    notices = Notices(bus, peers, game_key)
    players = Players(database, settings.bot_names, settings.max_name_length)
    outside = Outside(Reader(database.rows), writer, players, appended, bot_turns)
    games = Games(outside, notices, limits, settings.idle_seconds)
    shared_answers, open_games = SharedAnswers(database), OpenGames(database, settings.max_open_games)
    bots = BotMoves(bot_turns, games, shared_answers, jobs, inbox, Seeds(game_key))
    openings = Openings(database, limits, calendar, game_key)
    entries = Entries(database, openings, games, open_games, calendar, game_key)
    outages = Outages(database, settings.listen, limits, peers)
    listing, inboxes = Listing(database, calendar, games, players), Inboxes(database)
    followers, revocations = Followers(inboxes, listing, bus), Revocations(database, bus)
    erasure_list = ErasureList(database, settings.erasure_list) if settings.erasure_list else None
    moderator = Moderator(Acts(database, players, revocations, erasure_list), games)
    sweep = Sweep(database, games, bot_turns, outages)
    roll = Roll(database, games, games.connections, outages)

    async with AsyncExitStack() as stack:
        start = stack.enter_async_context
        if erasure_list:
            if any(applied := await erasure_list.reconcile()):
                log.warning("repeated what a restore had undone", **applied._asdict())
            await start(in_background(repeat(erasure_list.catch_up, ROUND_SECONDS)))
        await start(in_background(writer.run()))
        await start(in_background(appended.deliver_batches(partial(notices.announce, followers.wake))))
        await start(in_background(games.keep_up()))
        await start(in_background(bots.run()))
        for queue in (*jobs, reviews):
            await start(queue.stream.looked_after())
        stack.push_async_callback(games.tasks.finish, GRACE_SECONDS)
        await start(revocations.followed())
        await start(bus.subscribed(inbox, bots.hear))
        stack.push_async_callback(bots.finish, GRACE_SECONDS)
        stack.push_async_callback(outages.say_goodbye)
        await start(in_background(days_wanted.deliver(entries.open_for_par, at_once=1)))
        await start(bus.subscribed(bus.days, days_wanted.put))
        stack.push_async_callback(lambda: logging_failure(roll.store_notes()))
        await start(in_background(repeat(roll.round, ROUND_SECONDS, games.connections.is_urgent)))
        await start(in_background(repeat(roll.end_dead_replicas_watches, DEAD_WATCH_SECONDS)))
        for chore in (
            sweep.round,
            sweep.restart_interrupted_clocks,
            roll.correct_mistakes,
            games.check_heads,
            followers.check_inboxes,
            games.forget_idle,
            bots.forget_overdue,
        ):
            await start(in_background(repeat(chore, ROUND_SECONDS)))
        for chore in (
            inboxes.delete_old,
            Verdicts(database).delete_old,
            shared_answers.delete_old,
            moderator.unseat_those_shut_out,
        ):
            await start(in_background(repeat(chore, TIDY_SECONDS)))
        yield Core(
            players,
            games,
            open_games,
            entries,
            shared_answers,
            limits,
            sweep,
            listing,
            followers,
            moderator,
            jobs,
            reviews,
        )
