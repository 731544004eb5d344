"""A tournament, from the form that opens it to the standings after it closes."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from hearts_client import Client
from tests.web.accessibility import expect_to_fit
from tests.web.api_player import ApiPlayer, play_out, run_in_thread
from tests.web.page_player import HIDE, QUICK, PagePlayer, copied_by, figure, panel, rewrite

MARKUP = "<img src=x onerror=alert(1)>" + "W" * 32
"""As long as a tournament's name may be."""
REFUSALS = ["status of 400", "status of 401", "status of 403", "status of 404", "status of 429"]


def opened_by(player, **options):
    return player.does(lambda client: client.create_tournament(level=LEVEL_EASY, **options))


def program_plays(system, name, code):
    """Gives its game of the first deal."""

    async def play():
        async with Client(system.address, name=name, by_program=True) as client:
            return await play_out(await client.start_tournament_deal(code))

    return run_in_thread(play())


def plays_to_the_last_card(player, code):
    async def play(client):
        game = await client.start_tournament_deal(code)
        return await play_out(game, lambda view: len(view.hand.cards) == 1)

    return player.does(play)


def gives_up(player, code):
    async def leave(client):
        await (await client.start_tournament_deal(code)).leave()

    player.does(leave)


def one_to_a_page(route):
    route.continue_(post_data=route.request.post_data_json | {"pageSize": 1})


def play_the_last_card(player):
    """If the deal brings a moon, that is announced first."""
    expect(player.cards).to_have_count(1)
    player.play()
    onward = player.dialog.get_by_role("link", name="Standings")
    expect(onward.or_(player.button("Continue"))).to_be_visible()
    if not onward.is_visible():
        player.button("Continue").click()
    expect(onward).to_be_visible()


