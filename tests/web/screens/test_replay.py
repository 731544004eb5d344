"""A finished game, stepped through with every hand open."""

import uuid
from base64 import b64encode

import pytest
from grpc import StatusCode
from playwright.sync_api import expect

from hearts.v1.errors_pb2 import REASON_RATE_LIMITED, Refusal
from hearts.v1.game_pb2 import LEVEL_EASY, Rules
from tests.servers import eventually
from tests.web.api_player import ApiPlayer, give_up
from tests.web.page_player import card_name, copied_by, rewrite

REVIEW = "**/ReviewGame"


@pytest.fixture(scope="module")
def ada(system):
    return ApiPlayer(system, "<b>Ada</b>")


@pytest.fixture(scope="module")
def replay(ada):
    """No one deal costs 27 points, so the game has at least two."""
    game_id = ada.plays(lambda client: client.create_game(LEVEL_EASY, rules=Rules(target_score=27)))
    return ada.does(lambda client: client.replay(game_id))


def link(replay, query=""):
    return f"/#/replay/{replay.game.game_id}{query}"


def unreviewed(page):
    """Leaves each review unanswered, which spares the bots, and gives those asked for."""
    asked = []
    page.route(REVIEW, lambda route: asked.append(route))
    return asked


def expect_cards(page, group, cards):
    shown = page.get_by_role("group", name=group, exact=True).get_by_role("img", name=" of ")
    expect(shown).to_have_count(len(cards))
    names = [
        label.removesuffix(", marked") for label in shown.evaluate_all("all => all.map(e => e.ariaLabel)")
    ]
    assert names == [card_name(card) for card in cards]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_stranger_steps_through_the_pass_and_a_trick_with_every_hand_open(new_page, replay):
    page = new_page(viewport={"width": 360, "height": 640})
    unreviewed(page)
    page.goto(link(replay))
    deal, names = replay.deals[0], ["<b>Ada</b>", "Hops", "Pip", "Shelly"]
    for name, hand in zip(names, deal.hands, strict=True):
        expect_cards(page, name, hand.cards)
    expect(page.get_by_role("img", name="marked")).to_have_count(12)
    shelly = page.get_by_role("group", name="Shelly").get_by_text("Shelly")
    assert shelly.evaluate("name => name.scrollWidth <= name.clientWidth")

    press(page, "Step forward")
    expect_cards(page, "Pip", deal.hands_after_pass[2].cards)

    for _ in range(4):
        page.keyboard.press("ArrowRight")
    trick = deal.tricks[0]
    expect_cards(page, "Trick 1", trick.cards)
    expect_cards(page, "Pip", [card for card in deal.hands_after_pass[2].cards if card not in trick.cards])
    expect(page.get_by_text(f"{names[trick.winner]} takes the trick")).to_be_visible()

    page.keyboard.press("ArrowLeft")
    expect_cards(page, "Trick 1", trick.cards[:3])
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_its_link_a_reload_and_back_all_keep_the_card_and_whose_play_is_reviewed(new_page, replay):
    page = new_page(plain_http=True)
    unreviewed(page)
    page.goto(link(replay))
    expect(page.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(
        [str(total) for total in replay.game.totals]
    )
    press(page, "Deal 2")
    page.get_by_role("radio", name="Pip").check()
    page.get_by_role("slider").fill("23")
    copied = copied_by(page.get_by_role("button", name="Copy the link"))
    assert copied.endswith(link(replay, "?deal=2&step=23&seat=2"))
    expect(page).to_have_url(copied)

    with page.expect_request(REVIEW) as review:
        page.reload()
    assert review.value.post_data_json["seat"] == 2
    expect_cards(page, "Trick 6", replay.deals[1].tricks[5].cards[:2])

    page.evaluate("""() => {
        for (const name of ["Step forward", "Home"]) document.querySelector(`[title="${name}"]`).click();
    }""")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.go_back()
    expect_cards(page, "Trick 6", replay.deals[1].tricks[5].cards[:3])
    expect(page.get_by_role("radio", name="Pip")).to_be_checked()


def test_it_plays_by_itself_to_the_end_and_names_the_winner(new_page, replay):
    page = new_page()
    unreviewed(page)
    page.goto(link(replay, "?deal=999&step=nonsense&seat=9"))
    slider = page.get_by_role("slider")
    slider.press("End")
    slider.press("ArrowLeft")
    slider.press("ArrowLeft")
    press(page, "Play through")
    expect(page.get_by_text("won the game")).to_be_visible()
    expect(page.get_by_role("button", name="Play through")).to_be_visible()


def test_the_costliest_mistake_is_shown_at_its_card_with_hopss_sentence(new_page, ada, replay):
    page = new_page()
    with page.expect_response(REVIEW, timeout=120_000) as answer:
        ada.opens(page, link(replay))
    mistakes = answer.value.json()["mistakes"]
    if not mistakes:  # Now and then even this player is dealt nothing to get wrong.
        expect(page.get_by_text("finds no clear mistake")).to_be_visible()
        return
    worst = mistakes[0]
    place = f"Deal {worst['deal']}, " + (f"trick {worst['trick']}" if worst["trick"] else "the pass")

    page.get_by_role("listitem").get_by_role("button").first.click()
    expect(page.get_by_role("note")).to_contain_text(worst["advice"]["message"])
    expect(page.locator("[data-advised]")).to_have_count(len(worst["advice"]["cards"]))

    page.get_by_role("slider").press("End")
    expect(page.get_by_role("note")).to_have_count(0)
    page.get_by_role("button", name=f"{place}:").press("Enter")
    expect(page.get_by_role("note")).to_contain_text(worst["advice"]["message"])


def test_a_review_is_cancelled_on_choosing_another_seat_and_on_leaving(new_page, replay):
    page = new_page()
    unreviewed(page)
    with page.expect_request(REVIEW) as first:
        page.goto(link(replay))
    with page.expect_event("requestfailed") as dropped, page.expect_request(REVIEW) as second:
        page.get_by_role("radio", name="Pip").check()
    assert dropped.value == first.value
    assert second.value.post_data_json["seat"] == 2

    with page.expect_event("requestfailed") as dropped:
        page.get_by_role("link", name="Home").click()
    assert dropped.value == second.value


def test_a_long_game_is_reviewed_in_parts_and_tried_again_only_where_that_can_help(new_page, replay):
    """Reviewing so many deals would take minutes, so this game's are copies and the test is their judge."""

    def lengthen(reply):
        reply["deals"] = [reply["deals"][0] | {"number": number} for number in range(1, 56)]
        reply["game"]["scores"] = reply["game"]["scores"][:1] * 55

    def review(route):
        asked.append(part := (route.request.post_data_json["deal"], route.request.post_data_json["lastDeal"]))
        if len(asked) == 2:
            held.append(route)
        elif refusals and (refusal := refusals.pop(0)):
            route.fulfill(status=400, json=refusal)
        else:
            mistake = {"deal": part[1], "trick": 0, "cards": [], "mistake": True, "pointsLost": part[1]}
            route.fulfill(json={"decisions": [mistake | {"chanceLost": 0}]})

    why = Refusal(code=StatusCode.RESOURCE_EXHAUSTED.value[0], reason=REASON_RATE_LIMITED)
    detail = {"type": "hearts.v1.Refusal", "value": b64encode(why.SerializeToString()).decode()}
    asked, held, refusals = [], [], [None, None, {"code": "unavailable"}, None, {"code": "permission_denied"}]
    page = new_page(expected_errors=["status of 400"])
    rewrite(page, "ReplayGame", lengthen)
    page.route(REVIEW, review)
    page.goto(link(replay))
    expect(page.get_by_text("Deals done: 20 of 55")).to_be_visible()
    eventually(lambda: page.title() and held)  # Playwright handles a route only during one of its calls
    held[0].fulfill(status=400, json={"code": "resource_exhausted", "details": [detail]})
    press(page, "Try again")
    expect(page.get_by_role("listitem")).to_contain_text(["Deal 55,", "Deal 40,", "Deal 20,"])
    assert asked == [(1, 20), (21, 40), (21, 40), (41, 55), (41, 55)]

    page.get_by_role("radio", name="Pip").check()
    expect(page.get_by_text("Something went wrong.")).to_be_visible()
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)


def test_a_game_that_was_given_up_says_so_and_shows_its_hands(new_page, ada):
    page = ada.opens(new_page(), f"/#/replay/{ada.does(give_up)}")
    expect(page.get_by_text("This game was given up before its end.")).to_be_visible()
    expect(page.get_by_role("img", name=" of ")).to_have_count(52)
    press(page, "On a deal")
    expect(page.get_by_text("This deal was not played to its end.")).to_be_visible()


def test_a_link_that_leads_to_no_replay_gets_a_sentence(new_page, ada):
    daily = ada.does(lambda client: client.start_daily())
    fresh = ada.does(lambda client: client.create_game(LEVEL_EASY))
    page = new_page(expected_errors=["status of 400", "status of 403", "status of 404"])
    for game_id, sentence in [
        (uuid.uuid4(), "No game has this link"),
        (daily.id, "No peeking"),
        ("nonsense", "No game has this link"),
        (fresh.id, "nothing to replay"),
    ]:
        page.goto(f"/#/replay/{game_id}")
        expect(page.get_by_role("alert")).to_contain_text(sentence)

    page.goto(f"/#/game/{uuid.uuid4()}")
    expect(page.get_by_role("alert")).to_contain_text("There is no such game.")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
