"""Two lines of one deal, stepped through side by side."""

import re
import uuid
from functools import partial

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY
from tests.web.accessibility import expect_to_fit
from tests.web.api_player import ApiPlayer, by_rank, give_up, play_out
from tests.web.keyboard_player import KeyboardPlayer
from tests.web.page_player import QUICK, card_name, names_of, rewrite

RIVAL = "<b>Bo</b>" + "W" * 20


@pytest.fixture(scope="module")
def ada(system):
    return ApiPlayer(system)


@pytest.fixture(scope="module")
def tournament(ada):
    return ada.does(lambda client: client.create_tournament(deals=1, level=LEVEL_EASY))


@pytest.fixture(scope="module")
def own(ada, tournament):
    return ada.plays(lambda client: client.start_tournament_deal(tournament.code))


@pytest.fixture
def rival(system, tournament, own):
    """Gives the id of a new entrant's game, in which they play as `await play(game)` does."""

    def enter(play):
        async def action(client):
            game = await client.start_tournament_deal(tournament.code)
            await play(game)
            return game.id

        return ApiPlayer(system, RIVAL).does(action)

    return enter


def on_the_table(page, name):
    line = page.get_by_role("region", name=name, exact=True)
    return line.get_by_role("group", name="Played to the trick").get_by_role("img")


def expect_both_lines_in_sight(page):
    own, other, controls = (
        part.bounding_box() for part in page.locator(".line-table, .replay-controls").all()
    )
    assert own["y"] >= 0
    assert other["y"] + other["height"] <= controls["y"]
    assert controls["y"] + controls["height"] <= page.viewport_size["height"]


def test_it_opens_at_the_first_card_that_differs_and_steps_both_lines_together(
    new_page, ada, tournament, own, rival
):
    async def play_low_at_the_first_choice(game):
        await play_out(game, lambda view: view.deal.received_cards and len(view.hand.legal_cards) > 1)
        turn = await anext(game.turns())
        choice.update(trick=len(game.view.deal.tricks) + 1, cards=by_rank(turn.legal))
        await turn.play(choice["cards"][0])
        await play_out(game)

    def expect_trick(number):
        for name, deal in deals.items():
            expect(on_the_table(page, name)).to_have_count(4)
            cards = map(card_name, deal.tricks[number - 1].cards)
            assert sorted(names_of(on_the_table(page, name))) == sorted(cards)

    choice = {}
    other = rival(play_low_at_the_first_choice)
    deals = {
        name: ada.does(lambda client, game_id=game_id: client.replay(game_id)).deals[0]
        for name, game_id in [("You", own), (RIVAL, other)]
    }
    player = KeyboardPlayer(new_page(**QUICK))
    page = ada.opens(player.page, f"/#/compare/{own}/{other}")

    low, *_, high = map(card_name, choice["cards"])
    parting = f"The lines part in trick {choice['trick']}. You: {high}. {RIVAL}: {low}."
    expect(page.get_by_text(parting)).to_be_visible()
    assert high in names_of(on_the_table(page, "You"))
    assert low in names_of(on_the_table(page, RIVAL))
    expect_both_lines_in_sight(page)
    expect_to_fit(page)

    player.use(player.button("Trick 12"))
    expect_trick(12)
    expect_both_lines_in_sight(page)
    player.use(player.button("Back a trick"), "Shift+Tab")
    expect_trick(11)
    player.press("ArrowRight")
    for name in deals:
        expect(on_the_table(page, name)).to_have_count(1)
    player.use(player.button("On a trick"))
    expect(page).to_have_url(re.compile(r"\?step=49$"))
    page.reload()
    expect_trick(12)

    page.get_by_role("slider").press("End")
    for name, deal in deals.items():
        seat = page.get_by_role("region", name=name, exact=True).get_by_role("group", name=name, exact=True)
        expect(seat.get_by_role("img", name="point")).to_have_text(str(deal.score.points[0]))
    player.button("Go to where the lines part").click()
    assert low in names_of(on_the_table(page, RIVAL))

    page.route("**/ReviewGame", lambda route: None)  # which spares the bots
    player.use(page.get_by_role("link", name=f"Replay: {RIVAL}"))
    expect(page).to_have_url(re.compile(f"#/replay/{other}"))
    back = page.get_by_role("link", name="Back to the tournament's deal 1")
    expect(back).to_have_attribute("href", f"#/tournament/{tournament.tournament_id}/deal/1")


def test_lines_may_part_at_the_pass_where_one_was_given_up_or_never(new_page, ada, own, rival):
    async def pass_high(game):
        turn = await anext(game.turns())
        await turn.pass_cards(by_rank(turn.legal)[-3:])
        await play_out(game)

    async def leave_after(tricks, game):
        await play_out(game, lambda view: len(view.deal.tricks) == tricks)
        await game.leave()

    page = new_page(**QUICK)
    for play, sentence in [
        (pass_high, "The lines part at the pass. You: "),
        (play_out, "The two lines are the same, card for card."),
        (partial(leave_after, 0), f"The lines part at the pass. {RIVAL} played no further."),
        (partial(leave_after, 4), f"The lines part in trick 5. {RIVAL} played no further."),
    ]:
        ada.opens(page, f"/#/compare/{own}/{rival(play)}")
        expect(page.locator(".parting-note")).to_contain_text(sentence)
        expect_both_lines_in_sight(page)

    page.get_by_role("button", name="Trick 13").click()
    expect(on_the_table(page, "You")).to_have_count(4)
    expect(page.get_by_role("region", name=RIVAL)).to_contain_text("This deal was not played to its end.")
    expect(page.get_by_role("row", name="Points")).to_contain_text("Not finished")


def test_the_same_cards_may_part_in_the_shooter_s_choice(new_page, ada, own, rival):
    def with_a_moon(reply):
        points = [0, 26, 26, 26] if reply["game"]["gameId"] == own else [-26, 0, 0, 0]
        reply["deals"][0]["score"] |= {"moonSeat": 0, "points": points}

    page = new_page(**QUICK)
    rewrite(page, "ReplayGame", with_a_moon)
    ada.opens(page, f"/#/compare/{own}/{rival(play_out)}")

    expect(page.get_by_text("The lines part only in how the moon is scored.")).to_be_visible()
    expect(page.get_by_role("heading", name="The end of the deal")).to_be_visible()


def test_games_that_cannot_be_compared_get_a_sentence(new_page, ada, own):
    refused = ["status of 400", "status of 403", "status of 404"]
    page, outsider = (new_page(expected_errors=refused) for _ in range(2))
    for other, sentence in [
        (uuid.uuid4(), "No game has this link"),
        (ada.does(give_up), "not of the same deal"),
        ("nonsense", "No game has this link"),
        (ada.does(lambda client: client.create_game(LEVEL_EASY)).id, "nothing to compare yet"),
    ]:
        ada.opens(page, f"/#/compare/{own}/{other}")
        expect(page.get_by_role("alert")).to_contain_text(sentence)

    outsider.goto(f"/#/compare/{own}/{own}")
    expect(outsider.get_by_role("alert")).to_contain_text("No peeking! This is a tournament's deal.")
