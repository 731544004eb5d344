"""A game's mistakes: on its chart, tried again, and counted over games."""

import re

import pytest
from playwright.sync_api import expect

from hearts.v1.game_pb2 import LEVEL_EASY, Rules
from tests.web.accessibility import expect_accessible
from tests.web.api_player import ApiPlayer, play_out
from tests.web.page_player import QUICK, PagePlayer, play_to_the_end, rewrite


@pytest.fixture(scope="module")
def ada(system):
    return ApiPlayer(system)


@pytest.fixture(scope="module")
def reviewed(ada):
    """Her last game's view, and its mistakes, the costliest first."""

    async def blunder(client):
        while True:
            game = await client.create_game(LEVEL_EASY, rules=Rules(deals=2))
            await play_out(game)
            review = await client.review(game.id)
            if review.mistakes:
                others = [each for each in review.decisions if each.mistake and each != review.mistakes[0]]
                return game.view, [review.mistakes[0], *others]

    return ada.does(blunder)


def test_a_mistake_is_found_from_the_chart_tried_again_and_compared_with_the_first_time(
    new_page, ada, reviewed
):
    view, mistakes = reviewed
    worst = mistakes[0]
    player = ada.sits(new_page, view.game_id, **QUICK).without_pauses()
    page = player.page
    player.button("Mark my mistakes").click()
    expect(player.dialog).to_contain_text(f"Hops finds {len(mistakes)} mistake")
    page.get_by_text("The totals as a table").click()
    for score in view.scores:
        figures = [*score.totals, sum(each.deal == score.number for each in mistakes)]
        row = page.get_by_role("table", name="How the game went").get_by_role("row").nth(score.number)
        expect(row.get_by_role("cell")).to_have_text([str(figure) for figure in figures])
    expect_accessible(page)

    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 640})
    page.get_by_role("link", name="See the costliest").click()
    expect(player.button("Try again from here")).to_be_in_viewport()
    page.set_viewport_size(size)
    page.reload()
    expect(page.get_by_role("note")).to_contain_text(worst.advice.message)
    expect_accessible(page)
    player.button("Try again from here").click()
    expect(page.get_by_text("Practice", exact=True)).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"Deal {worst.deal} of 2")
    expect(player.cards).to_have_count(min(13, 14 - worst.trick))
    practice_id = page.url.split("/")[-1]
    play_to_the_end(player)

    first = view.scores[worst.deal - 1].points[0]
    now = ada.does(lambda client: client.get_view(practice_id)).scores[0].points[0]
    expect(player.dialog.get_by_role("row", name="You").locator("b")).to_have_text([f"+{first}", f"+{now}"])
    verdict = (
        "The same" if now == first else f"{abs(now - first)} points? {'fewer' if now < first else 'more'}"
    )
    expect(player.dialog.get_by_role("heading", level=3)).to_have_text(re.compile(verdict))
    expect_accessible(page)
    player.button("Another try").click()
    expect(player.cards).to_have_count(min(13, 14 - worst.trick))

    page.goto(f"/#/game/{practice_id}")
    page.get_by_role("link", name="Back to the review").click()
    expect(page.get_by_role("note")).to_contain_text(worst.advice.message)


def test_recurring_mistakes_outlast_a_failure_and_lead_to_their_review(new_page, ada, reviewed):
    kinds = ada.does(lambda client: client.mistakes()).kinds
    player = PagePlayer(new_page(**QUICK, expected_errors=["status of 503"]))
    page = player.page
    page.route(
        "**/ListMistakes", lambda route: route.fulfill(status=503, json={"code": "unavailable"}), times=1
    )
    ada.opens(page, "/#/stats")
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    player.button("Try again").click()

    expect(page.locator("summary b")).to_have_text([kind.title for kind in kinds])
    page.get_by_text(kinds[0].title, exact=True).click()
    expect(page.get_by_text(kinds[0].tip)).to_be_visible()
    expect(player.button("Try again from here")).to_have_count(len(kinds[0].examples))
    expect_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="See it in the review").first.click()
    expect(page.get_by_role("note")).to_contain_text(kinds[0].examples[0].decision.advice.message)


def test_the_chart_holds_a_hundred_deals_with_negative_totals_and_leads_to_each(new_page, reviewed):
    """So long a game would take minutes, so this one's deals are copies."""

    def lengthen(reply):
        reply["game"]["rules"]["deals"] = 100
        reply["deals"] = [reply["deals"][0] | {"number": number} for number in range(1, 101)]
        reply["game"]["scores"] = [
            {
                "number": number,
                "points": [-10, 0, 13, 13],
                "totals": [-10 * number, 0, 13 * number, 13 * number],
            }
            for number in range(1, 101)
        ]

    page = new_page(**QUICK)
    rewrite(page, "ReplayGame", lengthen)
    page.route("**/ReviewGame", lambda route: None)
    page.goto(f"/#/replay/{reviewed[0].game_id}")
    chart = page.get_by_role("img", name="each of 100 deals")
    expect(chart.get_by_text("\N{MINUS SIGN}1000")).to_be_visible()
    assert chart.evaluate("""chart => {
        const [{x, y, width, height}, room] = [chart.firstChild.getBBox(), chart.firstChild.viewBox.baseVal];
        return x >= 0 && y >= 0 && x + width <= room.width && y + height <= room.height;
    }""")

    chart.get_by_text("100", exact=True).click()
    expect(page.get_by_role("heading", name=re.compile("Deal (99|100) of 100"))).to_be_visible()
