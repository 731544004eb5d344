"""After a restore the same numbers are given out again. Whoever holds one from before must be told."""

import asyncio

from tests.integration.guest import ONE_DEAL, refusal, until


async def restore_while(cluster, servers, things_to_lose):
    restored, dump = servers.new_database(), "lost-history.dump"
    run = servers.run_client
    await asyncio.to_thread(run, "pg_dump", cluster.settings["database_url"], "-Fc", f"--file={dump}")
    lost = await things_to_lose()
    await asyncio.to_thread(cluster.stop, "table", "scoring")
    await asyncio.to_thread(run, "pg_restore", restored, "--no-owner", "--no-privileges", dump)
    await asyncio.to_thread(cluster.start, "table", "scoring", database_url=restored)
    return lost


async def test_a_cursor_and_a_watch_from_a_lost_history_are_refused(new_cluster, servers, sign_in):
    cluster = new_cluster("table", "scoring")
    ada = await sign_in(cluster.address)
    operator = ada.as_operator(cluster)
    a, b, c, watched = [await ada.new_game(rules=ONE_DEAL) for _ in range(4)]

    async def cursor_after(*games):
        for game in games:
            await ada.LeaveGame(game_id=game.game_id)

        async def all_scored():
            page = await operator.FollowResults()
            return len(page.results) == len(games) and page.cursor

        return await until(all_scored)

    async def pass_and_look(cards):
        await ada.move(watched, cards=cards)
        return await ada.view(watched)

    async def things_to_lose():
        return await cursor_after(a, b), await pass_and_look(watched.hand.cards[:3])

    def resume(view):
        at = {"after_update": view.update_number, "after_update_time": view.update_time}
        return ada.Watch(game_id=view.game_id, **at).read()

    lost_cursor, lost_view = await restore_while(cluster, servers, things_to_lose)
    await cursor_after(c, b)
    view = await pass_and_look(watched.hand.cards[3:6])

    assert (await refusal(operator.FollowResults(cursor=lost_cursor))).reason == "INVALID_CURSOR"
    assert view.update_number == lost_view.update_number
    assert (await refusal(resume(lost_view))).reason == "SNAPSHOT_NEEDED"
    assert (len((await resume(watched)).updates), len((await resume(view)).updates)) == (1, 0)


async def test_an_open_watch_is_ended_when_its_last_event_has_been_replaced(shared_cluster, guest):
    lobby = (await guest.HostGame()).game
    watch = guest.Watch(game_id=lobby.game_id)
    await watch.read()

    shared_cluster.sql(
        "SET session_replication_role = replica;"
        f" UPDATE hearts.events SET at = at + '1 s' WHERE stream_id = '{lobby.game_id}';"
        f" UPDATE hearts.streams SET updated_at = updated_at + '1 s' WHERE stream_id = '{lobby.game_id}'"
    )

    async def heartbeats():
        while await watch.read():
            pass

    assert (await refusal(asyncio.wait_for(heartbeats(), 60))).reason == "SNAPSHOT_NEEDED"
