import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hearts_locales import Language
from hearts_runtime.unknown_settings import UnknownSettingError, refuse_unknown_settings

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("variable", "advice"),
    [
        ("HEARTS_TIMEZONE", "Did you mean HEARTS_TIME_ZONE?"),
        ("HEART_TIME_ZONE", "Did you mean HEARTS_TIME_ZONE?"),
        ("hearts_timezone", "Did you mean HEARTS_TIME_ZONE?"),
        ("hearts_server", "Did you mean HEARTS_SERVER?"),
        ("HEARTS_TRUSTED_PROXY", "Did you mean HEARTS_TRUSTED_PROXIES?"),
        ("HEARTS_TOKEN_KY_FILE", "Did you mean HEARTS_TOKEN_KEY_FILE?"),
        ("HEARTS_TLS_CERT_FILE", "Did you mean HEARTS_TLS_CERT?"),
        ("HEARTS_HTTP_PORT", "Did you mean HEARTS_PORT?"),
        ("HEARTS_XYZZY", "Correct it or unset it."),
    ],
)
def test_a_variable_that_nothing_reads_is_named_without_its_value(monkeypatch, variable, advice):
    monkeypatch.setattr(os, "environ", {variable: "secret"})

    with pytest.raises(UnknownSettingError) as refusal:
        refuse_unknown_settings()

    assert refusal.value.say(Language.ENGLISH) == f"{variable} is not a setting. {advice}"


def test_documented_variables_and_those_of_kubernetes_and_other_programs_stop_nothing(monkeypatch):
    pages = ("docs/reference/settings.md", "docs/contributors/tests.md", "docker-compose.yml")
    documented = re.findall(r"HEARTS_[A-Z_]+", "".join((ROOT / page).read_text() for page in pages))
    injected = [
        f"{service}_{part}"
        for service in ("HEARTS", "HEARTS_TABLE", "HEARTS_NATS_HEADLESS")
        for part in (
            "SERVICE_HOST",
            "SERVICE_PORT",
            "SERVICE_PORT_GRPC",
            "PORT",
            "PORT_50051_TCP",
            "PORT_50051_TCP_ADDR",
        )
    ]
    others = ["HEARTBEAT_SECONDS", "hearts_pid", "hearts_time_zone"]
    environment = dict.fromkeys([*documented, *injected, *others], "1")
    monkeypatch.setattr(
        os, "environ", environment | {"HEARTS_GRPC_PORT": "tcp://127.0.0.1:1", "HEARTS_EMPTY": ""}
    )

    refuse_unknown_settings()


@pytest.mark.parametrize("program", [["hearts_gateway"], ["hearts_cli", "status"]])
def test_a_service_and_the_command_stop_at_a_misspelt_variable(program, tmp_path):
    environment = {"HEARTS_TIMEZONE": "UTC", "HEARTS_LISTEN": "127.0.0.1:0", "HEARTS_DATA": str(tmp_path)}

    done = subprocess.run(
        [sys.executable, "-m", *program], env=environment, capture_output=True, text=True, timeout=60
    )

    assert (done.returncode, done.stderr) == (
        1,
        "HEARTS_TIMEZONE is not a setting. Did you mean HEARTS_TIME_ZONE?\n",
    )
