"""The public API as Connect and gRPC-Web, spoken here with a plain HTTP client."""

import base64
import json
import shutil
import ssl
import struct
import subprocess
from importlib.resources import files
from uuid import uuid4

import httpx
import pytest
from google.rpc import error_details_pb2, status_pb2

from hearts.v1.errors_pb2 import REASON_INVALID_COMMAND, REASON_INVALID_GAME_ID, REASON_INVALID_PAGE, Refusal
from hearts.v1.player_service_pb2 import GetPlayerResponse
from tests.integration.cluster import Cluster
from tests.integration.credentials import Certificates
from tests.integration.guest import RPCS
from tests.servers import eventually

SHOP = "https://shop.example"
SETTINGS = {"cors_origins": SHOP, "max_streams": 1, "heartbeat_seconds": 0.2, "max_message_bytes": 10_000}


@pytest.fixture(scope="module")
def served(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("gateway"), **SETTINGS) as cluster:
        cluster.start("table", "scoring", "gateway")
        yield cluster


def client_of(cluster, scheme="http", **options):
    return httpx.Client(
        base_url=f"{scheme}://{cluster.addresses['gateway']}", trust_env=False, timeout=60, **options
    )


def path(rpc):
    return f"/{RPCS[rpc].containing_service.full_name}/{rpc}"


def sign_in(client):
    token = client.post(path("SignInAsGuest"), json={"displayName": "Işık"}).json()["accessToken"]["token"]
    client.headers["authorization"] = f"Bearer {token}"
    return client


@pytest.fixture
def browser(served):
    with client_of(served) as client:
        yield sign_in(client)


def new_game(client):
    return client.post(path("CreateGame"), json={"requestId": str(uuid4())}).json()["game"]


def envelope(data):
    return struct.pack("!BI", 0, len(data)) + data


def envelopes(response):
    """Each as its flags and its bytes."""
    buffer = b""
    for chunk in response.iter_bytes():
        buffer += chunk
        while len(buffer) >= 5 and len(buffer) >= 5 + (size := int.from_bytes(buffer[1:5])):
            yield buffer[0], buffer[5 : 5 + size]
            buffer = buffer[5 + size :]


def watch(client, game):
    body = envelope(json.dumps({"gameId": game["gameId"]}).encode())
    return client.stream(
        "POST", path("Watch"), content=body, headers={"content-type": "application/connect+json"}
    )


def reason_in(error):
    info, localized = (base64.b64decode(detail["value"] + "==") for detail in error["details"][:2])
    return (
        error["code"],
        error_details_pb2.ErrorInfo.FromString(info).reason,
        error_details_pb2.LocalizedMessage.FromString(localized).message,
    )


def test_every_public_call_but_the_session_reaches_its_service(served):
    with client_of(served) as stranger:
        answers = {name: stranger.post(path(name), json={}).status_code for name in RPCS}

    assert answers == (
        dict.fromkeys(answers, 401)
        | dict.fromkeys(["GetServerOptions", "SignInAsGuest", "SignOut"], 200)
        | dict.fromkeys(
            ["BeginBrowserSignIn", "BeginDeviceSignIn", "FinishSignIn", "SignInWithLinkCode", "CheckInvite"],
            400,
        )
        | dict.fromkeys(["Watch", "WatchNotifications", "DownloadData"], 415)  # a stream needs an envelope
        | {"Session": 404}
    )


def test_json_spells_out_zeros_and_leaves_out_only_what_is_unset(browser):
    game = new_game(browser)

    assert (game["seat"], game["turn"]["number"], game["scores"], game["rated"]) == (0, 0, [], False)
    assert game["occupants"][0]["displayName"] == "Işık"
    assert "outcome" not in game
    assert browser.post(path("GetStatistics"), json={}).json()["overall"]["games"] == 0


def test_a_refusal_keeps_its_status_its_reason_and_its_language(browser):
    refused = browser.post(path("GetGame"), json={"gameId": str(uuid4())}, headers={"accept-language": "tr"})

    assert (refused.status_code, *reason_in(refused.json())) == (
        404,
        "not_found",
        "GAME_NOT_FOUND",
        "Böyle bir oyun yok.",
    )


@pytest.mark.parametrize(
    ("rpc", "body", "reason"),
    [
        ("GetGame", {"gameId": "none"}, REASON_INVALID_GAME_ID),
        ("ListResults", {"pageSize": -1}, REASON_INVALID_PAGE),
        ("GetGame", {"gameId": 7}, REASON_INVALID_COMMAND),
    ],
    ids=["the table's", "the scoring service's", "the gateway's"],
)
def test_a_refusal_can_be_read_without_google_s_proto_files(browser, rpc, body, reason):
    error = browser.post(path(rpc), json=body).json()

    details = {detail["type"]: base64.b64decode(detail["value"] + "==") for detail in error["details"]}
    refusal = Refusal.FromString(details["hearts.v1.Refusal"])
    assert (refusal.reason, refusal.message) == (reason, error["message"])


def test_grpc_web_carries_answers_and_refusals(browser):
    def call(rpc):
        answer = browser.post(
            path(rpc), content=envelope(b""), headers={"content-type": "application/grpc-web+proto"}
        )
        *messages, (_, trailers) = envelopes(answer)
        return messages, dict(line.split(": ", 1) for line in trailers.decode().splitlines())

    [(_, player)], trailers = call("GetPlayer")
    assert (GetPlayerResponse.FromString(player).player.display_name, trailers["grpc-status"]) == (
        "Işık",
        "0",
    )

    _, trailers = call("GetGame")
    status = status_pb2.Status.FromString(base64.b64decode(trailers["grpc-status-details-bin"] + "=="))
    assert error_details_pb2.ErrorInfo.FromString(status.details[0].value).reason == "INVALID_GAME_ID"


