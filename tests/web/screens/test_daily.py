"""The day's deal, from its first card to the line that the player shares."""

import re

from playwright.sync_api import expect

from tests.web.api_player import ApiPlayer
from tests.web.page_player import PagePlayer

VERDICT = re.compile("(under|At|over) par")


def figure(page, name):
    return page.locator("dl > div", has=page.get_by_text(name, exact=True)).locator("dd")


def play_the_deal(player):
    player.pass_three()
    for held in range(13, 0, -1):
        expect(player.cards).to_have_count(held)
        player.play()


def rewrite(page, method, edit, **options):
    """Has `edit` change the server's answers, for what only a slow server or midnight would bring."""

    def answer(route):
        reply = route.fetch().json()
        edit(reply)
        route.fulfill(json=reply)

    page.route(f"**/{method}", answer, **options)


def test_a_daily_is_begun_resumed_played_ranked_shared_and_laid_beside_hopss(new_page, system):
    ada = ApiPlayer(system, "Ada of the daily")
    date = ada.does(lambda client: client.daily()).day.date
    page = new_page(plain_http=True, viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    player = PagePlayer(page).without_pauses()
    ada.opens(page, "/#/daily")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d:\d\d"))
    page.get_by_role("button", name="Play today's deal").click()
    expect(player.hand).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Resume your attempt").click()

    play_the_deal(player)

    expect(page.get_by_role("heading", name=VERDICT)).to_be_visible()
    daily = ada.does(lambda client: client.daily(date))
    expect(figure(page, "Par")).to_have_text(f"{daily.par} set by Hops")
    expect(figure(page, "Rank")).to_contain_text(f"{daily.result.rank} of ")
    expect(figure(page, "Daily streak")).to_have_text("1 longest 1")
    expect(page.get_by_role("rowheader", name="Ada of the daily You")).to_be_visible()
    expect(page.get_by_role("row", name="Trick 13").get_by_role("img")).to_have_count(8)
    expect(page.locator(".daily-comparison tfoot b")).to_have_text([str(daily.result.points), str(daily.par)])
    expect(page.get_by_text(re.compile("Here the lines part|lines are the same"))).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.evaluate("addEventListener('copy', (event) => { window.copied = event.target.value; })")
    page.get_by_role("button", name="Copy your result").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("window.copied") == daily.result.share_text


def test_it_waits_for_par_and_the_result_and_keeps_practice_apart(new_page, system):
    ada = ApiPlayer(system)
    first, practice = (ada.plays(lambda client: client.start_daily()) for _ in range(2))
    points = ada.does(lambda client: client.get_view(practice)).totals[0]
    page = new_page()
    scoring = {"is_behind": True}

    def hold_back(reply):
        if scoring["is_behind"]:
            reply["parGameId"] = ""
            for field in ("par", "result"):
                reply.pop(field, None)

    rewrite(page, "GetDaily", hold_back)
    ada.opens(page, "/#/daily")
    expect(page.get_by_role("heading", name="Counting your points")).to_be_visible()
    expect(figure(page, "Par")).to_contain_text("Hops is playing")

    scoring["is_behind"] = False
    expect(page.get_by_role("heading", name=VERDICT)).to_be_visible()
    expect(page.get_by_text(f"Latest practice: {points} point")).to_be_visible()
    replay = page.get_by_role("link", name="Replay yours")
    expect(replay).to_have_attribute("href", f"#/replay/{practice}")
    page.get_by_role("radio", name="First attempt").check()
    expect(replay).to_have_attribute("href", f"#/replay/{first}")


def test_an_attempt_that_was_given_up_has_no_score_and_leaves_practice(new_page, system):
    async def give_up(client):
        await (await client.start_daily()).leave()

    ada = ApiPlayer(system)
    ada.does(give_up)
    page = ada.opens(new_page(), "/#/daily")
    expect(page.get_by_text("Your first attempt was given up.")).to_be_visible()
    expect(page.get_by_role("button", name="Practise this deal")).to_be_visible()
    expect(page.get_by_role("button", name="Copy your result")).to_have_count(0)


def test_an_attempt_under_way_at_midnight_is_offered_until_the_cut_off(new_page, system):
    def from_the_day_before(reply):
        reply["games"][0]["daily"]["day"]["date"] = "2020-01-01"

    ada = ApiPlayer(system)
    attempt = ada.does(lambda client: client.start_daily())
    page = new_page()
    rewrite(page, "ListGames", from_the_day_before)
    ada.opens(page, "/#/daily")
    expect(page.get_by_role("link", name="Finish yesterday's deal")).to_have_attribute(
        "href", f"#/game/{attempt.id}"
    )
    expect(page.get_by_role("button", name="Play today's deal")).to_be_visible()


def test_a_past_day_keeps_its_date_in_any_time_zone_and_is_practice(new_page):
    page = new_page(timezone_id="Pacific/Honolulu")
    page.goto("/#/daily/2024-02-29")
    expect(page.get_by_role("heading", name="February 29, 2024")).to_be_visible()
    expect(page.get_by_role("button", name="Practise this deal")).to_be_visible()
    expect(page.get_by_role("link", name="The day after")).to_have_attribute("href", "#/daily/2024-03-01")
