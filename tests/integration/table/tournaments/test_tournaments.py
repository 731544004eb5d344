"""The table's side of weekly and private tournaments: the same deals and replies, once, and no peeking."""

import asyncio
from datetime import UTC, timedelta

import pytest

from hearts.v1 import game_pb2
from hearts_engine.events import CardPlayed
from hearts_engine.game.evolve import fold
from hearts_engine.game.players import Level
from hearts_verify import verify
from tests.integration.guest import refusal, until
from tests.integration.scoring.archive import tamper
from tests.integration.table.tournaments.looks import NOON, every_route, moves
from tests.servers import eventually

DAY = timedelta(days=1)
HOUSE_RULES = {"jack_of_diamonds": True, "passing": False}


async def create(maker, **fields):
    return (await maker.CreateTournament(**{"deal_count": 2, "level": "LEVEL_EASY"} | fields)).tournament


async def find(player, name):
    return (await player.GetTournament(tournament=name)).tournament


async def start(player, tournament, **fields):
    return (await player.StartTournamentDeal(tournament=tournament.code, **fields)).game


async def give_up(player, tournament):
    game = await start(player, tournament)
    await player.LeaveGame(game_id=game.game_id)
    return game


async def par_game(cluster, game):
    async def ended():
        return cluster.sql(
            "SELECT par_game_id::text FROM hearts.tournament_deals JOIN hearts.streams"
            " ON stream_id = par_game_id WHERE tournament_id = %s AND deal = %s AND ended",
            game.tournament.tournament_id,
            game.tournament.deal,
        )

    [(game_id,)] = await until(ended)
    return game_pb2.GameView(game_id=game_id)


async def test_a_tournament_has_four_deals_against_medium_and_a_week_unless_its_maker_says(noon, ada, bo):
    made = (await ada.CreateTournament()).tournament

    assert (made.deal_count, made.level, made.name, made.weekly) == (4, game_pb2.LEVEL_MEDIUM, "", False)
    assert made.close_time.ToDatetime(UTC) - made.create_time.ToDatetime(UTC) == 7 * DAY
    assert (made.maker_name, made.season) == ("Ada", f"{noon.year}-Q1")
    for name in (made.code, f" {made.code[:4]}-{made.code[4:]} ".lower(), made.tournament_id):
        assert await find(bo, name) == made


async def test_entrants_who_start_together_get_the_same_cards_and_each_deal_has_its_own(
    clocked, ada, sign_in
):
    tournament = await create(ada, deal_count=5)
    players = [await sign_in(clocked.addresses[name]) for name in ("table", "table2") * 2]

    deals = [await asyncio.gather(*(give_up(each, tournament) for each in players)) for _ in range(5)]

    assert [len({(game.seat, *game.hand.cards) for game in games}) for games in deals] == [1] * 5
    assert len({tuple(games[0].hand.cards) for games in deals}) == 5
    passes = [game_pb2.PassDirection.Name(games[0].deal.direction).split("_")[-1] for games in deals]
    assert passes == ["LEFT", "RIGHT", "ACROSS", "NONE", "LEFT"]
    assert [(games[0].tournament.deal, games[0].tournament.deal_count) for games in deals] == [
        (deal, 5) for deal in range(1, 6)
    ]


async def test_equal_choices_meet_equal_replies_from_easy_bots_under_house_rules(clocked, ada, bo):
    tournament = await create(ada, rules=HOUSE_RULES)

    games = await asyncio.gather(*[each.play_until(await start(each, tournament)) for each in (ada, bo)])

    assert moves(clocked, games[0]) == moves(clocked, games[1])
    assert (games[0].rules, games[0].mode) == (tournament.rules, game_pb2.MODE_TOURNAMENT)
    assert games[0].deal.direction == game_pb2.PASS_DIRECTION_NONE
    par = clocked.events(await par_game(clocked, games[0]))
    assert fold(par).deal.dealt == fold(clocked.events(games[0])).deal.dealt
    authors = {event.seat: event.author.bot for event in par if isinstance(event, CardPlayed)}
    assert authors == {0: Level.HARD, 1: Level.EASY, 2: Level.EASY, 3: Level.EASY}


