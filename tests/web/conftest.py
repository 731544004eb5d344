"""The page in real Chromium and Firefox, served by a real `hearts up`."""

import os
import runpy
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from hearts_launcher import ports
from hearts_launcher.errors import LaunchError
from tests.e2e.conftest import hearts, system, up  # noqa: F401 (fixtures)
from tests.integration.cluster import Cluster

PLAIN_HOST = "hearts.test"
"""The browser takes this name to loopback, but treats it as any other site without TLS."""

expect.set_options(timeout=30_000)


def lan_address():
    """This machine's own address on its network, if it has one."""
    try:
        return ports.lan_address()
    except LaunchError:
        return None


def find_browser(title, setting, *names):
    program = os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)
    if program is None:
        if os.environ.get("CI"):
            pytest.fail(f"CI must run the browser tests, and has no {title}.")
        pytest.skip(f"this test needs {title} on PATH, or named in {setting}")
    return program


@pytest.fixture(scope="session", autouse=True)
def chromium_program():
    """Looked for first, so that no system is started for tests that are then skipped."""
    # The headless shell opens a page for a quarter of the CPU, since it builds no window around it.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return find_browser("Chromium", "HEARTS_TEST_BROWSER", *names)


@pytest.fixture(scope="session", autouse=True)
def current_bundle(pytestconfig):
    """`make test` remakes the page's copy of the SDK, but pytest by itself would test an older one."""
    if not runpy.run_path(str(pytestconfig.rootpath / "clients/web/bundle/hook.py"))["is_current"]():
        pytest.fail(
            "The page's sdk.js is missing or older than its sources: run `make bundle`.", pytrace=False
        )


@pytest.fixture(scope="package")
def playwright():
    """For this folder only, since Playwright's event loop would be in the way of async tests."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def firefox(playwright):
    """A stock Firefox, driven over WebDriver BiDi. Playwright's profile turns off updates and telemetry."""
    program = find_browser("Firefox", "HEARTS_TEST_FIREFOX", "firefox-esr", "firefox")
    quiet = {
        "network.dns.disabled": True,  # so that neither Firefox nor the page can reach anything by name
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": False,
        "dom.push.connection.enabled": False,
    }
    with playwright.firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=quiet
    ) as firefox:
        yield firefox


@pytest.fixture(scope="package")
def browser(playwright, chromium_program):
    quiet = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
    # No other name resolves, so the page can load nothing from elsewhere.
    hosts = f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    if own_address := lan_address():
        hosts += f", EXCLUDE {own_address}"
    with playwright.chromium.launch(executable_path=chromium_program, args=[*quiet, hosts]) as chromium:
        yield chromium


@pytest.fixture
def cluster(request, tmp_path):
    """For a test that stops a service or sets the clock. It starts those that it needs."""
    # Starting the servers takes an event loop, and Playwright has this thread's.
    with ThreadPoolExecutor(1) as thread:
        servers = thread.submit(request.getfixturevalue, "servers").result()
    with Cluster(servers, tmp_path) as cluster:
        yield cluster


@pytest.fixture
def new_page(browser, request):
    """Opens a page in a browser profile of its own. A console error on it fails the test.

    `at` is a system other than the shared one, and `plain_http` reaches it as `PLAIN_HOST`. `browser` may be
    the `firefox` fixture. Errors that contain one of the texts in `expected_errors` are let pass. Other
    options are for the context.
    """
    contexts, errors = [], []

    def open_page(at=None, *, browser=browser, plain_http=False, expected_errors=(), **options):
        origin = (at or request.getfixturevalue("system")).web_address
        if plain_http:
            origin = f"http://{PLAIN_HOST}:{urlsplit(origin).port}"
        contexts.append(
            context := browser.new_context(
                **{"base_url": origin, "locale": "en-US", "service_workers": "block"} | options
            )
        )

        def note(text):
            if not any(expected in text for expected in expected_errors):
                errors.append(text)

        context.on("console", lambda message: note(message.text) if message.type == "error" else None)
        context.on("weberror", lambda fault: note(str(fault.error)))
        if browser.browser_type.name == "firefox":  # which, unlike Chromium, does not log a refused request
            context.on("response", lambda answer: answer.status < 400 or note(f"status of {answer.status}"))
        return context.new_page()

    yield open_page
    seen = list(errors)
    for context in contexts:
        context.close()
    assert not seen
