"""Turn clocks, and the bots that stand in for people."""

import asyncio
import signal
from datetime import UTC, datetime, timedelta

import pytest

from hearts.v1 import game_pb2
from hearts_engine.events import ClockExtended
from tests.integration.guest import refusal, until
from tests.integration.tables import people_at, play_out, started
from tests.servers import eventually

A_MINUTE = {"seconds": 60}


@pytest.fixture
def cluster(new_cluster):
    cluster = new_cluster()
    cluster.set_clock(datetime.now(UTC))
    cluster.start("table", "table2", "bot")
    return cluster


@pytest.fixture
async def pair(cluster, sign_in):
    return await people_at(cluster, sign_in, 2)


async def when_time_is_up(cluster, watcher, view, late_by=timedelta()):
    """The next move or new deadline once the clocks have been set to the view's deadline."""
    cluster.set_clock(view.turn.deadline_time.ToDatetime(UTC) + late_by)

    async def news():
        updates = await watcher.updates(view, after=view.update_number)
        return [update for update in updates if not update.HasField("seat_changed")]

    return (await until(news))[0]


def outages_in(cluster, game):
    return cluster.events(game).count(ClockExtended())


async def looking(person, game):
    """They are present for as long as this is kept."""
    watch = person.Watch(game_id=game.game_id)
    await watch.read()
    return watch


async def waiting_for(seat, game, *others):
    return await play_out(game, *others, stop=lambda view: view.turn.seats == [seat])


async def test_a_bot_moves_when_time_is_up_keeps_the_seat_after_two_misses_and_gives_it_back(cluster, pair):
    ada, bo = pair
    game = await started(ada, bo, turn_time=A_MINUTE)
    _watches = [await looking(person, game) for person in pair]
    assert game.turn.deadline_time.ToDatetime() - (await ada.updates(game))[
        3
    ].event_time.ToDatetime() == timedelta(minutes=1)

    async def missed():
        for _ in range(4):  # replicas that have only just started, or stall on a busy machine, extend it
            update = await when_time_is_up(cluster, ada, await waiting_for(1, game, ada))
            if not update.HasField("clock_extended"):
                break
        return update

    first, second = await missed(), await missed()

    assert (first.cards_passed.seat, first.cards_passed.mover) == (1, game_pb2.MOVER_TIMEOUT)
    assert (second.card_played.seat, second.card_played.mover) == (1, game_pb2.MOVER_TIMEOUT)
    kept = await play_out(game, ada, stop=lambda view: len(view.deal.tricks) == 3 and view.turn.seats == [0])
    assert (kept.occupants[1].display_name, kept.occupants[1].bot_level) == ("Bo", game_pb2.LEVEL_MEDIUM)
    away = await bo.view(game)
    assert (await refusal(bo.PlayCard(game_id=game.game_id, turn=away.turn.number, card="2C"))).reason == (
        "SEAT_KEPT_BY_BOT"
    )

    back = (await bo.JoinGame(game_id=game.game_id)).game

    assert not back.occupants[1].bot_level
    await waiting_for(1, game, ada)
    await bo.move(await bo.view(game))


async def test_a_bot_answers_at_once_for_someone_who_leaves_and_the_last_leaver_closes_the_table(pair):
    ada, bo = pair
    game = await started(ada, bo)
    await waiting_for(1, game, ada)

    await bo.LeaveGame(game_id=game.game_id)
    midway = await ada.own_turn(game)
    await ada.LeaveGame(game_id=game.game_id)

    assert midway.phase == game_pb2.PHASE_PLAYING
    last = (await bo.updates(game))[-1]
    assert last.game_ended.outcome.ending == game_pb2.ENDING_ABANDONED
    assert last.game_ended.unfinished_deal.hands[0].cards == game.hand.cards
    assert not last.hand.legal_cards


async def test_no_clock_runs_for_one_person_or_the_last_or_where_the_host_switched_it_off(cluster, pair):
    ada, bo = pair
    games = [await ada.new_game(), await started(ada), await started(ada, bo, turn_time={})]
    games.append(await started(ada, bo))
    await bo.LeaveGame(game_id=games[3].game_id)
    await bo.move(await bo.view(games[2]))
    views = [await ada.own_turn(game) for game in games]

    assert not any(view.turn.HasField("deadline_time") for view in views)
    assert [view.HasField("turn_time") for view in views] == [False, False, False, True]
    assert cluster.sql("SELECT count(due_at) FROM hearts.streams") == [(0,)]
    cluster.set_clock(datetime.now(UTC) + timedelta(days=30))
    await asyncio.gather(*map(ada.move, views))


