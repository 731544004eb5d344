"""The page behind a proxy that answers in the server's place."""

from itertools import product

from playwright.sync_api import expect

from tests.web.page_player import QUICK, PagePlayer
from tests.web.sockets import without_sockets

BODIES = [
    "<html><h1>Try later</h1></html>",
    "",
    "null",
    '{"message": "Slow down"}',
    '{"code": "throttled"}',
    '{"code": 503, "details": "none"}',
]

FAILURE = """async () => {
    const [{client}, {Code}] = await Promise.all([import("/api/client.js"), import("/sdk.js")]);
    const asking = client.player.getPlayer({}, {retryForMs: 0});
    return asking.catch(error => [Code[error.code], error.retryDelayMs]);
}"""


def failure_from(page, **answer):
    """The code that a call fails with, and how many milliseconds the page would wait."""
    page.route("**/GetPlayer", lambda route: route.fulfill(**answer))  # the latest route answers
    return tuple(page.evaluate(FAILURE))


def test_an_answer_that_is_not_connect_s_is_read_by_its_status_and_its_retry_after(new_page):
    page = new_page(expected_errors=["status of"])
    page.goto("/#/rules")
    noon = "Wed, 30 Dec 2026 12:00:{:02} GMT".format

    for status, body in product([429, 502, 503, 504], BODIES):
        assert failure_from(page, status=status, body=body) == ("Unavailable", 0), (status, body)
    assert failure_from(page, status=403, body=BODIES[0]) == ("PermissionDenied", 0)
    assert failure_from(page, status=500, body=BODIES[3]) == ("Unknown", 0)
    assert failure_from(page, status=429, json={"code": "resource_exhausted"}) == ("ResourceExhausted", 0)
    for retry_after, delay in {"3": 3000, noon(7): 7000, "86400": 60_000, "soon": 0}.items():
        headers = {"retry-after": retry_after, "date": noon(0)}
        assert failure_from(page, status=429, headers=headers) == ("Unavailable", delay)


def test_without_sockets_a_move_and_a_watch_that_a_proxy_turns_away_are_tried_again(new_page):
    ada = PagePlayer(without_sockets(new_page(**QUICK, expected_errors=["status of", "net::ERR_"]))).start()
    answers = [
        {"status": 429, "body": BODIES[0], "headers": {"retry-after": "1"}},
        {"status": 502, "body": BODIES[3]},
        {"status": 504, "body": BODIES[1]},
    ]
    for method, answer in product(["PassCards", "Watch"], answers):
        ada.page.route(f"**/{method}", lambda route, _, answer=answer: route.fulfill(**answer), times=1)

    ada.page.evaluate("dispatchEvent(new Event('online'))")
    ada.pass_three()

    expect(ada.notices).to_contain_text("Reconnecting")
    expect(ada.announcements).to_contain_text("passed you:")