def test_a_tournament_is_created_for_a_league_and_shared_and_its_name_stays_text(new_page, system):
    api_player = ApiPlayer(system)
    league = api_player.does(lambda client: client.create_league("<b>Fridays</b>"))
    ada = PagePlayer(new_page(plain_http=True, timezone_id="Asia/Kolkata", expected_errors=REFUSALS, **QUICK))
    page = api_player.opens(ada.page, "/")
    ada.choose_rules("After set deals", "The shooter chooses")
    page.get_by_role("link", name="Tournaments").click()
    page.get_by_role("link", name="Create a tournament").click()
    expect(page.get_by_role("radio", name="No league")).to_be_checked()
    page.goto(f"/#/tournaments/new?league={league.league_id}")
    expect(page.get_by_role("radio", name="<b>Fridays</b>")).to_be_checked()
    expect(page.get_by_role("link", name="Cancel")).to_have_attribute("href", f"#/league/{league.code}")
    page.get_by_label("Tournament's name").fill(MARKUP)
    page.get_by_label("Your name").fill("Ada L.")
    page.get_by_role("radio", name="Easy").check()
    ada.rules_button.click()
    expect(ada.dialog.get_by_label("Standard", exact=True)).to_be_checked()
    expect(ada.dialog).not_to_contain_text("100")
    ada.dialog.get_by_label("The jack of diamonds is worth").click()
    expect(ada.dialog.get_by_text("The game ends")).to_have_count(0)
    ada.button("Done").click()

    page.get_by_label("Any number from 1 to 32").fill("33")
    page.get_by_label("Closing time").fill("2020-01-01T12:00")
    faults = page.get_by_role("alert")
    expect(faults).to_have_text(["Type a whole number from 1 to 32.", ""])
    expect_to_fit(page)
    page.get_by_role("radio", name="4", exact=True).click()
    expect(faults).to_have_text(["", ""])
    page.get_by_label("Any number from 1 to 32").fill("3")
    page.get_by_label("Any number from 1 to 32").press("Enter")
    expect(faults.last).to_contain_text("A tournament must close in the future")
    expect(page.get_by_label("Closing time")).to_be_focused()
    page.get_by_role("radio", name="1 day").check()
    ada.button("Create").click()

    expect(page.get_by_role("heading", name=MARKUP)).to_be_visible()
    expect(page.get_by_text("Created by Ada L.")).to_be_visible()
    made = api_player.does(lambda client: client.tournament(page.url))
    assert (made.deal_count, made.level, made.league_id) == (3, LEVEL_EASY, league.league_id)
    assert made.rules.jack_of_diamonds
    assert round((made.close_time.ToSeconds() - made.create_time.ToSeconds()) / 3600) == 24
    expect(page.get_by_role("list", name="House rules")).to_contain_text("3 deals")
    expect(page.get_by_text("Opens once you have played it")).to_have_count(3)
    assert copied_by(ada.button("Copy link")) == page.url
    expect_to_fit(page)

    page.get_by_role("link", name="Tournaments").click()
    expect(panel(page, "Your tournaments").get_by_role("link", name=MARKUP)).to_contain_text("0 of 3 deals")
    expect_to_fit(page)
    page.get_by_label("Tournament's code or link").fill(f"https://a.example/#/league/{league.code}")
    ada.button("Go").click()
    expect(page.get_by_role("heading", name="<b>Fridays</b>")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    ada.rules_button.click()
    expect(ada.dialog.get_by_label("After set deals")).to_be_checked()
    expect(ada.dialog.get_by_label("The jack of diamonds is worth")).not_to_be_checked()


def test_a_newcomer_follows_a_link_goes_on_at_another_device_and_is_compared_with_a_program(new_page, system):
    code = opened_by(ApiPlayer(system), deals=2).code
    rivals_game = program_plays(system, "<i>Robo</i>", code)
    phone = PagePlayer(new_page(**QUICK))
    phone.page.goto(f"/#/tournament/{code.lower()}")
    expect(panel(phone.page, "How it is scored")).to_contain_text("not finished by the closing time")
    phone.page.get_by_label("Your name").fill("Grace")
    phone.page.keyboard.press("Enter")
    expect(phone.page.get_by_role("heading", name="Deal 1 of 2 Pass left")).to_be_visible()
    expect(phone.button("Hint")).to_have_count(0)
    phone.page.get_by_role("link", name="Home").click()
    expect(phone.page.get_by_role("link", name="Resume your game")).to_contain_text("Tournament Deal 1 of 2")

    api_player = ApiPlayer(system, credential=phone.credential())
    own_game = plays_to_the_last_card(api_player, code)
    grace = PagePlayer(new_page(**QUICK)).without_pauses()
    page = api_player.opens(grace.page, f"/#/tournament/{code}")
    page.get_by_role("link", name="Resume deal 1 of 2").click()
    play_the_last_card(grace)
    results = api_player.does(lambda client: client.deal_results(code, 1, wait=60))
    for name, value in [
        ("Points", results.own_result.points),
        ("Par", results.par.points),
        ("Matchpoints", results.own_result.matchpoints),
    ]:
        expect(figure(grace.dialog, name).locator("b")).to_have_text(f"{value:g}")
    expect(grace.button("Next deal")).to_be_focused()
    expect_to_fit(page)

    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Deal 2 of 2 Pass right")).to_be_visible()
    page.route("**/ListStandings", one_to_a_page)
    grace.button("Menu").click()
    expect(grace.dialog.locator("kbd")).to_have_text(["← →", "Enter", "P", "L", "S", "F"])
    grace.button("Leave the game").click()
    expect(grace.dialog).to_contain_text("It will earn no matchpoints")
    grace.button("Give up").click()

    expect(page.get_by_text("There is no second attempt")).to_be_visible()
    expect(page.get_by_role("row", name="Deal 2")).to_have_text(re.compile(r"Unfinished\d+0$"))
    grace.button("Show more").click()
    own = api_player.does(lambda client: client.standings(code, wait=60)).own_standing
    expect(page.get_by_role("row", name="Grace You")).to_contain_text(f"{own.percent:.2f}%")
    expect(page.get_by_role("rowheader", name="<i>Robo</i> Program")).to_be_visible()
    expect(panel(page, "Standings")).to_contain_text("Provisional")
    expect_to_fit(page)

    report = grace.button("Report the name <i>Robo</i>")
    report.focus()
    latecomer = ApiPlayer(system)
    gives_up(latecomer, code)
    latecomer.does(lambda client: client.standings(code, wait=60))
    page.evaluate(HIDE, False)
    expect(figure(page, "Rank")).to_contain_text("of 3")
    expect(panel(page, "Standings").locator("tbody tr")).to_have_count(2)
    expect(report).to_be_focused()

    page.get_by_role("link", name="Deal 1", exact=True).click()
    expect(panel(page, "Everyone's results")).to_contain_text("1 entrant has not finished this deal")
    for other, game in [("<i>Robo</i>", rivals_game), ("par", results.par.game_id)]:
        compare = page.get_by_role("link", name=f"Compare with {other}")
        expect(compare).to_have_attribute("href", f"#/compare/{own_game}/{game}")
    expect_to_fit(page)
    page.get_by_role("link", name="The deal after").click()
    expect(page.get_by_text("You gave this deal up.")).to_be_visible()

    page.goto(f"/#/compare/{own_game}/{rivals_game}")
    expect(page.get_by_role("columnheader")).to_have_text(["You", "<i>Robo</i>Program"])


def test_what_is_closed_to_a_player_says_why_and_the_standings_wait_for_scoring(new_page, system):
    api_player, maker = ApiPlayer(system), ApiPlayer(system)
    code = opened_by(maker, deals=1).code
    others_game = maker.does(lambda client: client.start_tournament_deal(code)).id
    ada = PagePlayer(new_page(expected_errors=REFUSALS, **QUICK))
    api_player.does(lambda client: client.tournament(code))
    page = api_player.opens(ada.page, f"/#/game/{others_game}")
    expect(page.get_by_role("alert")).to_contain_text("Play that deal of the tournament first")
    page.goto(f"/#/tournament/{code}/deal/2")
    expect(page.get_by_role("alert")).to_have_text("That tournament has no deal of that number.")
    page.goto(f"/#/tournament/{code}/deal/1")
    expect(page.get_by_role("alert")).to_contain_text("Play that deal of the tournament first")
    page.get_by_role("link", name="Back to the tournament").click()
    expect(page.get_by_text("Nobody has finished a deal yet.")).to_be_visible()

    scoring = {"is_behind": True}

    def hold_back(reply):
        if scoring["is_behind"]:
            reply |= {"pending": True, "ownResults": [], "pars": []}

    rewrite(page, "ListStandings", hold_back)
    gives_up(api_player, code)
    ada.button("Play deal 1 of 1").click()
    expect(ada.notices).to_contain_text("there is no second attempt")
    expect(page.get_by_role("row", name="Deal 1")).to_contain_text("………")
    scoring["is_behind"] = False
    expect(page.get_by_role("row", name="Deal 1")).to_have_text(re.compile(r"Unfinished\d+0$"))
    expect(panel(page, "Standings")).to_contain_text("With nobody to score against")
    page.unroute_all(behavior="wait")


def test_in_turkish_a_wrong_code_is_refused_and_a_pasted_link_is_followed(new_page, system):
    code = opened_by(ApiPlayer(system), deals=2).code
    page = new_page(locale="tr-TR", expected_errors=REFUSALS, **QUICK)
    page.goto("/#/tournament/nonsense%")
    expect(page.get_by_role("alert")).to_contain_text("turnuva")
    expect_to_fit(page)

    page.get_by_label("Turnuvanın kodu ya da bağlantısı").fill(
        f" https://a.example/#/tournament/{code}/deal/1"
    )
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name=f"Turnuva {code}")).to_be_visible()
    expect(page.get_by_role("button", name="Dağıtımı oyna: 1/2")).to_be_visible()
    expect(panel(page, "Sıralama")).to_contain_text("Henüz kimse bir dağıtım bitirmedi.")
    expect_to_fit(page)

    link = page.url
    page.goto("/#/online")
    page.get_by_label("Davet kodu ya da").fill(link)
    page.keyboard.press("Enter")
    expect(page).to_have_url(link)


