"""The server knows who is there, whichever replica they use."""

from datetime import UTC, datetime, timedelta

import pytest

from hearts.v1 import game_pb2
from hearts.v1.notification_pb2 import NOTIFICATION_KIND_LEFT_OUT
from tests.integration.cluster import Cluster
from tests.integration.guest import refusal, until
from tests.integration.tables import hosted, people_at, started
from tests.servers import eventually


class Time:
    def __init__(self, cluster):
        self._cluster, self._ahead = cluster, timedelta()
        self.skip(0)

    def skip(self, seconds):
        self._ahead += timedelta(seconds=seconds)
        self._cluster.set_clock(datetime.now(UTC) + self._ahead)


@pytest.fixture(scope="module")
def system(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("presence"), quick_match_seconds=30) as cluster:
        cluster.time = Time(cluster)
        cluster.start("table", "table2")
        cluster.time.skip(60)  # a start counts as an outage
        yield cluster


@pytest.fixture
async def friends(system, sign_in):
    return await people_at(system, sign_in, 3)


@pytest.fixture
def seen(system, friends):
    """Waits until the operator, whose looking makes nobody present, sees a view that passes a test."""

    async def seen(game, test):
        async def passing():
            view = await friends[0].as_operator(system).view(game)
            return view if test(view) else None

        return await until(passing)

    return seen


def away_in(view):
    return [each.display_name for each in view.occupants if each.away]


async def tab(system, person, game, **fields):
    """An open watch that the store knows of."""
    watch = person.Watch(game_id=game.game_id, **{"away_when_closed": True} | fields)
    await watch.read()

    async def is_known():
        query = "SELECT 1 FROM hearts.presence WHERE game_id = %s AND player_id = %s AND runs <> '{}'"
        return system.sql(query, game.game_id, person.id)

    await until(is_known)
    return watch


async def test_a_host_who_closes_the_tab_passes_the_table_on_and_can_come_to_the_game_later(
    system, friends, seen
):
    ada, bo, _ = friends
    lobby = await hosted(ada, bo)
    hosts, _guests = await tab(system, ada, lobby), await tab(system, bo, lobby)

    hosts.cancel()

    await seen(lobby, lambda view: away_in(view) == ["Ada"])
    assert (await refusal(bo.StartGame(game_id=lobby.game_id))).reason == "NOT_HOST"
    system.time.skip(20)
    await seen(lobby, lambda view: view.lobby.host_seat == 1)
    game = (await bo.StartGame(game_id=lobby.game_id)).game
    assert ([each.player_id for each in game.occupants], game.HasField("turn_time")) == (
        ["", bo.id, "", ""],
        False,
    )
    assert (await ada.view(game)).hosting.admission == game_pb2.ADMISSION_EXPECTED
    [told] = (await ada.WatchNotifications().read()).notifications
    assert (told.kind, told.game.game_id) == (NOTIFICATION_KIND_LEFT_OUT, game.game_id)
    back = (await ada.JoinGame(game_id=game.game_id)).game
    assert (back.hosting.host_seat, back.turn_time.seconds) == (back.seat, 45)


async def test_someone_who_closes_the_tab_is_not_dealt_into_a_quick_match(system, friends, seen):
    ada, bo, cem = friends
    game, *_ = [(await person.QuickMatch()).game for person in friends]
    tabs = [await tab(system, person, game) for person in (ada, bo)]

    tabs[1].cancel()
    await seen(game, away_in)
    system.time.skip(30)

    dealt = await seen(game, lambda view: view.HasField("deal"))
    assert [each.player_id for each in dealt.occupants] == [ada.id, "", cem.id, ""]
    assert not (await bo.ListGames()).games


async def test_a_second_device_or_asking_now_and_then_keeps_a_player_present(system, sign_in, friends, seen):
    ada, bo, cem = friends
    game, tablet = await started(ada, bo, cem, turn_time={}), await sign_in(system.addresses["table2"], ada)
    phone, _tablets = await tab(system, ada, game), await tab(system, tablet, game)

    phone.cancel()
    system.time.skip(30)
    asked_at = (await bo.GetGame(game_id=game.game_id)).server_time.ToDatetime(UTC) - timedelta(seconds=10)
    noted = "SELECT 1 FROM hearts.presence WHERE player_id = %s AND seen_at > %s"
    eventually(lambda: system.sql(noted, bo.id, asked_at))
    system.time.skip(20)

    assert away_in(await seen(game, away_in)) == ["Cem"]
    assert away_in((await ada.ListGames()).games[0]) == ["Cem"]
    _cems = await tab(system, cem, game)
    await seen(game, lambda view: not away_in(view))


async def test_someone_who_is_awaited_for_a_rematch_is_gone_when_they_stop_looking(system, friends, seen):
    ada, bo, _ = friends
    game = await started(ada, bo)
    await ada.as_operator(system).AbortGame(game_id=game.game_id)
    again = (await ada.Rematch(game_id=game.game_id)).game

    (await tab(system, bo, again)).cancel()

    await seen(again, lambda view: view.lobby.invitees[1].answer == game_pb2.ANSWER_GONE)
    _back = await tab(system, bo, again)
    await seen(again, lambda view: view.lobby.invitees[1].answer == game_pb2.ANSWER_AWAITED)


async def test_the_host_gives_the_seat_of_someone_who_is_away_to_a_bot(system, friends, seen):
    ada, bo, _ = friends
    game = await started(ada, bo, turn_time={})
    give, bos = {"game_id": game.game_id, "player_id": bo.id}, await tab(system, bo, game)
    assert (await refusal(ada.GiveSeatToBot(**give))).reason == "NOT_ABSENT"

    bos.cancel()
    await seen(game, away_in)
    await ada.GiveSeatToBot(**give)

    kept = (await ada.view(game)).occupants[1]
    assert (kept.player_id, kept.bot_level, kept.away) == (bo.id, game_pb2.LEVEL_MEDIUM, False)


async def test_a_dead_replica_keeps_nobody_present(system, friends, seen):
    ada, bo, _ = friends
    game = await started(ada, bo, turn_time={})
    _tabs = [await tab(system, person, game) for person in (ada, bo)]

    system.kill("table2")
    system.sql(
        "UPDATE hearts.replicas SET seen_at = now() - interval '1 min' WHERE name LIKE %s",
        f"%{system.addresses['table2']}",
    )

    def only_bo_is_away(view):
        system.time.skip(1)
        return away_in(view) == ["Bo"]

    await seen(game, only_bo_is_away)