async def test_a_clock_found_long_overdue_begins_again(cluster, pair):
    ada, bo = pair
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)

    update = await when_time_is_up(cluster, ada, view, late_by=timedelta(minutes=10))

    assert update.HasField("clock_extended")
    assert update.turn.deadline_time.ToDatetime() - update.event_time.ToDatetime() == timedelta(minutes=1)


async def test_a_player_who_is_turned_away_for_overload_does_not_miss_their_turn(new_cluster, sign_in):
    cluster = new_cluster(max_pending_calls=2)
    cluster.set_clock(datetime.now(UTC))
    cluster.start("table", "table2", "bot")
    ada, bo = await people_at(cluster, sign_in, 2)
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)

    with cluster.connection() as connection, connection.transaction():
        connection.execute("LOCK TABLE hearts.players")
        calls = [asyncio.ensure_future(bo.GetPlayer()) for _ in range(3)]
        await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
    answers = await asyncio.gather(*calls, return_exceptions=True)
    shed_at = cluster.sql("SELECT now()")[0][0]

    assert any(isinstance(answer, Exception) for answer in answers)
    eventually(lambda: cluster.sql("SELECT min(seen_at) > %s FROM hearts.replicas", shed_at) == [(True,)])
    await when_time_is_up(cluster, ada, view)
    assert outages_in(cluster, view)


async def restart_the_tables(cluster):
    cluster.kill("table", "table2")
    cluster.start("table", "table2")


async def pause_one_replica(cluster):
    cluster.signal("table2", signal.SIGSTOP)
    await asyncio.sleep(4)


@pytest.mark.parametrize("outage", [restart_the_tables, pause_one_replica])
async def test_an_outage_that_is_over_before_the_deadline_costs_no_turn_either(cluster, pair, outage):
    ada, bo = pair
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)

    await outage(cluster)

    await when_time_is_up(cluster, ada, view)
    assert outages_in(cluster, view)


async def test_a_replica_that_starts_while_another_hangs_knows_that_its_players_are_cut_off(cluster, pair):
    ada, bo = pair
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)
    await pause_one_replica(cluster)
    cluster.stop("table")
    cluster.start("table")
    await until(lambda: ada.view(view))

    first = await when_time_is_up(cluster, ada, view)
    second = await when_time_is_up(cluster, ada, await ada.view(view))

    assert [first.WhichOneof("event"), second.WhichOneof("event")] == ["clock_extended"] * 2
    assert outages_in(cluster, view) >= 2


async def test_a_replica_that_stops_in_good_order_is_no_outage(cluster, sign_in):
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    cluster.stop("table2")
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)
    _watch = await looking(bo, view)
    await asyncio.sleep(4)

    assert (await when_time_is_up(cluster, ada, view)).cards_passed.mover == game_pb2.MOVER_TIMEOUT


async def test_no_turn_is_lost_while_the_gateway_hangs_and_the_clock_is_full_afterwards(new_cluster, sign_in):
    cluster = new_cluster(gateway_key="g" * 32)
    cluster.set_clock(datetime.now(UTC))
    cluster.start("table", "bot", "gateway")
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    eventually(lambda: cluster.sql("SELECT 1 FROM hearts.replicas WHERE is_gateway"))
    view = await waiting_for(1, await started(ada, bo, turn_time=A_MINUTE), ada)
    _watch = await looking(bo, view)

    cluster.signal("gateway", signal.SIGSTOP)
    # Long after a replica's silence would have stopped counting.
    cluster.sql("UPDATE hearts.replicas SET seen_at = now() - interval '10 min' WHERE is_gateway")
    await asyncio.sleep(2)
    for _ in range(2):
        assert (await when_time_is_up(cluster, ada, await ada.view(view))).HasField("clock_extended")
    during = outages_in(cluster, view)
    cluster.signal("gateway", signal.SIGCONT)

    assert during >= 2
    eventually(lambda: outages_in(cluster, view) > during)
    assert (await ada.view(view)).turn.seats == [1]