def test_closing_ends_play_and_opens_every_line_and_a_new_week_forgets_the_cards_seen(new_page, cluster):
    wednesday = datetime(2030, 5, 1, 12, tzinfo=UTC)
    cluster.settings |= {"heartbeat_seconds": 0.5, "max_open_tournaments": 1}
    cluster.set_clock(wednesday)
    cluster.start("table", "bot", "scoring", "gateway")
    api_player, rival = ApiPlayer(cluster), ApiPlayer(cluster, "Grace")
    code = opened_by(api_player, deals=2, close_time=wednesday + timedelta(hours=1)).code
    rivals_game = rival.plays(lambda client: client.start_tournament_deal(code))
    unfinished = plays_to_the_last_card(api_player, code)
    ada = PagePlayer(new_page(cluster, expected_errors=REFUSALS, **QUICK))
    page = ada.page
    page.goto("/#/tournament/weekly")
    ada.button("Play deal 1 of 8").click()
    expect(ada.cards).to_have_count(13)

    api_player.opens(page, "/?as-ada#/tournament/weekly")
    expect(page.get_by_text("has shown this week's cards to another player")).to_be_visible()
    ada.button("Play deal 1 of 8").click()
    expect(page.locator(".heading")).to_contain_text("Practice")
    page.goto("/#/tournaments/new")
    ada.button("Create").click()
    expect(ada.notices).to_contain_text("Wait until one closes.")

    cluster.set_clock(wednesday + timedelta(days=7))
    page.goto(f"/#/tournament/{code}")
    expect(page.get_by_text("This tournament has closed.")).to_be_visible()
    expect(page.get_by_role("link", name="Resume")).to_have_count(0)
    page.goto(f"/#/game/{unfinished}")
    expect(ada.dialog).to_contain_text("The tournament closed before you finished this deal.")
    expect(ada.button("Next deal")).to_have_count(0)
    page.get_by_role("link", name="Standings").click()
    expect(panel(page, "Standings")).to_contain_text("These standings are final.")
    expect(page.get_by_role("row", name="Deal 2")).to_contain_text("Not played")

    page.get_by_role("link", name="Tournaments").click()
    expect(panel(page, "Past weeks").get_by_role("link")).to_contain_text("Week 18 of 2030")
    page.get_by_role("link", name="Week 19 of 2030").click()
    expect(page.get_by_text("You play each deal once.")).to_be_visible()

    page.goto("/#/stats")
    expect(page.get_by_role("link", name="Tournament, deal 1/2")).to_contain_text("Unfinished at closing")

    outsider = new_page(cluster, **QUICK)
    outsider.goto(f"/#/tournament/{code}/deal/1")
    expect(outsider.get_by_role("heading", name="You did not play this deal")).to_be_visible()
    replay = outsider.get_by_role("link", name="Replay: Grace")
    expect(replay).to_have_attribute("href", f"#/replay/{rivals_game}")
    expect(panel(outsider, "Everyone's results")).to_contain_text("1 entrant has not finished this deal")