async def test_a_deal_is_resumed_on_any_device_and_nobody_plays_one_twice(clocked, ada, sign_in):
    tournament, phone = await create(ada), await sign_in(clocked.addresses["table2"], ada)
    first, same = await asyncio.gather(start(ada, tournament), start(phone, tournament))
    view = await ada.play_until(first, lambda view: len(view.hand.cards) == 12)

    resumed = await start(phone, tournament)
    assert (same.game_id, resumed.game_id, resumed.hand) == (first.game_id, first.game_id, view.hand)
    await phone.LeaveGame(game_id=first.game_id)
    second = await start(phone, tournament, request_id="second")
    shown = await find(ada, tournament.code)
    assert (shown.game_ids, shown.ended_deals) == ([first.game_id, second.game_id], 1)

    await ada.LeaveGame(game_id=second.game_id)
    assert (await refusal(start(ada, tournament))).reason == "ALREADY_PLAYED"
    assert (await start(ada, tournament, request_id="second")).game_id == second.game_id


async def test_a_deal_has_no_hints_no_randomness_and_no_rematch(ada):
    game = await ada.own_turn(await start(ada, await create(ada)))
    add = ada.AddEntropy(game_id=game.game_id, seed_hash=game.deal.seed_hash, entropy=b"x")

    assert (await refusal(add)).reason == "SEED_HASH_STALE"
    assert (await refusal(ada.hint(game))).reason == "HINTS_NOT_ALLOWED"
    assert (await refusal(ada.Rematch(game_id=game.game_id))).reason == "NO_REMATCH"


async def test_a_deals_games_open_to_an_entrant_deal_by_deal_and_to_all_at_closing(
    clocked, noon, ada, bo, sign_in
):
    tournament, outsider = await create(ada, close_time=noon + DAY), await sign_in(clocked.address)
    first, second = [await ada.play_until(await start(ada, tournament)) for _ in range(2)]
    games = [first, await par_game(clocked, first), second]
    closed, opened = {"DEAL_NOT_PLAYED"}, {"open"}
    own = await start(bo, tournament)
    assert [await every_route(bo, game) for game in games] == [closed] * 3

    await bo.LeaveGame(game_id=own.game_id)
    assert [await every_route(bo, game) for game in games] == [opened, opened, closed]
    assert await every_route(outsider, first) == closed
    support = ada.bearing(clocked.settings["support_key"])
    assert (await refusal(support.view(first))).reason == "DEAL_NOT_PLAYED"

    clocked.set_clock(noon + DAY)
    outsider.token = (await outsider.RenewToken(credential=outsider.account.credential)).access_token.token
    assert await every_route(outsider, second) == opened
    assert (await refusal(start(outsider, tournament))).reason == "TOURNAMENT_CLOSED"
    assert (await find(outsider, tournament.code)).closed


async def test_a_deals_cards_are_neither_reviewed_nor_practised_by_one_who_has_yet_to_play(ada, bo):
    tournament = await create(ada)
    game = await ada.play_until(await start(ada, tournament))
    record = (await ada.ExportGame(game_id=game.game_id)).record
    practice = (await ada.TryAgain(game_id=game.game_id, deal=1)).game

    for call in (bo.ReviewGame(record=record), bo.TryAgain(record=record, deal=1), bo.view(practice)):
        assert (await refusal(call)).reason == "DEAL_NOT_PLAYED"
    await give_up(bo, tournament)
    assert (await bo.TryAgain(record=record, deal=1)).game.hand.cards == practice.hand.cards


async def test_the_weekly_runs_from_monday_to_monday_and_the_next_opens_by_itself(clocked, noon, ada, bo):
    monday = noon - noon.weekday() * DAY
    week, same = await asyncio.gather(find(ada, "weekly"), find(bo, " Weekly"))

    assert week == same
    for written in "{}-w{:02}", "{}W{:02}", "{}-W{}", "{} w{}":
        assert await find(ada, written.format(*noon.isocalendar())) == week
    assert (week.weekly, week.deal_count, week.level) == (True, 8, game_pb2.LEVEL_HARD)
    assert week.code == "{}-W{:02}".format(*noon.isocalendar())
    assert week.close_time.ToDatetime(UTC) == (monday + 6 * DAY).replace(hour=21)

    clocked.set_clock(week.close_time.ToDatetime(UTC))
    ada.token = (await ada.RenewToken(credential=ada.account.credential)).access_token.token
    following, last = (await ada.ListTournaments(weekly=True, page_size=2)).tournaments
    assert (last.code, last.closed, following.closed) == (week.code, True, False)
    assert following == await find(ada, "weekly")


