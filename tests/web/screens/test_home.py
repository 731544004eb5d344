"""Home's way back to every unfinished game, and to the lesson."""

import json
import re

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, LEVEL_MEDIUM, Rules
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer, play_out, shared_table
from tests.web.page_player import QUICK, PagePlayer


def test_every_unfinished_game_is_reached_in_rows_that_tell_them_apart(new_page, system):
    async def begin_seven(client):
        long = await client.create_game(LEVEL_EASY)
        others = [await client.create_game(LEVEL_MEDIUM) for _ in range(4)]
        others += [await client.start_daily(), await shared_table(client)]
        await play_out(long, lambda view: view.deal.number == 2)
        return long.view, [game.id for game in others]

    def in_pages_of_three(route):
        route.continue_(post_data=json.dumps(route.request.post_data_json | {"pageSize": 3}))

    api_player = ApiPlayer(system)
    long, others = api_player.does(begin_seven)
    page = new_page(**QUICK)
    page.route("**/ListGames", in_pages_of_three)
    page.add_init_script(f"localStorage['hearts.taught-game'] = '{others[0]}'")
    rows = api_player.opens(page, "/").locator("a.unfinished")
    expect(rows).to_have_count(5)
    page.get_by_role("button", name="Show 2 more games").press("Enter")

    expect(rows.nth(5)).to_be_focused()
    addresses = rows.evaluate_all("rows => rows.map((row) => row.hash)")
    assert sorted(addresses) == sorted(f"#/game/{game_id}" for game_id in [long.game_id, *others])
    easy = rows.filter(has_text="Easy bots").filter(has_not_text="Waiting room")
    for detail in ["Deal 2", f"You {long.totals[0]}", f"Pip {long.totals[2]}", "turn to pass"]:
        expect(easy).to_contain_text(detail)
    expect(easy).to_contain_text(re.compile(r"\d:\d\d"))
    for kind in ["Medium bots Teach", "Daily, ", "Waiting room"]:
        expect(rows.filter(has_text=kind)).to_have_count(1)
    expect(page.get_by_text("New to Hearts?")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect_accessible(page)


def test_a_newcomer_is_offered_the_lesson_which_stays_within_reach(new_page):
    ada = PagePlayer(new_page(**QUICK))
    page, offer = ada.page, ada.page.get_by_role("button", name="New to Hearts?")
    page.goto("/")
    expect(offer).to_be_visible()
    expect_accessible(page)
    offer.click()
    expect(page).to_have_url(re.compile("#/game/"))
    lesson = page.url

    page.go_back()
    expect(page.get_by_role("link", name="Resume your game")).to_contain_text("Lesson")
    expect(offer).to_have_count(0)
    ada.button("Lesson").click()
    expect(page).to_have_url(lesson)
    page.goto("/#/rules")
    ada.button("Learn by playing a deal").click()
    expect(page).to_have_url(lesson)


def test_the_level_and_house_rules_that_an_earlier_page_saved_are_played_and_keep_their_form(
    new_page, system
):
    saved = {
        "targetScore": 50,
        "deals": 0,
        "passing": False,
        "queenBreaksHearts": False,
        "pointsOnFirstTrick": False,
        "jackOfDiamonds": True,
        "anyClubOpens": False,
        "heartsLead": "any_time",
        "moon": "adds",
    }
    ada = PagePlayer(new_page(**QUICK))
    ada.page.goto("/config.json")
    storage = {"hearts.level": "LEVEL_EASY", "hearts.house-rules": json.dumps([saved])}
    ada.page.evaluate("items => { Object.assign(localStorage, items) }", storage)

    ada.page.goto("/")
    expect(ada.page.get_by_label("Easy")).to_be_checked()
    ada.button("Play").click()
    expect(ada.cards).to_have_count(13)

    game_id = ada.page.url.split("/")[-1]
    view = ApiPlayer(system, credential=ada.credential()).does(lambda client: client.get_view(game_id))
    assert view.occupants[1].bot_level == LEVEL_EASY
    assert view.rules == Rules(target_score=50, passing=False, jack_of_diamonds=True, hearts_lead="any_time")

    ada.page.goto("/#/")
    ada.page.get_by_label("Hard").check()
    ada.choose_rules("Any club may open")
    storage = ada.page.evaluate("({...localStorage})")
    assert storage["hearts.level"] == "LEVEL_HARD"
    assert json.loads(storage["hearts.house-rules"]) == [saved | {"anyClubOpens": True}]
