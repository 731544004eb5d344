"""`hearts leaderboard`, and what a rebuild leaves of it."""

import asyncio
import json

from hearts.v1.game_pb2 import Rules, TableOptions
from hearts_client import Client, Operator


async def play_out(game):
    async for turn in game.turns():
        await (turn.pass_cards(turn.legal[:3]) if turn.passing else turn.play(turn.legal[0]))


async def a_daily_and_a_rated_game_with_someone_since_erased(system, credential):
    """Gives that someone's id."""
    key = (system.data / "secrets" / "operator_key").read_text()
    async with (
        Client(system.address, credential=credential) as ada,
        Client(system.address, name="Bo") as bo,
        Operator(system.address, key=key) as operator,
    ):
        seating = [ada.player.player_id, bo.player.player_id, "", ""]
        table = await operator.seat_players(seating, TableOptions(rules=Rules(target_score=50)))
        await asyncio.gather(*[play_out(await each.open_game(table.game_id)) for each in (ada, bo)])
        await asyncio.gather(*[play_out(await each.start_daily()) for each in (ada, bo)])
        await asyncio.gather(*[each.daily(wait=60) for each in (ada, bo)])
        await bo.erase()
        return bo.player.player_id


def test_stats_and_leaderboards_read_the_same_after_a_rebuild(system, hearts, tmp_path):
    hearts("name", "[b]Ada")
    credential = (tmp_path / "home" / "credentials" / "localhost.txt").read_text().strip()
    erased = asyncio.run(a_daily_and_a_rated_game_with_someone_since_erased(system, credential))

    def pages():
        asked = (["stats"], ["leaderboard"], ["leaderboard", "--daily", "--json"])
        return [hearts(*command).stdout for command in asked]

    stats, ratings, daily = before = pages()
    assert all(each in stats for each in ("Online", "Daily streak: 1 day", "Rating: ", "counted, "))
    assert all(each in ratings for each in ("[b]Ada", "← you"))
    day = json.loads(daily)
    assert day["own_rank"]["name"] == "[b]Ada"
    assert [line["name"] for line in day["ranks"] if line["player_id"] == erased] == []

    assert hearts("admin", "rebuild", "--data", system.data).returncode == 0
    assert pages() == before

    second = json.loads(hearts("leaderboard", "--daily", "--limit", 1, "--page", 2, "--json").stdout)
    assert (second["ranks"], second["own_rank"]) == (day["ranks"][1:2], day["own_rank"])

    [own] = json.loads(hearts("stats", "--json").stdout)["season_ratings"]
    season = own["season"]
    listed = json.loads(hearts("leaderboard", "--list-seasons", "--json").stdout)["seasons"]
    ranked = json.loads(hearts("leaderboard", "--season", season.lower(), "--json").stdout)
    assert (ranked["season"]["name"], ranked["own_rank"]["value"]) == (season, own["value"])
    assert (season in [each["name"] for each in listed], f"In {season}: " in stats) == (True, True)
    assert f"Dailies · {season}" in hearts("leaderboard", "--daily", "--season", season).stdout
    assert "Weekly tournaments · " in hearts("leaderboard", "--weekly").stdout


def test_a_season_that_is_none_and_options_that_contradict_each_other_are_refused(system, hearts):
    unknown = hearts("leaderboard", "--season", "spring", "--json")
    assert json.loads(unknown.stdout)["error"]["code"] == "INVALID_SEASON"
    assert (
        "cannot go with --date" in hearts("leaderboard", "--date", "2026-01-01", "--season", "2026-Q1").stderr
    )
