"""The table's side of the daily: one deal, one attempt that counts, equal replies, and no peeking."""

import asyncio
from datetime import UTC, timedelta

import pytest

from hearts.v1 import game_pb2
from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.players import Level
from tests.integration.bot.faults import HARD_FAILS, RAISES, passers
from tests.integration.guest import refusal, until
from tests.integration.table.tournaments.looks import NOON, every_route, moves
from tests.servers import eventually


async def start(player, **fields):
    return (await player.StartDaily(**fields)).game


async def follow_every_hint(player, game):
    while not (view := await player.own_turn(game)).HasField("outcome"):
        cards = (await player.hint(view)).advice.cards
        await player.move(view, **({"cards": cards} if len(cards) == 3 else {"card": cards[0]}))
    return view


async def par_game(cluster, noon):
    async def ended():
        return cluster.sql(
            "SELECT par_game_id::text FROM hearts.tournament_deals NATURAL JOIN hearts.tournaments"
            " JOIN hearts.streams ON stream_id = par_game_id WHERE date = %s AND ended",
            noon.date(),
        )

    [(game_id,)] = await until(ended)
    return game_pb2.GameView(game_id=game_id)


async def test_replicas_that_open_a_day_together_give_everyone_one_deal(clocked, noon, sign_in):
    players = [await sign_in(clocked.addresses[name]) for name in ("table", "table2") * 4]

    games = await asyncio.gather(*map(start, players))

    assert len({game.game_id for game in games}) == 8
    assert len({(game.seat, game.deal.direction, *game.hand.cards) for game in games}) == 1
    assert games[0].phase == game_pb2.PHASE_PASSING
    assert [seat.bot_level for seat in games[0].occupants] == [0, *[game_pb2.LEVEL_HARD] * 3]
    day = games[0].daily.day
    assert day.date == noon.date().isoformat()
    assert day.next_reset_time.ToDatetime(UTC) == noon.replace(hour=21)
    assert day.cutoff_time.ToDatetime(UTC) == noon.replace(hour=22)
    assert (await players[0].ListGames()).games[0].daily == games[0].daily


async def test_another_server_deals_the_same_date_differently(ada, guest):
    here, there = await start(ada, date="2020-02-29"), await start(guest, date="2020-02-29")

    assert here.hand.cards != there.hand.cards


async def test_following_every_hint_plays_the_par_game(clocked, noon, ada):
    game = await follow_every_hint(ada, await start(ada))

    assert moves(clocked, game) == moves(clocked, await par_game(clocked, noon))
    assert game.assisted
    assert len(game.scores) == 1


