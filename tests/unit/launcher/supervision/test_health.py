import socket

import pytest

from hearts_launcher.supervision import health
from hearts_locales import Language


@pytest.fixture
def silent():
    """An address that accepts connections and never speaks."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"127.0.0.1:{server.getsockname()[1]}"


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("postgres", "postgresql://me:hunter@["),
        ("postgres", "me:hunter@"),
        ("nats", "nats://me:hunter@first,"),
        ("nats", "me:hunter@"),
    ],
)
def test_a_malformed_url_is_explained_and_never_quoted(silent, name, start):
    fault = health.fault(name, start + silent).say(Language.ENGLISH)
    assert fault.startswith("its URL must look like")
    assert "ter" not in fault


@pytest.mark.parametrize(
    ("name", "scheme"), [("postgres", "postgresql://"), ("nats", "nats://"), ("bot", "")]
)
def test_a_server_that_never_speaks_is_given_up_on(silent, monkeypatch, name, scheme):
    monkeypatch.setattr(health, "TIMEOUT_SECONDS", 1)
    fault = health.fault(name, scheme + silent)
    assert fault.say(Language.ENGLISH) in ("it does not answer", "connection timeout expired")
