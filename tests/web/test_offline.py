"""The page on a home screen: without a network, without its server, and across an upgrade."""

import shutil
import struct
from importlib.resources import files

from playwright.sync_api import expect

from tests.servers import eventually
from tests.web.accessibility import expect_accessible
from tests.web.page_player import PagePlayer
from tests.web.sockets import NO_SOCKET, Traffic, until

CUT_OFF = ["net::ERR_", *NO_SOCKET]
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
    [name, (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname)])))"""


def installed(page):
    page.goto("/")
    eventually(lambda: page.evaluate("navigator.serviceWorker.controller?.state") == "activated")
    return page


def stopper_of_the_worker(page):
    """A request that wakes a worker just as it is being replaced lets it stay for five more minutes."""
    tools, versions = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerVersionUpdated", lambda update: versions.extend(update["versions"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and versions)
    return lambda: tools.send("ServiceWorker.stopWorker", {"versionId": versions[0]["versionId"]})


def test_it_can_be_installed_and_a_notification_brings_up_its_screen(new_page):
    page = installed(new_page(service_workers="allow"))
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    icons = page.request.get(manifest["url"]).json()["icons"]
    apple = {"src": page.locator("[rel=apple-touch-icon]").get_attribute("href"), "sizes": "180x180"}
    assert "maskable" in [icon.get("purpose") for icon in icons]
    for icon in [*icons, apple]:
        width, height = struct.unpack(">II", page.request.get(icon["src"]).body()[16:24])
        assert f"{width}x{height}" == icon["sizes"]

    page.goto("/#/rules")
    # Only a person's own click may move the focus, so the worker's two ways of doing that are stood in for.
    click = """async (url) => {
        let done, work;
        WindowClient.prototype.focus = async function () { done = "focus"; };
        clients.openWindow = async (address) => { done = `open ${address.hash}`; };
        const notification = { data: { url }, close() {} };
        const waitUntil = (promise) => { work = promise; };
        dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
        await work;
        return done;
    }"""
    (worker,) = page.context.service_workers
    assert worker.evaluate(click, "/#/rules") == "focus"
    assert worker.evaluate(click, "#/game/other") == "open #/game/other"


def test_it_opens_without_its_server_and_comes_back_as_the_new_version(new_page, cluster, tmp_path):
    cluster.start("table", "gateway")
    page = installed(new_page(cluster, service_workers="allow", locale="tr-TR", expected_errors=CUT_OFF))
    traffic = Traffic(page)
    page.get_by_role("button", name="Oyna", exact=True).click()
    expect(PagePlayer(page, "Kartların").cards).to_have_count(13)
    until(page, lambda: any("watch" in result for result in traffic.results))
    game, ((old_cache, kept),) = page.url, page.evaluate(KEPT).items()
    assert not {"/", "/index.html", "/main.js"} & set(kept)
    assert not [path for path in kept if "hearts.v1" in path]
    stop_old_worker = stopper_of_the_worker(page)
    left_open = page.context.new_page()
    left_open.goto("/")
    expect(left_open.get_by_role("link", name="Kurallar")).to_be_visible()

    cluster.stop("gateway")
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Sunucuya ulaşılamıyor")
    assert not [url for url in failed if "/offline/" in url]

    upgraded = shutil.copytree(str(files("hearts_web")), tmp_path / "upgraded" / "hearts_web")
    with (upgraded / "page" / "browser" / "dom.js").open("a") as module:
        module.write("globalThis.isUpgraded = true;")
    cluster.plant(f"import sys; sys.path.insert(0, {str(upgraded.parent)!r})")
    cluster.start("gateway")

    expect(PagePlayer(page, "Kartların").cards).to_have_count(13)
    assert (page.url, page.evaluate("globalThis.isUpgraded")) == (game, True)
    eventually(lambda: stop_old_worker() or old_cache not in page.evaluate("caches.keys()"))

    with left_open.expect_event("requestfinished", lambda request: "version.json" in request.url):
        left_open.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    with left_open.expect_event("load"):
        left_open.get_by_role("link", name="Kurallar").click()
    expect(left_open.get_by_role("heading", level=1)).to_be_visible()
    assert left_open.evaluate("globalThis.isUpgraded")


def test_with_no_service_worker_an_open_page_says_that_it_is_offline_and_recovers(new_page):
    ada = PagePlayer(new_page(plain_http=True, expected_errors=CUT_OFF))
    page = ada.page
    page.goto("/")
    expect(ada.button("Play")).to_be_visible()
    assert not page.evaluate("'serviceWorker' in navigator")

    page.context.set_offline(True)
    expect(ada.notices).to_contain_text("You are offline")
    page.context.set_offline(False)
    expect(ada.notices).to_have_text("Connected again.")

    page.context.set_offline(True)
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
    expect(ada.button("Try again")).to_have_count(0)
    expect_accessible(page)
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