async def test_only_in_the_weekly_are_cards_that_the_device_has_shown_practice(ada):
    weekly, private = await find(ada, "weekly"), await create(ada)

    games = [await start(ada, each, seen=True) for each in (weekly, private)]

    assert [(game.tournament.weekly, game.tournament.practice) for game in games] == [
        (True, True),
        (False, False),
    ]


async def test_a_list_has_what_the_player_made_or_began_the_last_to_close_first(noon, ada, bo):
    soon, late, unseen = [await create(ada, close_time=noon + days * DAY) for days in (1, 3, 2)]
    own = await create(bo, close_time=noon + 2 * DAY)
    await find(bo, unseen.code)
    game, _ = await start(bo, soon), await start(bo, late)

    first = await bo.ListTournaments(page_size=2)
    rest = await bo.ListTournaments(page_token=first.next_page_token)

    assert [each.code for each in [*first.tournaments, *rest.tournaments]] == [late.code, own.code, soon.code]
    assert (rest.tournaments[0].game_ids, rest.next_page_token) == ([game.game_id], "")
    assert game.tournament in [line.tournament for line in (await bo.ListGames()).games]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"deal_count": 0}, "INVALID_DEAL_COUNT"),
        ({"deal_count": 33}, "INVALID_DEAL_COUNT"),
        ({"close_time": {}}, "INVALID_CLOSE_TIME"),
        ({"close_time": {"seconds": 2**62}}, "INVALID_CLOSE_TIME"),
        ({"close_time": NOON.replace(year=3000)}, "INVALID_CLOSE_TIME"),
        ({"rules": {"deals": 4}}, "INVALID_RULES"),
        ({"rules": {"target_score": 50}}, "INVALID_RULES"),
        ({"level": 9}, "INVALID_LEVEL"),
        ({"name": "x" * 61}, "INVALID_NAME"),
        ({"name": "Cup\x1b[2J"}, "INVALID_NAME"),
        ({"name": "Cup\x00"}, "INVALID_NAME"),
        ({"league_id": "friends"}, "LEAGUE_NOT_FOUND"),
        ({"league_id": "00000000-0000-4000-8000-000000000001"}, "LEAGUE_NOT_FOUND"),
    ],
)
async def test_terms_that_cannot_be_are_refused_and_nothing_is_made(ada, fields, reason):
    assert (await refusal(create(ada, **fields))).reason == reason
    assert not (await ada.ListTournaments()).tournaments


async def test_a_name_that_leads_to_no_tournament_is_refused(noon, ada):
    await ada.StartDaily()
    reasons = {
        "": "INVALID_INVITE_CODE",
        "ABC\x00": "INVALID_INVITE_CODE",
        "ABCDEFGH": "TOURNAMENT_NOT_FOUND",
        "2001-W01": "TOURNAMENT_NOT_FOUND",
        "2001-W5": "TOURNAMENT_NOT_FOUND",
        f"{noon.year}-W40": "TOURNAMENT_NOT_FOUND",
        f"00000000-0000-0000-0000-0000{noon:%Y%m%d}": "TOURNAMENT_NOT_FOUND",
    }

    assert {name: (await refusal(find(ada, name))).reason for name in reasons} == reasons


async def test_a_repeat_gets_the_same_tournament_which_is_no_game(clocked, noon, ada):
    fields = {"request_id": "once", "close_time": noon + timedelta(minutes=10), "name": " <b>Cup</b> '; -- "}
    made, again = await asyncio.gather(create(ada, **fields), create(ada, **fields))
    clocked.set_clock(noon + timedelta(minutes=20))

    assert (again, made.name) == (made, "<b>Cup</b> '; --")
    assert (await create(ada, **fields)).code == made.code
    for call in (create(ada, request_id="once"), ada.StartDaily(request_id="once")):
        assert (await refusal(call)).reason == "REQUEST_ID_REUSED"
    assert (await refusal(ada.GetGame(game_id=made.tournament_id))).reason == "GAME_NOT_FOUND"