async def test_equal_choices_meet_equal_replies_with_no_worker_left_to_ask(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.set_clock(NOON)
    cluster.start("table", "bot")
    ada, bo, cem = [await sign_in(cluster.address) for _ in range(3)]
    first = await ada.play_until(await start(ada))
    par = await par_game(cluster, NOON)
    cluster.stop("bot")

    second = await bo.play_until(await start(bo))
    hinted = await follow_every_hint(cem, await start(cem))

    assert moves(cluster, second) == moves(cluster, first)
    assert moves(cluster, hinted) == moves(cluster, par)


async def test_when_two_versions_of_the_bots_answer_one_position_the_first_stands(new_cluster, sign_in):
    cluster = new_cluster()
    cluster.set_clock(NOON)
    cluster.start("table", "table2", "bot")
    cluster.plant("""
        import random
        from hearts_ai import bots, teacher
        from hearts_engine.game.players import Level

        def erratic(view, level, seed, style=None, choose=bots.choose):
            return choose(view, Level.EASY if seed else level, random.getrandbits(32))  # 0 warms Hard up

        bots.choose, teacher.choose, bots.VERSION = erratic, erratic, "erratic"
    """)
    cluster.start("bot2")
    players = [await sign_in(cluster.addresses[name]) for name in ("table", "table2") * 2]

    async def play(player):
        return await follow_every_hint(player, await start(player))

    games = await asyncio.gather(*map(play, players))

    par = await par_game(cluster, NOON)
    assert [moves(cluster, game) for game in games] == [moves(cluster, par)] * 4
    chosen = [event for event in cluster.events(par) if isinstance(event, CardPlayed | CardsPassed)]
    assert len({event.author.bot_version for event in chosen}) == 2


async def test_two_devices_that_start_at_once_share_one_attempt(clocked, ada, sign_in):
    phone = await sign_in(clocked.addresses["table2"], ada)

    games = await asyncio.gather(*(start(device) for device in (ada, phone) * 3))

    assert len({game.game_id for game in games}) == 1
    assert not games[0].daily.practice


async def test_an_attempt_is_resumed_until_it_ends_and_practice_after_that(ada):
    first = await start(ada, request_id="first")
    midway = await ada.play_until(first, lambda view: len(view.hand.cards) < 10)

    assert await start(ada) == midway

    await ada.play_until(first)
    again = await start(ada, request_id="again")

    assert again.daily.practice
    assert again.game_id != first.game_id
    assert again.hand == first.hand
    assert await start(ada, request_id="first") == first
    assert await start(ada, request_id="again") == again


async def test_giving_an_attempt_up_does_not_restart_it(ada):
    await ada.LeaveGame(game_id=(await start(ada)).game_id)

    assert (await start(ada)).daily.practice


async def test_midnight_brings_a_new_deal_and_makes_the_old_one_practice(clocked, noon, ada, bo):
    clocked.set_clock(noon.replace(hour=20, minute=59))
    before = await start(ada, request_id="late")
    clocked.set_clock(noon.replace(hour=21))

    after, yesterday = await start(ada), await start(bo, date=before.daily.day.date)

    assert after.daily.day.date == f"{noon.year}-03-02"
    assert after.hand.cards != before.hand.cards
    assert (after.daily.practice, yesterday.daily.practice) == (False, True)
    assert yesterday.daily.day.next_reset_time.ToDatetime(UTC) == noon.replace(day=2, hour=21)
    assert (await start(ada, request_id="late")).game_id == before.game_id
    resumed = await start(ada, date=before.daily.day.date)
    assert (resumed.game_id, resumed.daily.practice) == (before.game_id, False)


@pytest.mark.parametrize(
    ("date", "reason"),
    [
        ("{year}-03-02", "DAY_NOT_REACHED"),
        ("9999-12-31", "DAY_NOT_REACHED"),
        ("1999-12-31", "INVALID_DATE"),
        ("2021-02-29", "INVALID_DATE"),
        ("20210228", "INVALID_DATE"),
        ("today", "INVALID_DATE"),
    ],
)
async def test_a_future_or_malformed_date_is_refused(noon, ada, date, reason):
    assert (await refusal(ada.StartDaily(date=date.format(year=noon.year)))).reason == reason


async def test_a_days_games_open_to_a_player_as_their_own_attempt_ends(clocked, noon, ada, bo):
    games = [await ada.play_until(await start(ada)), await par_game(clocked, noon)]
    await bo.play_until(await start(bo, date="2020-01-01"))  # another day's is no ticket
    assert [await every_route(bo, game) for game in games] == [{"DAILY_CLOSED"}] * 2

    own = await bo.play_until(await start(bo), lambda view: len(view.hand.cards) == 1)
    assert [await every_route(bo, game) for game in games] == [{"DAILY_CLOSED"}] * 2
    assert not (await bo.ReplayGame(game_id=own.game_id)).deals

    await bo.play_until(own)
    assert [await every_route(bo, game) for game in games] == [{"open"}] * 2
    names = [seat.display_name for seat in (await bo.view(games[1])).occupants]
    assert names == ["Hops (par)", "Hops", "Pip", "Shelly"]


async def test_a_days_games_open_to_everyone_at_the_cut_off(clocked, noon, ada, bo):
    game = await ada.play_until(await start(ada))

    clocked.set_clock(noon.replace(hour=21, minute=59))
    assert await every_route(bo, game) == {"DAILY_CLOSED"}
    clocked.set_clock(noon.replace(hour=22))
    assert await every_route(bo, game) == {"open"}


async def test_a_record_made_up_around_the_days_hand_is_not_reviewed_for_one_who_has_yet_to_play(ada, bo):
    record = (await ada.ExportGame(game_id=(await ada.play_until(await start(ada))).game_id)).record
    await start(bo)

    assert (await refusal(bo.ReviewGame(record=record))).reason == "DAILY_CLOSED"
    assert (await ada.ReviewGame(record=record)).decisions


async def test_a_review_of_a_daily_agrees_with_its_hints(ada):
    game = await follow_every_hint(ada, await start(ada))

    decisions = (await ada.ReviewGame(game_id=game.game_id)).decisions

    assert [each.advice.cards for each in decisions] == [each.cards for each in decisions]


async def test_a_stand_ins_move_becomes_the_days_only_after_hard_has_failed_for_a_minute(
    new_cluster, sign_in
):
    cluster = new_cluster()
    cluster.set_clock(NOON)
    cluster.start("table")
    cluster.plant(HARD_FAILS.format(fault=RAISES, seat=0))
    cluster.start("bot")
    ada = await sign_in(cluster.address)
    game = await ada.own_turn(await start(ada))
    [(par_game_id,)] = cluster.sql("SELECT par_game_id::text FROM hearts.tournament_deals")
    par = game_pb2.GameView(game_id=par_game_id)

    eventually(lambda: len(cluster.logged("bot", "Medium stood in for Hard")) > 1)
    assert (await refusal(ada.hint(game))).reason == "UNAVAILABLE"
    assert 0 not in passers(cluster, par)

    cluster.set_clock(NOON + timedelta(minutes=3))
    assert eventually(lambda: passers(cluster, par).get(0)) is Level.MEDIUM


async def test_past_days_count_as_open_games_and_are_opened_only_so_fast(new_cluster, sign_in):
    cluster = new_cluster("table", max_open_games=1, past_days_per_minute=2)
    ada, bo, cem = [await sign_in(cluster.address) for _ in range(3)]
    practice = await start(ada, date="2001-01-01")
    await bo.new_game()

    assert (await refusal(bo.StartDaily(date="2001-01-02"))).reason == "TOO_MANY_GAMES"
    assert (await refusal(cem.StartDaily(date="2001-01-03"))).reason == "RATE_LIMITED"
    assert (await start(ada, date="2001-01-01")).game_id == practice.game_id
    assert not (await start(ada)).daily.practice


async def test_a_daily_takes_no_randomness_and_has_no_rematch(ada):
    game = await start(ada)
    add = ada.AddEntropy(game_id=game.game_id, seed_hash=game.deal.seed_hash, entropy=b"x")

    assert not game.next_seed_hash
    assert (await refusal(add)).reason == "SEED_HASH_STALE"
    assert (await refusal(ada.Rematch(game_id=game.game_id))).reason == "NO_REMATCH"


async def result_of(player):
    async def scored():
        answer = await player.GetDaily()
        return answer.HasField("result") and answer

    return await until(scored)


async def test_a_first_attempt_counts_after_the_zone_has_moved_west(new_cluster, sign_in):
    cluster = new_cluster(time_zone="Europe/Istanbul")
    cluster.set_clock(NOON)
    cluster.start("table", "bot")
    await start(await sign_in(cluster.address))
    cluster.stop("table")
    cluster.set_clock(NOON + timedelta(hours=11))  # past that day's cut-off, and still its date in New York
    cluster.start("table", "scoring", time_zone="America/New_York")
    player = await sign_in(cluster.address)

    view = await player.play_until(await start(player))

    assert view.daily.day.date == "2031-03-02"
    assert (await result_of(player)).result.counted


async def test_a_deal_that_the_device_has_shown_to_another_player_is_practice(ada, bo, noon):
    assert (await start(ada, seen_dates=[str(noon.date())])).daily.practice
    assert (await refusal(start(bo, seen_dates=["today"]))).reason == "INVALID_DATE"
    assert not (await start(bo, seen_dates=["2020-01-01"])).daily.practice


async def test_one_move_by_a_program_marks_the_seat_and_gives_no_rank_and_no_streak(ada):
    view = await ada.play_until(await start(ada), lambda view: len(view.deal.tricks) == 3)
    await ada.move(view, by_program=True)

    assert (await ada.play_until(view)).occupants[0].by_program
    day = await result_of(ada)
    assert (day.result.by_program, day.result.counted, day.streak.longest_days) == (True, False, 0)
    assert day.result.share_text.endswith("(played by a program)")
    assert (await ada.ListDailyRanks()).ranks == []
