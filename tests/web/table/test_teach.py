"""Teach, and the lesson."""

from playwright.sync_api import expect

from tests.servers import eventually
from tests.web.accessibility import expect_accessible
from tests.web.api_player import SECOND_ENTROPY, ApiPlayer, can_hurry, play_until
from tests.web.page_player import QUICK, PagePlayer, names_of


def start_teach(player):
    player.page.goto("/#/")
    player.page.get_by_role("button", name="Teach").click()
    player.button("Teach me").click()
    expect(player.hand.get_by_title("Suggested")).to_have_count(3)
    return player.page.url


def test_teach_advises_on_every_turn_unasked_in_each_game_that_has_it_on(new_page):
    ada = PagePlayer(new_page(**QUICK))
    first = start_teach(ada)
    start_teach(ada)

    ada.page.goto(first)
    ada.page.reload()

    expect(ada.hand.get_by_title("Suggested")).to_have_count(3)
    ada.pass_three()
    expect(ada.hand.get_by_title("Suggested")).to_have_count(1)


def test_advice_that_comes_late_leaves_the_focus_on_the_card_that_the_player_went_to(new_page):
    ada, asked = PagePlayer(new_page(**QUICK)), []
    start_teach(ada)
    suggested = names_of(ada.hand.get_by_title("Suggested"))
    ada.page.route("**/Hint", lambda route: asked.append(route))
    ada.page.reload()
    expect(ada.playable).to_have_count(13)
    focused = ada.hand.locator(":focus")
    while (chosen := names_of(focused)) == [] or chosen[0] in suggested:
        ada.page.keyboard.press("ArrowRight")

    eventually(lambda: ada.page.title() and asked)[-1].continue_()

    expect(ada.hand.get_by_title("Suggested")).to_have_count(3)
    assert names_of(focused) == chosen


def test_teach_goes_on_once_all_the_points_are_out_since_that_may_be_a_moon(new_page, system):
    api_player = ApiPlayer(system)
    game_id = api_player.does(lambda client: play_until(client, can_hurry)).game_id
    ada = PagePlayer(new_page(**QUICK, expected_errors=SECOND_ENTROPY))
    ada.page.add_init_script(f"localStorage['hearts.taught-game'] = '{game_id}'")

    api_player.opens(ada.page, f"/#/game/{game_id}")

    expect(ada.button("Hurry on")).to_be_visible()
    expect(ada.hand.get_by_title("Suggested")).to_have_count(1)


def test_the_lesson_explains_a_step_at_a_time_resumes_and_ends_with_winning_and_the_moon(new_page):
    ada = PagePlayer(new_page(**QUICK)).without_pauses()
    speech, suggested = ada.page.locator(".speech"), ada.hand.get_by_title("Suggested")
    ada.page.goto("/#/rules")
    ada.button("Learn by playing a deal").press("Enter")

    expect(speech).to_contain_text("points are bad")
    expect(ada.button("Next")).to_be_focused()
    expect(suggested).to_have_count(0)
    expect_accessible(ada.page)
    ada.page.keyboard.press("Enter")
    expect(ada.announcements).to_contain_text("gives three cards")
    ada.page.keyboard.press("Enter")
    expect(suggested).to_have_count(3)
    expect(ada.hand.locator(":focus")).to_have_count(1)
    ada.pass_three()
    expect(speech).to_contain_text("“trick”")
    ada.page.reload()
    expect(speech).to_contain_text("“trick”")

    for left in range(12, 0, -1):
        expect(speech).to_be_visible()
        ada.play()
        expect(ada.cards).to_have_count(left)
    expect(speech).to_contain_text("the lowest total wins")
    ada.button("Next").click()
    expect(speech).to_contain_text("“shooting the moon”")
