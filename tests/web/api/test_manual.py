"""The manual's example for a browser works in one."""

from tests.docs.manual import ROOT, examples
from tests.web.api_player import ApiPlayer


def test_the_websocket_example_plays_a_whole_game(new_page, system):
    [example] = examples((ROOT / "docs/client-developers/websocket.md").read_text())
    code = example.code.replace("http://127.0.0.1:8080", system.web_address.removesuffix("/"))
    page = new_page()
    page.goto("/#/rules")

    with page.expect_console_message(lambda line: line.text.endswith("is over."), timeout=120_000) as printed:
        page.evaluate(f"async () => {{ {code} }}")

    game_id = printed.value.text.split()[1]
    assert ApiPlayer(system).does(lambda client: client.get_view(game_id)).scores
