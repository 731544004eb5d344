import itertools

import pytest

from hearts_launcher import services
from hearts_launcher.folder import DataFolder
from hearts_launcher.services import Plan

SECRETS = {
    "HEARTS_DATABASE_URL",
    "HEARTS_NATS_URL",
    "HEARTS_TOKEN_KEY",
    "HEARTS_GAME_KEY",
    "HEARTS_OPERATOR_KEY",
    "HEARTS_BACKEND_KEY",
    "HEARTS_SUPPORT_KEY",
    "HEARTS_OIDC_CLIENT_SECRET",
    "PGPASSWORD",
}


@pytest.fixture
def wire(tmp_path):
    folder = DataFolder(tmp_path)

    def specs(plan, host="127.0.0.1"):
        wired = services.specs(plan, folder, "postgresql://db", "nats://bus", host, itertools.count(1))
        return {spec.label: spec for spec in wired}

    with folder.claimed():
        yield specs


def test_each_service_gets_only_the_secrets_it_needs(wire, monkeypatch):
    for name in SECRETS:
        monkeypatch.setenv(name, "from the operator's shell")
    told = {label: SECRETS & set(spec.environment) for label, spec in wire(Plan(port=7000)).items()}
    assert told == {
        "table": SECRETS - {"PGPASSWORD"},
        "scoring": SECRETS - {"PGPASSWORD", "HEARTS_GAME_KEY", "HEARTS_OIDC_CLIENT_SECRET"},
        "bot": {"HEARTS_NATS_URL"},
        "gateway": set(),
    }


def test_the_operator_s_other_settings_are_passed_on(wire, monkeypatch):
    monkeypatch.setenv("HEARTS_BOT_NAMES", "Ada,Bo,Cy")
    assert wire(Plan(port=7000))["table"].environment["HEARTS_BOT_NAMES"] == "Ada,Bo,Cy"


def test_the_list_of_erasures_is_in_the_folder_unless_the_operator_names_another(wire, monkeypatch, tmp_path):
    def chosen():
        told = wire(Plan(port=7000))["table"].environment["HEARTS_ERASURE_LIST"]
        assert told == str(DataFolder(tmp_path).erasure_list())
        return told

    monkeypatch.setenv("HEARTS_ERASURE_LIST", "/another/disk/list")
    assert chosen() == "/another/disk/list"
    monkeypatch.delenv("HEARTS_ERASURE_LIST")
    assert chosen() == str(tmp_path / "erasures.jsonl")


def test_on_a_lan_only_the_client_ports_listen_beyond_loopback(wire):
    specs = wire(Plan(port=7000, tables=2, lan=True), host="192.168.1.20")
    assert {label: spec.environment["HEARTS_LISTEN"] for label, spec in specs.items()} == {
        "table": "0.0.0.0:7000",
        "table-2": "0.0.0.0:2",
        "bot": "127.0.0.1:3",
        "scoring": "127.0.0.1:1",
        "gateway": "0.0.0.0:4",
    }
    gateway = specs["gateway"]
    assert gateway.address == gateway.environment["HEARTS_PUBLIC_URL"] == "http://192.168.1.20:4"
    assert specs["scoring"].environment["HEARTS_PUBLIC_URL"] == gateway.address
    assert gateway.environment["HEARTS_TABLE_ADDRESS"] == "ipv4:127.0.0.1:7000,127.0.0.1:2"
    assert specs["table"].address == "192.168.1.20:7000"


def test_only_client_ports_get_the_certificate_and_a_table_has_a_plain_one_on_loopback(wire, monkeypatch):
    monkeypatch.setenv("HEARTS_TLS_CERT", "cert.pem")
    monkeypatch.setenv("HEARTS_TLS_KEY", "key.pem")

    specs = wire(Plan(port=7000, lan=True), host="192.0.2.1")

    assert [label for label, spec in specs.items() if "HEARTS_TLS_KEY" in spec.environment] == [
        "table",
        "gateway",
    ]
    table = specs["table"]
    assert (table.address, table.target) == ("192.0.2.1:7000", table.environment["HEARTS_PLAIN_LISTEN"])
    assert table.target.startswith("127.0.0.1:")
