"""What users stored with release 2: a database, the command's saved sign-ins, and game records.

Every later release must open them. The services' clock is set to the day of the dump.
"""

import json
from datetime import timedelta
from pathlib import Path

import grpc
import pytest

from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts_scoring.rebuild import rebuild
from hearts_verify import verify
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import Guest, refusal, until
from tests.integration.tables import play_out
from tests.release.make_store_2 import LATER, SETTINGS, as_json, checksums_of_migrations, command
from tests.release.test_store_1 import assert_same

DUMP = Path(__file__).with_name("store-2.sql")
THEN = json.loads(DUMP.with_suffix(".json").read_text("utf-8"))


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def cluster(servers, provider, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("release"), **SETTINGS, **provider.settings) as cluster:
        cluster.sql(DUMP.read_text("utf-8"))
        cluster.set_clock(LATER + timedelta(hours=1))
        cluster.start("table", "bot", "scoring")
        yield cluster


@pytest.fixture
async def returning(cluster):
    """A player of those days, who has kept only the credential."""
    async with grpc.aio.insecure_channel(cluster.address) as channel:

        async def player(name):
            guest = Guest(channel, "en")
            renewed = await guest.RenewToken(credential=THEN["credentials"][name])
            guest.token, guest.id = renewed.access_token.token, renewed.player.player_id
            return guest

        yield player


async def assert_answered_as_then(player, calls):
    for call in calls:
        answer = await until(lambda call=call: getattr(player, call["rpc"])(**call["request"]))
        assert_same(as_json(answer), call["answer"])


async def assert_sound(cluster):
    verdict = await verify(cluster.settings["database_url"])
    assert (verdict.games >= THEN["games"], verdict.faults) == (True, [])


def test_no_released_migration_is_edited():
    assert_same(checksums_of_migrations(), THEN["migrations"])


async def test_results_leagues_tournaments_seasons_and_acts_are_as_they_were_also_after_a_rebuild(
    cluster, returning
):
    ada = await returning("ada")

    async def assert_as_then():
        await assert_sound(cluster)
        await assert_answered_as_then(ada, THEN["questions"])
        await assert_answered_as_then(ada.as_operator(cluster), THEN["operators_questions"])

    await assert_as_then()
    assert (await rebuild(cluster.settings["database_url"])).unreadable == []
    await assert_as_then()


async def test_an_old_request_that_is_repeated_gets_its_first_answer(returning):
    await assert_answered_as_then(await returning("ada"), THEN["commands"])


async def test_an_account_still_leads_to_its_player_and_a_ban_still_holds(returning, provider):
    ada = await returning("ada")

    assert (await ada.bearing(provider.token("ada")).GetPlayer()).player.player_id == ada.id
    assert (await refusal(returning("banned"))).reason == "BANNED"


async def test_a_game_with_house_rules_and_a_program_goes_on_to_its_end_and_is_scored(cluster, returning):
    bo, robo = await returning("bo"), await returning("robo")
    view = (await bo.GetGame(game_id=THEN["live_game"]["game_id"])).game
    for key in ("rules", "hand", "deal"):
        assert_same(as_json(view)[key], THEN["live_game"][key])

    assert (await play_out(view, bo, robo)).outcome.ending == ENDING_FINISHED

    async def results():
        return [each for each in (await bo.ListResults()).results if each.game_id == view.game_id]

    [result] = await until(results)
    assert [seat.by_program for seat in result.seats] == [False, False, True, False]
    await assert_sound(cluster)


async def test_an_open_tournament_deals_the_same_cards_to_its_next_entrant(returning):
    bo = await returning("bo")

    game = (await bo.StartTournamentDeal(tournament=THEN["open_tournament"])).game

    assert list((await bo.own_turn(game)).hand.cards) == THEN["its_hand"]


def test_the_command_is_the_players_whose_sign_ins_it_saved(cluster, tmp_path):
    for name, text in THEN["home"].items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    assert_same(
        [command(cluster, tmp_path, *who, "name") for who in ((), ("--as", "Hal"))], THEN["signed_in"]
    )


def test_the_command_replays_the_records(cluster, tmp_path):
    records = [call["answer"]["record"] for call in THEN["questions"] if call["rpc"] == "ExportGame"]

    replays = [command(cluster, tmp_path, "replay", "-", typed=json.dumps(record)) for record in records]

    assert len(records) == 3
    assert [replay["totals"] for replay in replays] == [record["game"]["totals"] for record in records]
