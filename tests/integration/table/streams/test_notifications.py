"""One stream for all of a player's games."""

import asyncio
from uuid import uuid4

import pytest

from hearts.v1.notification_pb2 import NOTIFICATION_KIND_REMATCH_OFFERED as REMATCH
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_SEATED as SEATED
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_YOUR_TURN as TURN
from tests.integration.guest import ONE_DEAL, refusal, until
from tests.integration.tables import people_at, play_out, started

LOGGING_READS = """
import structlog
from hearts_table.notifications.inbox import Inboxes
def logged(event, method):
    return lambda *args: structlog.get_logger().info(event) or method(*args)
Inboxes.after, Inboxes.moved_from = logged("read", Inboxes.after), logged("checked", Inboxes.moved_from)
"""


async def next_news(stream, count):
    news = []
    while len(news) < count:
        news += (await stream.read()).notifications
    return news


async def cursor_of(player):
    return (await player.WatchNotifications().read()).cursor


async def test_a_player_hears_at_another_replica_that_they_were_seated_and_it_is_their_turn(
    shared_cluster, sign_in, operator
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    bo.language = "tr"
    own = bo.WatchNotifications()
    pushed = ada.bearing(shared_cluster.settings["backend_key"]).WatchNotifications(player_id=bo.id)
    assert [(await stream.read()).notifications for stream in (own, pushed)] == [[], []]

    await operator.SeatPlayers(player_ids=[ada.id, "", bo.id, ""], label="final")

    seated, turn = await next_news(own, 2)
    assert (seated.kind, turn.kind, turn.outdated, turn.game.label, turn.game.seat) == (
        SEATED,
        TURN,
        False,
        "final",
        2,
    )
    assert turn.game.turn.HasField("deadline_time")
    assert turn.message == "Ada, Hops, Pip ile oynadığın oyunda sıra sende."
    assert [each.cursor for each in await next_news(pushed, 2)] == [seated.cursor, turn.cursor]


async def test_every_turn_of_a_game_comes_once_and_a_resumed_stream_has_the_same(shared_cluster, sign_in):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    live = bo.WatchNotifications()
    start = (await live.read()).cursor
    game = await started(ada, bo, rules=ONE_DEAL)
    await play_out(game, ada, bo)
    await ada.Rematch(game_id=game.game_id)
    turns = sorted({each.turn.number for each in await bo.updates(game) if 1 in each.turn.seats})

    heard = await next_news(live, len(turns) + 2)

    assert [(each.kind, each.turn) for each in heard] == [
        (SEATED, 0),
        *((TURN, turn) for turn in turns),
        (REMATCH, 0),
    ]
    elsewhere = await sign_in(shared_cluster.address, bo)
    for done, cursor in ((0, start), (5, heard[4].cursor)):
        resumed = await next_news(elsewhere.WatchNotifications(cursor=cursor), len(heard) - done)
        assert [each.cursor for each in resumed] == [each.cursor for each in heard[done:]]
        assert [each.kind for each in resumed if not each.outdated] == [REMATCH]
    offer = heard[-1]
    assert offer.message == "You are invited to a rematch with Ada."
    assert (await bo.Rematch(game_id=offer.rematch_of_game_id)).game.game_id == offer.game.game_id


async def test_without_a_cursor_it_begins_with_what_still_waits_for_the_player(
    shared_cluster, sign_in, operator
):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    waiting, answered, over = await bo.new_game(), await started(ada, bo), await started(ada, bo)
    await bo.move(await bo.view(answered))
    await operator.AbortGame(game_id=over.game_id)
    rematch = (await ada.Rematch(game_id=over.game_id)).game

    first = await bo.WatchNotifications().read()

    assert [(each.kind, each.game.game_id, each.cursor) for each in first.notifications] == [
        (REMATCH, rematch.game_id, ""),
        (TURN, waiting.game_id, first.cursor),
    ]
    [summary] = [game for game in (await bo.ListGames()).games if game.game_id == answered.game_id]
    assert [each.display_name for each in summary.occupants] == ["Ada", "Bo", "Hops", "Pip"]
    assert (0 in summary.turn.seats, 1 in summary.turn.seats) == (True, False)


async def test_games_made_at_once_on_two_replicas_leave_no_gap(shared_cluster, sign_in, operator):
    ada, bo = await people_at(shared_cluster, sign_in, 2)
    stream = ada.WatchNotifications(cursor=await cursor_of(ada))
    seatings = [
        each.as_operator(shared_cluster).SeatPlayers(player_ids=people, options={"turn_time": {}})
        for _ in range(30)
        for each, people in ((ada, [ada.id, bo.id, "", ""]), (bo, [bo.id, ada.id, "", ""]))
    ]
    games = [each.game.game_id for each in await asyncio.gather(*seatings)]

    news = await next_news(stream, 2 * len(games))

    assert sorted((each.game.game_id, each.kind) for each in news) == sorted(
        (game_id, kind) for game_id in games for kind in (SEATED, TURN)
    )


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM hearts.notifications WHERE player_id = %s AND number <= 3",
        "DELETE FROM hearts.notifications WHERE player_id = %s",
        "UPDATE hearts.notifications SET at = now() WHERE player_id = %s",
    ],
    ids=["some have expired", "all have expired", "others took their numbers after a restore"],
)
async def test_a_cursor_with_a_gap_after_it_is_refused(shared_cluster, guest, loss):
    await guest.new_game()
    cursor = await cursor_of(guest)
    await guest.new_game()

    shared_cluster.sql(loss, guest.id)

    assert (await refusal(guest.WatchNotifications(cursor=cursor).read())).reason == "SNAPSHOT_NEEDED"
    assert (await refusal(guest.WatchNotifications(cursor="latest").read())).reason == "INVALID_CURSOR"


