"""The day's deal, from its first card to the line that the player shares."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer
from tests.web.page_player import QUICK, PagePlayer, copied_by, figure, rewrite

VERDICT = re.compile("(under|At|over) par")


def play_the_deal(player):
    player.pass_three()
    for held in range(13, 0, -1):
        expect(player.cards).to_have_count(held)
        player.play()


def test_a_daily_is_begun_resumed_played_ranked_shared_and_laid_beside_hopss(new_page, cluster):
    """With a clock of its own, so that the day cannot turn."""
    cluster.set_clock(datetime(2030, 5, 1, 12, tzinfo=UTC))
    cluster.start("table", "bot", "scoring", "gateway")
    ada = ApiPlayer(cluster, "Ada of the daily")
    date = ada.does(lambda client: client.daily()).day.date
    page = new_page(cluster, plain_http=True, viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    player = PagePlayer(page).without_pauses()
    ada.opens(page, "/#/daily")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    page.get_by_role("button", name="Play today's deal").click()
    expect(player.hand).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Resume your attempt").click()

    play_the_deal(player)

    player.wait_for_the_daily_result()
    daily = ada.does(lambda client: client.daily(date))
    expect(figure(page, "Par")).to_have_text(f"{daily.par} set by Hops")
    expect(figure(page, "Rank")).to_contain_text(f"{daily.result.rank} of ")
    expect(figure(page, "Daily streak")).to_have_text("1 longest 1")
    expect(page.get_by_role("rowheader", name="Ada of the daily You")).to_be_visible()
    expect(page.get_by_role("row", name="Trick 13").get_by_role("img")).to_have_count(8)
    expect(page.locator(".line-sheet tfoot b")).to_have_text([str(daily.result.points), str(daily.par)])
    expect(page.get_by_text(re.compile("Here the lines part|lines are the same"))).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    link = page.url.replace(page.evaluate("location.hash"), f"#/daily/{date}")
    assert copied_by(player.button("Copy your result")) == f"{daily.result.share_text} {link}"
    assert daily.result.share_link == ""


def test_it_waits_for_par_and_the_result_and_keeps_practice_apart(new_page, system):
    ada = ApiPlayer(system)
    date = ada.does(lambda client: client.start_daily()).view.daily.day.date
    first, practice = (ada.plays(lambda client: client.start_daily(date)) for _ in range(2))
    points = ada.does(lambda client: client.get_view(practice)).totals[0]
    page = new_page()
    scoring = {"is_behind": True}

    def hold_back(reply):
        if scoring["is_behind"]:
            reply["parGameId"] = ""
            for field in ("par", "result"):
                reply.pop(field, None)

    def with_a_moon(reply):
        reply["deals"][0]["score"]["moonSeat"] = 2 if reply["game"]["gameId"] == practice else 0

    rewrite(page, "GetDaily", hold_back)
    rewrite(page, "ReplayGame", with_a_moon)
    ada.opens(page, f"/#/daily/{date}")
    expect(page.get_by_role("heading", name="Counting your points")).to_be_visible()
    expect(figure(page, "Par")).to_contain_text("Hops is playing")

    scoring["is_behind"] = False
    expect(page.get_by_role("heading", name=VERDICT)).to_be_visible()
    expect(page.get_by_text(f"Latest practice: {points} point")).to_be_visible()
    replay = page.get_by_role("link", name="Replay yours")
    expect(replay).to_have_attribute("href", f"#/replay/{practice}")
    moons, pars = page.locator(".line-sheet tfoot small"), "Hops (par) shot the moon from your seat."
    expect(moons).to_have_text(["Pip, an opponent, shot the moon.", pars])
    page.get_by_role("radio", name="First attempt").check()
    expect(moons).to_have_text(["You shot the moon.", pars])
    expect(replay).to_have_attribute("href", f"#/replay/{first}")
    page.get_by_role("link", name="Step through both").click()
    expect(page).to_have_url(re.compile(f"#/compare/{first}/"))
    expect(page.get_by_role("region", name="Hops (par)")).to_be_visible()


def test_giving_up_a_first_attempt_says_what_it_costs_and_leaves_only_practice(new_page, system):
    api_player = ApiPlayer(system)
    ada = api_player.sits(new_page, api_player.does(lambda client: client.start_daily()).id)
    page = ada.page
    ada.button("Menu").click()
    ada.button("Leave the game").click()
    expect(ada.dialog).to_contain_text("no score and no rank for this day")
    expect(ada.button("Cancel")).to_be_focused()
    expect_accessible(page)
    ada.button("Give up").click()

    expect(page.get_by_text("Your first attempt was given up.")).to_be_visible()
    expect(page.get_by_role("button", name="Practise this deal")).to_be_visible()
    expect(page.get_by_role("button", name="Copy your result")).to_have_count(0)


def test_an_attempt_outlasts_midnight_and_the_cut_off_breaks_the_streak(new_page, cluster):
    cluster.settings |= {"heartbeat_seconds": 0.5, "public_url": "https://hearts.example"}
    cluster.set_clock(datetime(2030, 5, 1, 12, tzinfo=UTC))
    cluster.start("table", "bot", "scoring", "gateway")
    api_player = ApiPlayer(cluster)
    api_player.plays(lambda client: client.start_daily())
    ada = PagePlayer(new_page(cluster, plain_http=True, expected_errors=["status of 401"], **QUICK))
    page = api_player.opens(ada.page, "/#/daily")
    link = "https://hearts.example/#/daily/2030-05-01"
    assert copied_by(ada.button("Copy your result")).endswith(f" {link}")
    assert api_player.does(lambda client: client.daily()).result.share_link == link
    page.goto("/#/stats")
    expect(page.get_by_text("Your record begins with your first whole game.")).to_be_visible()

    cluster.set_clock(datetime(2030, 5, 2, 23, 50, tzinfo=UTC))
    page.goto("/#/daily")
    ada.button("Play today's deal").click()
    ada.button("Menu").click()
    ada.button("Leave the game").click()
    expect(ada.dialog).to_contain_text("Your streak of 1 day will end.")
    attempt = page.url.rpartition("/")[2]
    page.go_back()
    expect(page.get_by_role("timer")).to_contain_text("00:0")

    cluster.set_clock(datetime(2030, 5, 3, 0, 1, tzinfo=UTC))
    ada.button("The next deal is out").click()
    expect(page.get_by_role("heading", name="May 3, 2030")).to_be_visible()
    overnight = page.get_by_role("link", name="Finish yesterday's deal")
    expect(overnight).to_have_attribute("href", f"#/game/{attempt}")
    expect(figure(page, "Daily streak")).to_have_text("1 longest 1")

    cluster.set_clock(datetime(2030, 5, 3, 1, 1, tzinfo=UTC))
    expect(figure(page, "Daily streak")).to_have_text("0 longest 1")
    expect(overnight).to_have_count(0)
    page.goto("/#/")
    expect(page.get_by_role("link", name="Resume your game")).to_contain_text("Daily, May 2 Past the cut-off")
    page.goto("/#/daily/2030-05-02")
    expect(page.get_by_text("this attempt no longer counts")).to_be_visible()
    api_player.plays(lambda client: client.open_game(attempt))
    page.reload()
    expect(page.get_by_text("It ended after the cut-off, so it does not count.")).to_be_visible()
    expect(figure(page, "Daily streak")).to_have_text("0 longest 1")


def test_a_past_day_keeps_its_date_in_any_time_zone_and_is_practice(new_page):
    page = new_page(timezone_id="Pacific/Honolulu")
    page.goto("/#/daily/2024-02-29")
    expect(page.get_by_role("heading", name="February 29, 2024")).to_be_visible()
    expect(page.get_by_role("button", name="Practise this deal")).to_be_visible()
    expect(page.get_by_role("link", name="The day after")).to_have_attribute("href", "#/daily/2024-03-01")
