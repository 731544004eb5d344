"""The SDK against a server with an identity provider, which is open to a web developer's own site."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.docs.manual import ROOT, examples
from tests.integration.cluster import Cluster
from tests.integration.credentials import identity_provider
from tests.integration.guest import RPCS
from tests.web.conftest import chromium_program  # noqa: F401 (a fixture)


@pytest.fixture(scope="module")
def provider():
    with identity_provider() as provider:
        yield provider


@pytest.fixture(scope="module")
def site_port(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "index.html").write_text('<!doctype html><script src="app.js"></script>')
    options = ("--bundle", "--global-name=app", f"--outfile={folder / 'app.js'}")
    project.run("esbuild", "own_server/other-site.ts", *options).check_returncode()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield server.server_port
        server.shutdown()


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory, provider, site_port):
    settings = provider.settings | {"cors_origins": f"http://127.0.0.1:{site_port}"}
    with Cluster(servers, tmp_path_factory.mktemp("cluster"), **settings) as cluster:
        cluster.start("table", "scoring", "bot", "gateway")
        yield cluster


@pytest.mark.parametrize("name", ["every-rpc.ts", "provider.ts"])
def test_on_node(name, project, served, provider):
    settings = {
        "GATEWAY": served.web_address,
        "GRPC": served.address,
        "OPERATOR_KEY": served.settings["operator_key"],
        "RPCS": " ".join(RPCS),
        "GOOD_TOKEN": provider.token("ada"),
        "EXPIRED_TOKEN": provider.token("ada", exp=time.time() - 3600),
    }

    project.run_tests(f"own_server/{name}", settings)


@pytest.fixture(scope="module")
def browser(served, chromium_program):  # noqa: F811
    """After the servers, whose start needs this thread's event loop."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium_program, args=["--no-proxy-server"]) as browser,
    ):
        yield browser


def test_a_page_of_a_listed_site_plays_a_deal_and_reads_refusals(browser, served, site_port):
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{site_port}")

    assert page.evaluate("app.playOneDeal", served.web_address) == 1
    assert page.evaluate("app.failureOfACall", served.web_address)["reason"] == "INVALID_GAME_ID"


def test_a_page_whose_clock_is_a_day_out_knows_the_server_s_time(browser, served, site_port):
    page = browser.new_page()
    page.clock.set_system_time(time.time() + 24 * 3600)
    page.goto(f"http://127.0.0.1:{site_port}")

    assert page.evaluate("app.serverTime", served.web_address) / 1000 == pytest.approx(time.time(), abs=3600)


def test_a_page_of_any_other_site_is_told_what_the_operator_must_set(browser, served, site_port):
    page = browser.new_page()
    page.goto(f"http://localhost:{site_port}")

    failure = page.evaluate("app.failureOfACall", served.web_address)

    assert failure["name"] == "UnavailableError"
    assert f"must list http://localhost:{site_port} in HEARTS_CORS_ORIGINS" in failure["message"]


def test_the_tutorial_s_page_can_be_played_to_its_end(browser, served, site_port, project):
    tutorial = examples((ROOT / "docs/client-developers/typescript-tutorial.md").read_text())
    [code] = [example.code for example in tutorial if example.save_as == "table.ts"]
    # With this ending, no other test's compiler takes the file for its own.
    (project.folder / "table.txt").write_text(code.replace("http://127.0.0.1:8080", served.web_address))
    bundled = project.run("esbuild", "table.txt", "--loader:.txt=ts", "--bundle", "--format=esm")
    bundled.check_returncode()
    page = browser.new_page()
    page.goto(f"http://127.0.0.1:{site_port}")
    page.add_script_tag(content=bundled.stdout, type="module")

    for cards_left in range(13, 0, -1):
        expect(page.get_by_role("button")).to_have_count(cards_left, timeout=60_000)
        page.locator("button:enabled").first.click(timeout=60_000)

    expect(page.get_by_text("Game over. You took")).to_be_visible(timeout=60_000)
