"""A language is one file, and a service says everything in the reader's language."""

import shutil
import subprocess
from pathlib import Path

import pytest

import hearts_locales
from hearts_client import Client, RefusedError

GERMAN = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"

msgid "That is not a game id."
msgstr "Das ist keine gültige Spielkennung."
"""


async def test_a_service_refuses_in_a_language_that_was_added_as_one_file(new_cluster, tmp_path):
    package = shutil.copytree(Path(hearts_locales.__file__).parent, tmp_path / "hearts_locales")
    (package / "de.po").write_text(GERMAN, encoding="utf-8")
    cluster = new_cluster()
    cluster.plant(f"import sys; sys.path.insert(0, {str(tmp_path)!r})")
    cluster.start("table")

    async with Client(cluster.address, language="fr, de-AT;q=0.8, en;q=0.5") as client:
        with pytest.raises(RefusedError) as translated:
            await client.get_view("nonsense")
        with pytest.raises(RefusedError) as untranslated:
            await client.get_view("00000000-0000-0000-0000-000000000000")

    assert translated.value.message == "Das ist keine gültige Spielkennung."
    assert untranslated.value.message == "There is no such game."


def test_a_service_that_cannot_start_says_why_in_the_locale_s_language(new_cluster):
    cluster = new_cluster(token_key="", idle_seconds=0)
    environment = cluster.environment("table") | {"LANGUAGE": "tr"}

    run = subprocess.run(cluster.command("table"), env=environment, capture_output=True, encoding="utf-8")

    assert run.stderr == "HEARTS_TOKEN_KEY ayarlanmamış; HEARTS_IDLE_SECONDS 0 değerinden büyük olmalı.\n"
