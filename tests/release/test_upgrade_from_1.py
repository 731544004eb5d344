"""Release 1's `hearts up` leaves a data folder, and today's opens it. Release 1's clients then call today's.

The tests share that one upgraded system. Each has games of its own, so they pass in any order.
"""

import asyncio
import json
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import grpc
import pytest

from hearts.v1.game_pb2 import ENDING_FINISHED
from tests.e2e.conftest import HEARTS, System, environment
from tests.integration.guest import ONE_DEAL, Guest, refusal, until
from tests.integration.tables import play_out
from tests.release.old_folder import NAMES, Contents, as_json, fill, read_everything
from tests.release.release_1 import Release1

SHORT_GAME = ("play", "--auto", "easy", "--level", "easy", "--target-score", 1)


def run(*command, env=None, typed="") -> str:
    done = subprocess.run(
        list(map(str, command)), env=environment(env), input=typed, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def with_the_fields_of(then, now):
    """An answer may have gained fields since release 1."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {key: with_the_fields_of(then[key], now[key]) for key in then if key in now}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(with_the_fields_of, then, now))
    return now


def asking(system, questions, *arguments):
    async def ask():
        async with grpc.aio.insecure_channel(system.address) as channel:
            return await questions(channel, *arguments)

    return asyncio.run(ask())


@dataclass
class Upgrade:
    system: System
    contents: Contents
    answers_before: dict
    answers_after: dict
    """Read before any test has played on."""
    home: Path
    """Where release 1's command saved its sign-in."""
    commands_game: dict
    """As release 1's command reported it."""

    def settings(self, home) -> dict[str, str]:
        return {"HEARTS_SERVER": self.system.address, "HEARTS_HOME": str(home)}


@pytest.fixture(scope="module")
def release_1(pytestconfig) -> Release1:
    # numba keeps Hard's compiled code by the source's path, so the same folder spares the next run compiling.
    return Release1(pytestconfig.cache.mkdir("release-1"))


@pytest.fixture(scope="module")
def upgrade(release_1, tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    data, home = folder / "data", folder / "home"
    at_noon = {"HEARTS_TIME_ZONE": f"Etc/GMT{datetime.now(UTC).hour - 12:+}"}  # so that the day does not end

    with closing(System(data, env=at_noon | release_1.environment, command=release_1.command)) as old:
        user = release_1.environment | {"HEARTS_SERVER": old.ready().address, "HEARTS_HOME": str(home)}
        game = json.loads(run(*release_1.command, *SHORT_GAME, "--name", "Deniz", "--json", env=user))
        contents = asking(old, fill, (data / "secrets" / "operator_key").read_text(), 1)
        before = asking(old, read_everything, contents)
    programs = ("cli", "table", "bot", "scoring", "gateway")
    assert [name for name in programs if not release_1.has_run(f"hearts_{name}.main")] == []

    with closing(System(data, env=at_noon)) as new:
        yield Upgrade(new, contents, before, asking(new.ready(), read_everything, contents), home, game)


@pytest.fixture
async def channel(upgrade):
    async with grpc.aio.insecure_channel(upgrade.system.address) as channel:
        yield channel


@pytest.fixture
def returning(upgrade, channel):
    """A player of release 1, or its operator, with the token of those days."""
    return lambda name: upgrade.contents.guest(channel, name)


async def assert_finished_and_scored(view, player):
    async def is_scored():
        return view.game_id in [result.game_id for result in (await player.ListResults()).results]

    assert view.outcome.ending == ENDING_FINISHED
    await until(is_scored)


async def deal_of(game, player):
    """Every hand, pass and card of a daily."""
    [deal] = (await player.ReplayGame(game_id=game.game_id)).deals
    return deal


def test_every_game_update_record_result_and_rank_reads_the_same(upgrade):
    for question, then in upgrade.answers_before.items():
        assert upgrade.answers_after[question] == then, question


async def test_every_old_command_that_is_repeated_gets_its_first_answer(upgrade, channel):
    sender = Guest(channel, "en")
    for sender.token, rpc, request, then in upgrade.contents.commands:
        now = as_json(await getattr(sender, rpc)(**request))
        assert now == then, rpc


async def test_an_old_request_id_is_refused_for_another_command(upgrade, channel):
    sender = Guest(channel, "en")
    sender.token, _, request, _ = next(each for each in upgrade.contents.commands if each.rpc == "PlayCard")
    another_card = "3C" if request["card"] == "2C" else "2C"

    assert (await refusal(sender.PlayCard(**request | {"card": another_card}))).reason == "REQUEST_ID_REUSED"


async def test_a_live_game_against_bots_plays_on_through_further_deals(upgrade, returning):
    cagla = returning("Çağla")

    view = await cagla.play_until(upgrade.contents.live_against_bots)

    assert len(view.scores) > 1
    await assert_finished_and_scored(view, cagla)


async def test_a_live_game_between_people_keeps_its_clock_and_plays_to_its_end(upgrade, returning):
    game, people = upgrade.contents.live_with_a_clock, list(map(returning, NAMES))
    assert (await people[0].view(game)).turn.HasField("deadline_time")

    view = await play_out(game, *people)

    assert view.rated
    await assert_finished_and_scored(view, people[0])


async def test_the_invite_code_of_a_waiting_table_still_joins(upgrade, returning, channel):
    table, host, newcomer = upgrade.contents.waiting_table, returning("Çağla"), await Guest.at(channel)

    joined = await newcomer.JoinGame(invite_code=table.lobby.invite_code)
    await host.StartGame(game_id=table.game_id)

    assert joined.game.game_id == table.game_id
    await assert_finished_and_scored(await play_out(table, newcomer, host), newcomer)


async def test_a_daily_under_way_is_resumed_meets_the_same_replies_and_counts(upgrade, returning):
    contents, bo = upgrade.contents, returning("Bo")

    resumed = (await bo.StartDaily()).game
    await assert_finished_and_scored(await bo.play_until(resumed), bo)

    assert resumed.game_id == contents.live_daily.game_id
    assert await deal_of(resumed, bo) == await deal_of(contents.finished_daily, bo)
    assert (await bo.GetDaily()).result.counted


async def test_a_new_player_gets_the_same_daily_deal_replies_and_par(upgrade, channel):
    newcomer = await Guest.at(channel)

    view = await newcomer.play_until((await newcomer.StartDaily()).game)

    assert await deal_of(view, newcomer) == await deal_of(upgrade.contents.finished_daily, newcomer)
    assert (await newcomer.GetDaily()).par_game_id == upgrade.answers_before["Ada GetDaily"]["par_game_id"]


async def test_a_reader_of_results_goes_on_from_any_old_cursor_without_loss_or_repeat(
    upgrade, returning, channel
):
    operator, newcomer = returning("operator"), await Guest.at(channel)
    new_game = await newcomer.play_until(await newcomer.new_game(level="LEVEL_EASY", rules=ONE_DEAL))

    async def games_after(cursor):
        page = await operator.FollowResults(cursor=cursor, page_size=100)
        games = [result.game_id for result in page.results]
        return games[: games.index(new_game.game_id) + 1] if new_game.game_id in games else None

    every_game = await until(lambda: games_after(""))

    old_cursors = upgrade.contents.cursors
    assert every_game[: len(old_cursors)] == list(old_cursors)
    assert len(set(every_game)) == len(every_game)
    for read, cursor in enumerate(old_cursors.values(), 1):
        assert await games_after(cursor) == every_game[read:]


def test_todays_command_is_the_player_that_release_1s_command_signed_in(upgrade):
    settings, game = upgrade.settings(upgrade.home), upgrade.commands_game

    assert "Deniz" in run(HEARTS, "name", env=settings)
    assert game["game_id"] in run(HEARTS, "stats", "--json", env=settings)


def test_release_1s_command_plays_and_reads_what_todays_does(upgrade, release_1, tmp_path):
    settings = upgrade.settings(tmp_path)

    def old(*arguments):
        return json.loads(run(*release_1.command, *arguments, "--json", env=settings | release_1.environment))

    game, daily = old(*SHORT_GAME), old("play", "--daily", "--auto", "hints")

    assert sum(game["totals"]) >= 26
    assert (daily["points"], daily["assisted"]) == (daily["par"], True)
    assert old("review", game["game_id"], "--deal", 1)["decisions"]
    for question in (("replay", game["game_id"]), ("stats",), ("daily", "--compare"), ("leaderboard",)):
        then, now = old(*question), json.loads(run(HEARTS, *question, "--json", env=settings))
        assert with_the_fields_of(then, now) == then, question


def test_release_1s_sdk_plays_against_todays_server(upgrade, release_1):
    program, key = Path(__file__).with_name("sdk_1_user.py"), upgrade.contents.tokens["operator"]

    sdk = run(sys.executable, "-P", program, upgrade.system.address, key, env=release_1.environment)

    assert Path(sdk.strip()).is_relative_to(release_1.folder)


def test_release_1s_example_bot_runs_on_todays_sdk(upgrade, release_1):
    example = release_1.folder / "examples" / "simple_bot.py"

    assert " wins game " in run(sys.executable, example, upgrade.system.address)


def test_verify_finds_no_fault_in_the_old_games_or_in_those_played_since(upgrade):
    verdict = json.loads(run(HEARTS, "admin", "verify", "--data", upgrade.system.data, "--json"))

    assert verdict["faults"] == []
    assert verdict["games"] > len(upgrade.contents.cursors)
