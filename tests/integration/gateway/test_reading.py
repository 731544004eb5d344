"""A request is read as it was meant, or refused with the name of the field."""

import base64
import json
from uuid import uuid4

import pytest
from google.rpc import error_details_pb2

from hearts.v1.game_pb2 import Rules, TableOptions
from hearts.v1.table_service_pb2 import HostGameRequest
from tests.integration.cluster import Cluster
from tests.integration.gateway.test_gateway import client_of, envelopes, path, reason_in, sign_in, watch

UNKNOWN_FLAG = b"\x98\x06\x01"  # true, in field 99


@pytest.fixture(scope="module")
def browser(servers, tmp_path_factory):
    with Cluster(servers, tmp_path_factory.mktemp("reading")) as cluster:
        cluster.start("table", "scoring", "gateway")
        with client_of(cluster) as client:
            yield sign_in(client)


def send(browser, rpc, body, **headers):
    kind = "application/json" if isinstance(body, str) else "application/proto"
    return browser.post(path(rpc), content=body, headers={"content-type": kind} | headers)


def field_in(answer):
    assert answer.status_code == 400
    error = answer.json()
    field = error_details_pb2.ErrorInfo.FromString(
        base64.b64decode(error["details"][0]["value"] + "==")
    ).metadata["field"]
    assert field in error["message"]
    return field


@pytest.mark.parametrize("level", ["hard", "Hard", "HARD", "level_hard", "LEVEL_HARD", 3, "3"])
def test_a_level_is_understood_by_any_of_its_names(browser, level):
    options = {"level": level, "rules": {"target_score": "50", "passing": None}, "turnTime": "90s"}
    game = browser.post(path("HostGame"), json={"requestId": str(uuid4()), "options": options}).json()["game"]

    assert (game["lobby"]["level"], game["rules"]["targetScore"]) == ("LEVEL_HARD", 50)


@pytest.mark.parametrize(
    ("rpc", "body", "field"),
    [
        *(
            ("CreateGame", f'{{"level": {value}}}', "level")
            for value in ('"hardest"', '""', "9", "true", "2.5", "[3]")
        ),
        ("CreateGame", '{"difficulty": "hard"}', "difficulty"),
        ("CreateGame", '{"jackOfDiamonds": null}', "jackOfDiamonds"),
        ("CreateGame", '{"rules": []}', "rules"),
        ("CreateGame", '{"rules": ""}', "rules"),
        ("CreateGame", '{"level": 1, "level": 3}', "level"),
        ("CreateGame", '{"rules": {"targetScore": 5, "target_score": 6}}', "rules.target_score"),
        ("HostGame", '{"options": {"rules": {"tenOfClubs": true}}}', "options.rules.tenOfClubs"),
        ("CreateGame", '{"rules": {"hearts_lead": "never"}}', "hearts_lead"),
        ("CreateGame", '{"rules": {"moon": 1}}', "rules.moon"),
        ("CreateGame", '{"rules": {"deals": 0}}', "deals"),
        ("CreateGame", '{"rules": {"deals": true}}', "rules.deals"),
        ("CreateGame", '{"rules": {"jackOfDiamonds": "yes"}}', "rules.jackOfDiamonds"),
        ("HostGame", '{"options": {"rules": {"passing": "false"}}}', "options.rules.passing"),
        ("HostGame", '{"options": {"rules": {"targetScore": 50.5}}}', "options.rules.targetScore"),
        ("HostGame", '{"options": {"rules": {"targetScore": 1e99}}}', "options.rules.targetScore"),
        ("HostGame", '{"options": {"turnTime": 30}}', "options.turnTime"),
        ("HostGame", '{"options": {"turnTime": "30ms"}}', "options.turnTime"),
        ("JoinGame", '{"inviteCode": "ABCD2345", "gameId": "x"}', "gameId"),
        ("PassCards", '{"cards": "2C"}', "cards"),
        ("PassCards", '{"cards": ["2C", null]}', "cards[1]"),
        ("PassCards", '{"cards": ["2C", "3C", 4]}', "cards[2]"),
        ("AddEntropy", '{"entropy": "not base 64!"}', "entropy"),
        ("RenamePlayer", '{"displayName": "\\ud800"}', "displayName"),
        ("RenamePlayer", '{"\\ud800": 1}', "\\ud800"),
        ("GetDaily", '{"day": "2026-01-01"}', "day"),
    ],
)
def test_json_that_could_be_misread_is_refused_by_its_field(browser, rpc, body, field):
    assert field_in(send(browser, rpc, body)) == field


@pytest.mark.parametrize("body", ["[]", '""', "null", "{", "[" * 5000], ids=range(5))
def test_a_request_must_be_an_object(browser, body):
    assert reason_in(send(browser, "GetPlayer", body).json())[:2] == ("invalid_argument", "INVALID_COMMAND")


def test_a_refusal_suggests_the_field_in_the_callers_language(browser):
    refused = send(
        browser, "CreateGame", '{"rules": {"queenBreakHearts": true}}', **{"accept-language": "tr"}
    ).json()

    assert refused["message"] == "There is no field rules.queenBreakHearts. Did you mean queenBreaksHearts?"
    assert reason_in(refused)[2].startswith("rules.queenBreakHearts diye bir alan yok.")


def test_a_watch_is_read_as_strictly(browser):
    with watch(browser, {"gameId": 7}) as stream:
        assert json.loads(next(envelopes(stream))[1])["error"]["message"] == "gameId must be text."


def test_an_unknown_rule_in_protobuf_is_refused_and_makes_no_game(browser):
    before = browser.post(path("ListGames"), json={}).json()
    request = HostGameRequest(request_id="1", options=TableOptions(rules=Rules.FromString(UNKNOWN_FLAG)))

    assert field_in(send(browser, "HostGame", request.SerializeToString())) == "options.rules.99"
    assert field_in(send(browser, "GetDaily", UNKNOWN_FLAG)) == "99"
    assert browser.post(path("ListGames"), json={}).json() == before
