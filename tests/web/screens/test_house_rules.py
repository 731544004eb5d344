"""Choosing house rules, and the page under them."""

import re

from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_CHOOSING, Rules
from tests.integration.moons import moon_record
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer, play_out
from tests.web.page_player import QUICK, PagePlayer, minus, play_to_the_end
from tests.web.table.shared_table import SharedTable


def is_choosing(view):
    return view.phase == PHASE_CHOOSING


def test_chosen_rules_are_remembered_explained_and_played_against_bots_and_with_friends(new_page, system):
    ada, bo = (PagePlayer(new_page(**QUICK)) for _ in range(2))
    ada.page.goto("/")
    expect(ada.rules_button).to_have_text("House rules: Standard")
    ada.rules_button.click()
    ada.dialog.get_by_label("Omnibus").check()
    expect(ada.dialog.get_by_label("The jack of diamonds is worth")).to_be_checked()
    for label in ["After set deals", "Any club may open", "At any time", "Takes 26 off the shooter"]:
        ada.dialog.get_by_label(label).check()
    expect(ada.dialog.get_by_label("Omnibus")).not_to_be_checked()
    deals = ada.dialog.get_by_role("textbox")
    for typed in ["101", "2.5", ""]:
        deals.fill(typed)
        deals.press("Enter")
        expect(ada.dialog.get_by_role("alert")).to_have_text("Type a whole number from 1 to 100.")
    expect_accessible(ada.page)
    deals.fill("3")
    ada.button("Done").click()
    expect(ada.rules_button).to_have_text("House rules: Your own")
    assert ada.credential() is None

    ada.page.goto("/#/rules")
    ada.page.reload()
    for sentence in ["takes 10 points off", "with any club", "whenever you like", "ends after 3 deals"]:
        expect(ada.page.get_by_text(sentence)).to_be_visible()
    expect(ada.page.get_by_text("Shelly", exact=True)).to_be_visible()

    ada.start()
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("Deal 1 of 3")
    expect(ada.page.get_by_text("Hearts not broken")).to_have_count(0)
    game_id = ada.page.url.split("/")[-1]
    view = ApiPlayer(system, credential=ada.credential()).does(lambda client: client.get_view(game_id))
    chosen = {
        "jack_of_diamonds": True,
        "any_club_opens": True,
        "hearts_lead": "any_time",
        "moon": "subtracts",
    }
    assert view.rules == Rules(target_score=100, passing=True, deals=3, **chosen)
    ada.button("House rules").click()
    expect(ada.dialog).to_contain_text("26 points come off your total")
    expect_accessible(ada.page)

    bo.page.goto(ada.host("Ada"))
    expect(bo.page.get_by_role("list", name="House rules")).to_contain_text(
        re.compile("3 deals.*jack of diamonds.*26 off the shooter.*Any club.*at any time")
    )


def test_the_jack_is_marked_and_its_negative_points_reach_the_result(new_page, system):
    async def see_the_jack_won(client):
        """Left before the last trick, with a seat whose total will stay below 0."""
        while True:
            game = await client.create_game(LEVEL_EASY, rules=Rules(jack_of_diamonds=True, deals=1))
            await play_out(game, lambda view: len(view.deal.tricks) == 12)
            taken = [card for trick in game.view.deal.tricks for card in trick.cards]
            if min(game.view.deal.points) < -4 and "QS" in taken:
                return game.view
            await game.leave()

    api_player = ApiPlayer(system)
    view = api_player.does(see_the_jack_won)
    ada = api_player.sits(new_page, view.game_id, **QUICK)
    expect(ada.page.get_by_title("This deal").filter(has_text=minus(min(view.deal.points)))).to_be_visible()
    play_to_the_end(ada)

    replay = api_player.does(lambda client: client.replay(view.game_id))
    lowest = f": {minus(min(replay.game.totals))} point"
    expect(ada.dialog).to_contain_text(f"Lowest total{lowest}")
    expect(ada.dialog.get_by_role("img", name="A chart")).to_have_accessible_name(re.compile(lowest))
    ada.page.route("**/ReviewGame", lambda route: None)
    ada.page.get_by_role("link", name="Replay").click()
    jack = f"Jack of diamonds, {minus(-10)} points"
    expect(ada.page.get_by_text("House rules: 1 deal · The jack of diamonds")).to_be_visible()
    expect(ada.page.get_by_role("img", name=jack)).to_be_visible()

    holder = next(seat for seat, hand in enumerate(replay.deals[0].hands) if "JD" in hand.cards)
    practice = api_player.does(lambda client: client.try_again(view.game_id, deal=1, trick=0, seat=holder))
    ada.page.goto(f"/#/game/{practice.id}")
    expect(ada.button(jack)).to_have_text(minus(-10))


