import os
from typing import get_args

import pytest
from pydantic import SecretStr

from hearts_runtime.secret_files import SECRETS, read_secret_files
from hearts_runtime.settings import TableSettings


@pytest.fixture(autouse=True)
def key_file(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", {"HEARTS_GAME_KEY_FILE": str(tmp_path / "key")})
    return tmp_path / "key"


def test_a_file_stands_for_its_variable(key_file):
    key_file.write_bytes(b"\xef\xbb\xbfsecret\r\n")

    read_secret_files()

    assert dict(os.environ, PYTEST_CURRENT_TEST="") == {
        "HEARTS_GAME_KEY": "secret",
        "PYTEST_CURRENT_TEST": "",
    }


def test_a_missing_or_garbled_file_or_a_second_value_is_named(key_file):
    def complaint(**variables):
        os.environ.update(HEARTS_GAME_KEY_FILE=str(key_file), **variables)
        with pytest.raises(SystemExit) as stopped:
            read_secret_files()
        return stopped.value.code

    assert complaint() == f"Cannot read HEARTS_GAME_KEY_FILE, {key_file}: No such file or directory."
    key_file.write_bytes(b"\xff\xfe")
    assert complaint() == f"Cannot read HEARTS_GAME_KEY_FILE, {key_file}: it is not text."
    assert complaint(HEARTS_GAME_KEY="other") == "Set HEARTS_GAME_KEY or HEARTS_GAME_KEY_FILE, not both."


def test_every_secret_can_be_a_file():
    def is_secret(kind):
        return kind is SecretStr or any(map(is_secret, get_args(kind)))

    fields = TableSettings.model_fields
    assert {name.upper() for name, field in fields.items() if is_secret(field.annotation)} == set(SECRETS)
