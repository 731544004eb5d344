"""A league on the page: founded, joined by its link, played in, and left."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.accessibility import expect_to_fit
from tests.web.api_player import ApiPlayer
from tests.web.keyboard_player import KeyboardPlayer
from tests.web.page_player import QUICK, PagePlayer, panel
from tests.web.screens.test_stats import await_results

LEAGUE = "<img src=x> " + "W" * 45
FRIEND = "<b>Bo</b>" + "W" * 20


def members(player):
    return player.page.get_by_role("list", name="Members").get_by_role("listitem")


def test_a_league_is_founded_joined_by_its_link_renamed_and_left(new_page):
    ada = KeyboardPlayer(new_page(**QUICK))
    bo = PagePlayer(new_page(**QUICK, expected_errors=["status of 404"]))
    ada.page.goto("/#/leagues")
    ada.tab_to(ada.page.get_by_label("The league's name"))
    ada.page.keyboard.type(LEAGUE)
    ada.tab_to(ada.page.get_by_label("Your name"))
    ada.page.keyboard.type("Ada\n")
    link = ada.page.get_by_label("Invite link", exact=True).input_value()

    bo.page.goto(link)
    expect(bo.page.get_by_role("heading", name=LEAGUE)).to_be_visible()
    expect(bo.page.get_by_text("1 member", exact=True)).to_be_visible()
    expect_to_fit(bo.page)
    bo.page.get_by_label("Your name").fill(FRIEND)
    bo.button("Join the league").click()
    expect(members(bo)).to_have_text(["Ada Owner", f"{FRIEND} You"])
    expect(bo.page.get_by_role("button", name=re.compile("^(Rename|Remove)"))).to_have_count(0)

    ada.use(ada.page.get_by_role("link", name="Your leagues"))
    listed = ada.page.get_by_role("link", name=f"{LEAGUE} 2 members")
    expect(listed).to_be_visible()
    expect_to_fit(ada.page)
    ada.use(listed)
    expect(members(ada)).to_have_text(["Ada Owner You", FRIEND])
    expect_to_fit(ada.page)
    ada.use(ada.button("Rename the league"))
    expect(ada.page.get_by_label("The league's name")).to_be_focused()
    ada.page.keyboard.type("Thursdays\n")
    expect(ada.page.get_by_role("heading", name="Thursdays")).to_be_visible()

    ada.use(ada.button(f"Remove {FRIEND}"))
    ada.use(ada.button("Remove"))
    expect(members(ada)).to_have_count(1)
    new_link = ada.page.get_by_label("Invite link", exact=True).input_value()
    assert ada.page.url == new_link != link
    bo.page.reload()
    expect(bo.page.get_by_role("heading", name="No league has this code")).to_be_visible()

    bo.page.get_by_role("link", name="Your leagues").click()
    bo.page.get_by_label("A league's code or link").fill(f" {new_link.lower()} ")
    bo.button("Go").click()
    bo.button("Join the league").click()
    expect(members(bo)).to_have_count(2)
    ada.page.reload()
    ada.button("Leave the league").click()
    expect(ada.dialog).to_contain_text("becomes its owner")
    ada.dialog.get_by_role("button", name="Leave the league").click()
    expect(ada.page.get_by_text("You are in no league yet.")).to_be_visible()
    bo.page.reload()
    expect(members(bo)).to_have_text([f"{FRIEND} Owner You"])


def test_its_boards_rank_only_members_and_the_daily_one_leads_to_their_lines(new_page, cluster):
    """With a clock of its own, so that neither the day nor the season can turn."""
    cluster.set_clock(datetime(2030, 5, 1, 12, tzinfo=UTC))
    cluster.start("table", "bot", "scoring", "gateway")
    ada, bo, outsider = (ApiPlayer(cluster, name) for name in ("Ada", FRIEND, "Cem"))
    league = ada.does(lambda client: client.create_league(LEAGUE))
    bo.does(lambda client: client.join_league(league.code))
    cup = ada.does(
        lambda client: client.create_tournament(
            name="Spring cup", deals=1, level=LEVEL_EASY, league_id=league.league_id
        )
    )
    dailies = []
    for player in (outsider, ada, bo):
        player.plays(lambda client: client.start_tournament_deal(cup.code))
        dailies.append(player.plays(lambda client: client.start_daily()))
        await_results(player, 2)
    page = ada.opens(new_page(cluster, **QUICK), f"/#/league/{league.league_id}")

    # All three play alike, so each has half of the matchpoints.
    table = panel(page, "League table")
    expect(table.get_by_label("Season")).to_have_value("2030-Q2")
    expect(table.get_by_role("cell", name="50.0")).to_have_count(2)
    daily = panel(page, "Daily board")
    for board in (table, daily):
        assert sorted(board.locator("bdi").all_inner_texts()) == sorted(["Ada", FRIEND])
    expect(page.get_by_role("link", name="Spring cup")).to_have_attribute("href", f"#/tournament/{cup.code}")
    new = page.get_by_role("link", name="New tournament")
    expect(new).to_have_attribute("href", f"#/tournaments/new?league={league.league_id}")
    expect_to_fit(page)

    daily.get_by_role("button", name="The day before").click()
    expect(daily).to_contain_text("April 30, 2030")
    expect(daily).to_contain_text("No attempt has counted on this day.")
    expect(daily.get_by_role("button", name="The day before")).to_be_focused()
    daily.get_by_role("button", name="The day after").click()
    page.get_by_role("link", name=f"Compare with {FRIEND}").click()
    expect(page).to_have_url(re.compile(f"#/compare/{dailies[1]}/{dailies[2]}"))
    page.get_by_role("link", name="Back to the daily of May 1, 2030").click()
    theirs = page.get_by_role("link", name="Compare with Cem")
    expect(theirs).to_have_attribute("href", f"#/compare/{dailies[1]}/{dailies[0]}")