def test_a_game_of_set_deals_can_end_in_a_tie(new_page, system):
    async def tie(client):
        while True:
            game = await client.create_game(LEVEL_EASY, rules=Rules(deals=1))
            await play_out(game)
            if not game.view.outcome.HasField("winner"):
                return game.view

    api_player = ApiPlayer(system)
    view = api_player.does(tie)
    names = [
        name
        for name, rank in zip(["You", "Hops", "Pip", "Shelly"], view.outcome.ranks, strict=True)
        if rank == 1
    ]
    ada = api_player.sits(new_page, view.game_id, **QUICK)

    expect(ada.dialog.get_by_role("heading", level=3)).to_have_text(
        f"A tie: {', '.join(names[:-1])} and {names[-1]}"
    )
    expect(ada.page.locator(".confetti")).to_have_count(0)


def test_the_shooter_sees_what_each_answer_does_and_chooses_after_a_reload(new_page, system):
    api_player = ApiPlayer(system)
    game = api_player.does(lambda client: client.try_again(record=moon_record(), deal=1, trick=13))
    ada, bo = api_player.sits(new_page, game.id, **QUICK), PagePlayer(new_page(**QUICK))
    bo.page.goto(ada.page.url)
    expect(bo.seat("Ada")).to_be_visible()
    ada.play()
    for place in (bo.page.locator(".status-line"), bo.announcements):
        expect(place).to_contain_text("Ada shot the moon, and is choosing")
    expect(ada.dialog).to_be_visible()
    ada.page.keyboard.press("Enter")
    ada.page.keyboard.press("Escape")
    ada.button("Choose").click()
    expect(ada.dialog).to_be_visible()
    ada.page.reload()

    answers = {"Add 26 to everyone else": [-10, 26, 26, 26], "Take 26 off my total": [-36, 0, 0, 0]}
    for label, totals in answers.items():
        shown = ada.dialog.get_by_role("group", name=label).locator("dd")
        expect(shown).to_have_text([minus(total) for total in totals])
    with ada.page.expect_response("**/Hint") as hint:
        ada.dialog.get_by_role("button", name="Hint").click()
    expect(ada.dialog).to_contain_text(hint.value.json()["advice"]["message"])
    expect_accessible(ada.page)
    ada.button("Take 26 off my total").click()

    for player in (ada, bo):
        expect(player.dialog).to_contain_text("The choice was to take 26 points off")
    ada.button("Continue").click()
    expect(ada.dialog.get_by_role("row", name="You").locator("b")).to_have_text([minus(-10), minus(-36)])


def test_a_bot_chooses_for_a_shooter_whose_time_runs_out(new_page, system):
    """Ada is alone, and so has no clock, until she has shot a moon."""
    rules = Rules(target_score=1000, moon="shooter_chooses")
    while True:
        table = SharedTable(system, 2, guests=(), late_seats=True, rules=rules).start()
        table.has("Ada", lambda game: play_out(game, is_choosing))
        if is_choosing(view := table.view("Ada")) and max(view.totals) < 900:
            break
    ada = table.opened_by("Ada", new_page)
    expect(ada.button("Take 26 off my total")).to_be_visible()

    table.meet("Bo")
    table.join("Bo")

    expect(ada.page.get_by_text("Your time ran out, so a bot chose for you.")).to_be_visible()
    expect(ada.dialog).to_have_count(0)
    expect(ada.announcements).to_contain_text("The choice was to")