def test_a_watch_streams_and_is_cancelled_upstream_when_the_browser_leaves(browser):
    game = new_game(browser)

    def first_message():
        with watch(browser, game) as stream:
            return json.loads(next(envelopes(stream))[1])

    with watch(browser, game) as stream:
        messages = (json.loads(data) for _, data in envelopes(stream))
        assert next(messages)["snapshot"] == game
        assert next(messages)["updates"] == []
        assert reason_in(first_message()["error"])[1] == "TOO_MANY_STREAMS"

    eventually(lambda: "snapshot" in first_message())


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"{", {}, 400),
        (b"[]", {}, 400),
        (b'{"gameId": 7}', {}, 400),
        (b"\xff", {}, 400),
        (b"\xff", {"content-type": "application/proto"}, 400),
        (b"{}", {"content-type": "text/plain"}, 415),
        (b'{"gameId": "' + b"x" * 10_000 + b'"}', {}, 429),
        (b"{}", {"authorization": "Bearer ş".encode()}, 401),
    ],
    ids=range(8),
)
def test_a_bad_request_is_refused(browser, body, headers, status):
    answer = browser.post(
        path("GetGame"), content=body, headers={"content-type": "application/json"} | headers
    )

    assert answer.status_code == status


def test_only_the_listed_sites_may_call_from_their_pages(browser):
    def allowed(origin):
        asking = {"access-control-request-method": "POST", "access-control-request-headers": "authorization"}
        preflight = browser.options(path("GetPlayer"), headers=asking | {"origin": origin})
        answer = browser.post(path("GetPlayer"), json={}, headers={"origin": origin})
        return [each.headers.get("access-control-allow-origin") for each in (preflight, answer)]

    assert allowed(SHOP) == [SHOP, SHOP]
    assert allowed("https://elsewhere.example") == [None, None]


def test_the_page_comes_with_a_strict_policy_and_nothing_outside_it_is_served(browser):
    page = browser.get("/")

    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in page.headers["content-security-policy"]
    assert browser.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    assert browser.get("/%2e%2e/__init__.py").status_code == 404
    assert browser.get("/invite.svg?code=ABCD2345").headers["content-type"] == "image/svg+xml"
    assert browser.get("/invite.svg?code=<b>").status_code == 400
    pictures = [browser.get(f"/invite.svg?code=ABCD2345&screen={to}") for to in ("join", "tournament")]
    assert all(each.status_code == 200 for each in pictures)
    assert pictures[0].text != pictures[1].text
    assert browser.get("/invite.svg?code=ABCD2345&screen=link").status_code == 400
    assert browser.post("/link.svg", content="ABCD-EFGH-JKLM").headers["content-type"] == "image/svg+xml"
    assert browser.post("/link.svg", content="A" * 1000).status_code == 400
    assert browser.get("/link.svg?code=ABCD-EFGH-JKLM").status_code == 404


def test_the_page_s_bundle_is_served_and_its_source_is_not(browser):
    bundle = browser.get("/sdk.js")

    assert bundle.headers["content-type"].startswith("text/javascript")
    assert bundle.headers["content-encoding"] == "gzip"
    assert browser.get("/sdk.ts").status_code == 404


def test_without_the_page_s_bundle_a_gateway_says_how_to_make_it(served, tmp_path):
    shutil.copytree(str(files("hearts_web")), tmp_path / "hearts_web")
    (tmp_path / "hearts_web/page/sdk.js").unlink()
    environment = served.environment("gateway2") | {"PYTHONPATH": str(tmp_path)}

    run = subprocess.run(served.command("gateway"), env=environment, capture_output=True, text=True)

    assert run.returncode == 1
    assert run.stderr.endswith("sdk.js: run `make bundle` in the checkout.\n")


def test_the_page_s_translations_are_cached_and_compressed_like_its_files(browser):
    languages, turkish = browser.get("/languages.json"), browser.get("/messages/tr.json")

    assert languages.json().items() >= {"en": "English", "tr": "Türkçe"}.items()
    assert turkish.json()["messages"]["Your hand"] == "Kartların"
    assert "There is no such game." not in turkish.json()["messages"]
    assert (turkish.headers["content-encoding"], turkish.headers["cache-control"]) == ("gzip", "no-cache")
    unchanged = {"if-none-match": turkish.headers["etag"]}
    assert browser.get("/messages/tr.json", headers=unchanged).status_code == 304
    assert browser.get("/messages/en.json", headers=unchanged).status_code == 200
    assert browser.get("/messages/xx.json").status_code == 404


def test_a_gateway_that_stops_sends_its_watchers_on_and_a_table_that_is_away_is_not_named(new_cluster):
    cluster = new_cluster("table", "gateway")
    with client_of(cluster) as browser, watch(browser, new_game(sign_in(browser))) as stream:
        messages = envelopes(stream)
        next(messages)

        assert cluster.stop("gateway") == [0]
        assert reason_in(json.loads(list(messages)[-1][1])["error"])[:2] == ("unavailable", "SHUTTING_DOWN")

        cluster.kill("table")
        cluster.start("gateway")
        refused = browser.post(path("GetPlayer"), json={})
        assert reason_in(refused.json())[:2] == ("unavailable", "UNAVAILABLE")
        assert "127.0.0.1" not in refused.text


def test_the_gateway_speaks_tls_to_browsers_and_to_the_table(new_cluster, tmp_path):
    ca, cert, key = Certificates.made_in(tmp_path)
    cluster = new_cluster("table", "gateway", tls_cert=cert, tls_key=key, table_ca=ca)

    with client_of(cluster, "https", verify=ssl.create_default_context(cafile=ca)) as browser:
        assert len(new_game(sign_in(browser))["hand"]["cards"]) == 13
