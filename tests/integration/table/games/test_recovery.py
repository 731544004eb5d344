import asyncio
import signal
from contextlib import suppress

from grpc import StatusCode

from hearts.internal.v1.bus_pb2 import BotAnswer, RunJob
from hearts_bot import runs
from hearts_runtime.messaging.runs import views_in
from tests.integration.guest import ONE_DEAL, refusal, until
from tests.servers import eventually


def in_mid_deal(view):
    return len(view.deal.tricks) == 3


async def test_with_no_worker_a_game_waits_and_goes_on_when_one_starts(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table")
    guest = await sign_in(cluster.address)
    game = await guest.new_game(rules=ONE_DEAL)
    await guest.move(game)
    due = "SELECT sweep_at FROM hearts.streams"
    first_due = cluster.sql(due)
    eventually(lambda: cluster.sql(due) != first_due)

    assert (await guest.view(game)).turn.seats == [1, 2, 3]
    queue = await nats_client.jetstream().stream_info(f"{cluster.settings['nats_prefix']}-quick")
    assert (queue.state.messages, queue.state.last_seq) == (1, 1)

    cluster.start("bot")
    assert (await guest.play_until(game)).HasField("outcome")


async def with_its_job(cluster, sign_in, nats_client):
    """A new game, where there is no worker, and the job for its bots' passes."""
    jobs = await nats_client.subscribe(f"{cluster.settings['nats_prefix']}.quick.>")
    await nats_client.flush()
    guest = await sign_in(cluster.address)
    game = await guest.new_game(rules=ONE_DEAL)
    return guest, game, RunJob.FromString((await jobs.next_msg(30)).data), jobs


async def test_a_job_holds_only_the_bots_cards_and_its_answer_is_checked(new_cluster, sign_in, nats_client):
    cluster = new_cluster("table")
    guest, game, job, _ = await with_its_job(cluster, sign_in, nats_client)
    views = views_in(job)
    assert [view.seat for view in views] == [1, 2, 3]
    assert all(set(view.hand.codes).isdisjoint(game.hand.cards) for view in views)

    for seat in (0, 2):
        move = {"seat": seat, "advice": {"cards": " ".join(game.hand.cards[:3])}, "level": job.bots[0].level}
        await nats_client.publish(
            job.reply_to, BotAnswer(ticket=job.ticket, moves=[move]).SerializeToString()
        )
    await nats_client.flush()

    [complaint] = eventually(lambda: cluster.logged("table", "refused a bot's move"))
    assert complaint["reason"] == "CARD_NOT_HELD"
    assert await guest.view(game) == game


async def test_a_run_is_stored_once_up_to_its_bad_card_and_the_rest_is_asked_for_again(
    new_cluster, sign_in, nats_client
):
    cluster = new_cluster("table")
    guest, game, job, jobs = await with_its_job(cluster, sign_in, nats_client)

    async def job_of_a_later_turn():
        if (view := await guest.view(game)).hand.legal_cards:
            await guest.move(view)
        with suppress(TimeoutError):
            later = RunJob.FromString((await jobs.next_msg(0.1)).data)
            return later if later.ticket.turn > job.ticket.turn else None

    while len((answer := runs.run(job)).moves) < 3 or not job.HasField("first_leader"):
        await nats_client.publish(job.reply_to, answer.SerializeToString())
        job = await until(job_of_a_later_turn)
    first, second, *_ = answer.moves
    second.advice.cards = first.advice.cards
    for _ in range(2):
        await nats_client.publish(job.reply_to, answer.SerializeToString())

    rest = await until(job_of_a_later_turn)
    assert (rest.ticket.seat, rest.ticket.turn) == (second.seat, second.turn)
    assert cluster.events(game)[-1].card.code == first.advice.cards
    cluster.start("bot")
    assert (await guest.play_until(game)).HasField("outcome")


async def test_a_game_is_whole_after_every_service_is_killed(cluster, sign_in):
    guest = await sign_in(cluster.address)
    view = await guest.play_until(await guest.new_game(rules=ONE_DEAL), in_mid_deal)
    cluster.kill("bot")
    await guest.move(view)
    seen = await guest.updates(view)

    cluster.kill("table", "scoring")
    cluster.start("table", "bot", "scoring")

    assert (await guest.play_until(view)).HasField("outcome")
    assert (await guest.updates(view))[: len(seen)] == seen


async def test_without_nats_moves_are_stored_and_watched_and_bots_resume_with_it(
    new_cluster, sign_in, servers
):
    cluster = new_cluster("table", "table2", "bot")
    guest = await sign_in(cluster.address)
    view = await guest.play_until(await guest.new_game(rules=ONE_DEAL), in_mid_deal)
    watch = (await sign_in(cluster.addresses["table2"], guest)).Watch(game_id=view.game_id)
    await watch.read()

    servers.stop("nats")
    await guest.move(view)
    assert (await watch.read()).updates[0].card_played.card == view.hand.legal_cards[0]

    servers.start("nats")
    assert (await guest.play_until(view)).HasField("outcome")


async def test_without_postgres_a_move_is_neither_shown_nor_lost(cluster, sign_in, servers):
    guest = await sign_in(cluster.address)
    view = await guest.play_until(await guest.new_game(rules=ONE_DEAL), in_mid_deal)
    watch = guest.Watch(game_id=view.game_id)
    await watch.read()
    news = asyncio.ensure_future(watch.read())

    servers.stop("postgres")
    assert (await refusal(guest.move(view, request_id="move")))[:2] == (StatusCode.UNAVAILABLE, "UNAVAILABLE")
    assert not news.done() or not news.result().updates

    servers.start("postgres")
    answer = await until(lambda: guest.move(view, request_id="move"))
    assert answer.update_number == view.update_number + 1
    assert (await guest.play_until(view)).HasField("outcome")


async def test_a_move_survives_connections_that_died_unnoticed(cluster, sign_in):
    guest = await sign_in(cluster.address)
    view = await guest.own_turn(await guest.new_game())

    cluster.sql(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )

    assert (await guest.move(view)).update_number > view.update_number


async def test_a_move_whose_caller_gave_up_still_reaches_the_watchers(cluster, sign_in):
    guest = await sign_in(cluster.address)
    view = await guest.own_turn(await guest.new_game())
    watch = guest.Watch(game_id=view.game_id)
    await watch.read()

    with cluster.connection() as blocker, blocker.transaction():
        blocker.execute("LOCK hearts.events IN SHARE MODE")
        calls = asyncio.gather(guest.move(view), guest.move(view))
        await asyncio.to_thread(eventually, cluster.waiting_for_locks)
        calls.cancel()
        await guest.GetPlayer()

    assert (await watch.read()).updates[0].cards_passed.cards == view.hand.legal_cards[:3]


async def test_a_locked_game_holds_up_no_other(cluster, sign_in):
    guest = await sign_in(cluster.address)
    locked, free = [await guest.own_turn(await guest.new_game()) for _ in range(2)]

    with cluster.connection() as blocker, blocker.transaction():
        blocker.execute("SELECT FROM hearts.streams WHERE stream_id = %s FOR UPDATE", [locked.game_id])
        refused, answer = await asyncio.gather(refusal(guest.move(locked)), guest.move(free))

    assert (refused.reason, answer.update_number) == ("UNAVAILABLE", 9)
    assert (await guest.move(locked)).update_number == 9


async def test_a_table_follows_the_store_back_after_a_restore(cluster, sign_in):
    guest = await sign_in(cluster.address)
    backed_up = await guest.play_until(await guest.new_game(rules=ONE_DEAL), in_mid_deal)
    cluster.sql("CREATE TABLE backup AS TABLE hearts.streams")
    await guest.play_until(backed_up, lambda view: len(view.deal.tricks) == 6)
    watch = guest.Watch(game_id=backed_up.game_id)
    await watch.read()

    cluster.sql(
        "SET session_replication_role = replica;"
        " DELETE FROM hearts.streams; INSERT INTO hearts.streams TABLE backup;"
        " DELETE FROM hearts.events WHERE version > (SELECT version FROM backup)"
    )

    assert (await refusal(watch.read())).reason == "SNAPSHOT_NEEDED"
    assert await guest.view(backed_up) == backed_up
    assert (await guest.play_until(backed_up)).HasField("outcome")


async def test_a_paused_worker_only_delays_its_job(new_cluster, sign_in):
    cluster = new_cluster("table", "bot", "bot2")
    guest = await sign_in(cluster.address)

    cluster.signal("bot", signal.SIGSTOP)

    assert (await guest.play_until(await guest.new_game(rules=ONE_DEAL))).HasField("outcome")


async def test_an_idle_game_leaves_memory_and_comes_back_on_demand(new_cluster, sign_in):
    cluster = new_cluster("table", "bot", idle_seconds=0.5)
    guest = await sign_in(cluster.address)
    view = await guest.play_until(await guest.new_game(rules=ONE_DEAL), in_mid_deal)

    [*_, left] = eventually(lambda: cluster.logged("table", "an idle game left memory"))

    assert left["game_id"] == view.game_id
    assert (await guest.move(view)).update_number == view.update_number + 1


async def test_a_game_that_waits_for_a_worker_leaves_memory_too(new_cluster, sign_in):
    cluster = new_cluster("table", idle_seconds=4)

    game = await (await sign_in(cluster.address)).new_game()

    assert (
        eventually(lambda: cluster.logged("table", "an idle game left memory"))[0]["game_id"] == game.game_id
    )


async def test_a_clean_stop_sends_streams_elsewhere_and_exits_with_zero(cluster, sign_in):
    guest = await sign_in(cluster.address)
    game = await guest.own_turn(await guest.new_game())
    streams = [guest.Watch(game_id=game.game_id), guest.Session()]
    for stream in streams:
        await stream.read()

    assert await asyncio.to_thread(cluster.stop, "table", "bot", "scoring") == [0, 0, 0]

    for stream in streams:
        assert (await refusal(stream.read()))[:2] == (StatusCode.UNAVAILABLE, "SHUTTING_DOWN")