async def test_open_tournaments_wrong_codes_and_open_deals_are_limited(new_cluster, sign_in):
    limits = {"max_open_tournaments": 2, "invite_guesses_per_minute": 1, "max_open_games": 1}
    cluster = new_cluster("table", public_url="https://hearts.example.com", **limits)
    ada = await sign_in(cluster.address)

    answers = await asyncio.gather(*(create(ada) for _ in range(5)), return_exceptions=True)
    one, other = [each for each in answers if not isinstance(each, Exception)]
    assert (await refusal(create(ada))).reason == "TOO_MANY_TOURNAMENTS"
    assert one.link == f"https://hearts.example.com/#/tournament/{one.code}"

    assert (await start(ada, one)).game_id == (await start(ada, one)).game_id
    assert (await refusal(start(ada, other))).reason == "TOO_MANY_GAMES"

    await refusal(find(ada, "ABCDEFGH"))
    assert (await refusal(find(ada, one.code))).reason == "RATE_LIMITED"
    assert (await find(ada, one.tournament_id)).code == one.code


async def test_an_erased_makers_words_go_and_the_tournament_plays_on(ada, bo):
    tournament = await create(ada, name="Ada's birthday")
    download = "".join([each.text async for each in ada.DownloadData()])
    assert "Ada's birthday" in download

    await ada.EraseSelf()

    shown = await find(bo, tournament.code)
    assert (shown.name, shown.maker_id, shown.maker_name) == ("", "", "")
    assert (await start(bo, tournament)).tournament.deal == 1


async def test_whoever_walks_away_from_a_deal_is_an_entrant_who_did_not_finish_it(clocked, noon, ada, bo):
    league = (await ada.CreateLeague(name="Two")).league
    await bo.JoinLeague(code=league.code)
    cup = await create(ada, deal_count=1, close_time=noon + DAY, league_id=league.league_id)
    await ada.play_until(await start(ada, cup))
    await bo.own_turn(await start(bo, cup))

    clocked.set_clock(noon + 2 * DAY)

    for player in ada, bo:
        player.token = (await player.RenewToken(credential=player.account.credential)).access_token.token

    async def scored():
        pages = [await player.ListStandings(tournament_id=cup.tournament_id) for player in (ada, bo)]
        return all(page.own_results for page in pages) and pages[-1]

    seen = await until(scored)
    table = await bo.ListSeasonRanks(series="SERIES_LEAGUE", league_id=league.league_id)
    assert [(line.display_name, line.percent) for line in seen.standings] == [("Ada", 100), ("Bo", 0)]
    assert [(line.display_name, line.total) for line in table.ranks] == [("Ada", 100), ("Bo", 0)]
    assert [(each.ending, each.late) for each in seen.own_results] == [(game_pb2.ENDING_ABANDONED, True)]


async def test_closing_ends_a_deal_and_its_answers_go_and_the_store_is_held_to_the_events(
    new_cluster, sign_in
):
    cluster = new_cluster()
    cluster.set_clock(NOON)
    cluster.start("table", "bot")
    ada, bo = await sign_in(cluster.address), await sign_in(cluster.address)
    tournament = await create(ada, close_time=NOON + DAY)
    await par_game(cluster, await ada.play_until(await start(ada, tournament)))
    left = await bo.own_turn(await start(bo, tournament))
    await ada.EraseSelf()
    cluster.stop("table")
    cluster.set_clock(NOON + 3 * DAY)
    cluster.start("table")
    eventually(lambda: not cluster.sql("SELECT FROM hearts.shared_answers LIMIT 1"))

    bo = await sign_in(cluster.address, bo)
    bo.token = (await bo.RenewToken(credential=bo.account.credential)).access_token.token
    *_, last = [news async for news in bo.Watch(game_id=left.game_id, after_update=0)]
    assert last.updates[-1].game_ended.outcome.ending == game_pb2.ENDING_ABANDONED
    assert (await verify(cluster.settings["database_url"])).faults == []

    tamper(
        cluster, "UPDATE hearts.tournaments SET level = 'hard'; UPDATE hearts.tournament_deals SET hand = 1"
    )
    deal = f"deal 1 of tournament {tournament.tournament_id}"
    assert {
        fault.in_english()["message"] for fault in (await verify(cluster.settings["database_url"])).faults
    } == {
        f"does not agree with the event of tournament {tournament.tournament_id}",
        f"does not have the cut-off, the rules and the bots of {deal}",
        f"does not have the hand that hearts.tournament_deals has for {deal}",
    }