async def test_news_comes_without_nats_and_old_news_is_deleted_without_spoiling_a_cursor(
    new_cluster, sign_in
):
    cluster = new_cluster("table")
    ada = await sign_in(cluster.address)
    await ada.new_game()
    cursor = await cursor_of(ada)
    cluster.sql("UPDATE hearts.notifications SET at = at - interval '8 days'")
    cluster.start("table2", nats_prefix="elsewhere" + uuid4().hex)

    async def all_gone():
        return not cluster.sql("TABLE hearts.notifications")

    await until(all_gone)
    stream = (await sign_in(cluster.addresses["table2"], ada)).WatchNotifications(cursor=cursor)
    await stream.read()
    await ada.new_game()

    assert [each.kind for each in await next_news(stream, 2)] == [SEATED, TURN]


@pytest.mark.parametrize("where", ["the same replica", "another replica", "one that NATS does not reach"])
async def test_the_turns_of_a_game_that_is_shown_are_skipped_and_other_news_is_not(
    new_cluster, sign_in, where
):
    cluster = new_cluster("table")
    if where != "the same replica":
        cluster.start("table2", **({"nats_prefix": uuid4().hex} if "NATS" in where else {}))
    ada, bo, cy, di = [await sign_in(cluster.address) for _ in range(4)]
    shown = await started(ada, bo, cy, di, rules=ONE_DEAL)
    listener = await sign_in(cluster.addresses.get("table2", cluster.address), bo)
    stream = listener.WatchNotifications(skip_turns_of_game_id=shown.game_id.upper())
    assert (await stream.read()).notifications == []

    await play_out(shown, ada, bo, cy, di)
    other = await bo.new_game()

    news = await next_news(stream, 2)
    assert [(each.kind, each.game.game_id) for each in news] == [
        (SEATED, other.game_id),
        (TURN, other.game_id),
    ]


async def test_skipped_turns_are_not_even_read(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.plant(LOGGING_READS)
    cluster.start("table")
    people = [await sign_in(cluster.address) for _ in range(4)]
    shown = await started(*people, rules=ONE_DEAL)
    stream = people[1].WatchNotifications(skip_turns_of_game_id=shown.game_id)
    await stream.read()

    await play_out(shown, *people)
    checks = len(cluster.logged("table", "checked"))

    async def checked_twice_more():
        return len(cluster.logged("table", "checked")) > checks + 1

    await until(checked_twice_more)
    assert len(cluster.logged("table", "read")) == 1  # as the stream began
    assert (
        await refusal(people[1].WatchNotifications(skip_turns_of_game_id="x").read())
    ).reason == "INVALID_GAME_ID"
