"""`--help`, usage errors and the operator's output follow `--lang`."""

import json
import shutil
from pathlib import Path

import pytest
import typer

import hearts_locales
from hearts_cli.main import app

WIDE = {"COLUMNS": "300"}
TYPERS_WORDS = [
    "Usage",
    "OPTIONS",
    "Options",
    "Arguments",
    "Commands",
    "default",
    "env var",
    "required",
    "Show this",
]


def commands_under(command, path=()):
    yield pytest.param(path, command, id=" ".join(("hearts", *path)))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands_under(subcommand, (*path, name))


def english_in(command):
    yield from command.help.split("\n\n")
    for parameter in command.params:
        yield parameter.help
        if parameter.rich_help_panel:
            yield parameter.rich_help_panel
    for subcommand in getattr(command, "commands", {}).values():
        yield subcommand.help.split("\n\n")[0]


@pytest.mark.parametrize(("path", "command"), list(commands_under(typer.main.get_command(app))))
def test_help_in_turkish_holds_none_of_the_english(hearts, path, command):
    shown = hearts(*path, "--help", "--lang", "tr", env=WIDE).stdout

    assert f"Kullanım: {' '.join(('hearts', *path))} [SEÇENEKLER]" in shown
    assert [english for english in (*english_in(command), *TYPERS_WORDS) if english in shown] == []


@pytest.mark.parametrize(
    ("line", "locale", "said"),
    [
        ("--lang tr admin verify --help", "C", "Kullanım"),
        ("admin --lang=TR verify --help", "C", "Kullanım"),
        ("admin verify --help", "tr_TR.UTF-8", "Kullanım"),
        ("admin verify --help --lang en", "tr_TR.UTF-8", "Usage"),
        ("--lang tr replay nothing", "C", "ne bir dosya"),
        ("--lang tr replay nothing --lang en", "C", "neither a file"),
    ],
)
def test_the_flag_may_stand_anywhere_and_comes_before_the_locale(hearts, line, locale, said):
    done = hearts(*line.split(), env={"LANGUAGE": locale})
    assert said in done.stdout + done.stderr


def test_a_usage_error_is_in_turkish_from_its_first_line_to_its_last(hearts):
    done = hearts("leaderboard", "--limit", 0, "--lang", "tr", env=WIDE)

    lines = [line.strip("╭╮╰╯│─ ") for line in done.stderr.splitlines()]
    assert done.returncode == 2
    assert list(filter(None, lines)) == [
        "Kullanım: hearts leaderboard [SEÇENEKLER]",
        "Yardım için: 'hearts leaderboard --help'",
        "Hata",
        "'--limit' için geçersiz değer: en az 1 olmalı.",
    ]


def test_in_json_a_usage_error_keeps_its_code(hearts):
    error = json.loads(hearts("stats", "--colour", "--json", "--lang", "tr").stdout)["error"]
    assert error == {"code": "USAGE", "message": "Böyle bir seçenek yok: --colour"}


def test_the_operators_commands_speak_turkish(hearts, system):
    def said(*line):
        return hearts(*line, "--data", system.data, "--lang", "tr")

    hearts("play", "--level", "easy", "--auto", "easy", "--target-score", 1, "--json")
    verified = said("admin", "verify")

    assert "sağlıklı" in said("status").stdout
    assert verified.stderr.startswith("Oyunlar yeniden oynatılıyor")
    assert verified.stdout.endswith("denetlendi: hata yok.\n")
    assert said("admin", "rebuild").stderr.startswith("Oyunlar puanlanıyor")
    assert "sunucu CPU yüzdesi" in said("bench", "idle", "--seconds", 1).stdout


def test_the_arena_speaks_turkish_even_of_a_failure_in_a_worker(hearts):
    assert "1 çift, 2 dağıtım" in hearts("arena", "easy", "random", "--pairs", 1, "--lang", "tr").stdout
    assert "motoru başlatılamıyor" in hearts("arena", "easy", "cmd:no-such-program", "--lang", "tr").stderr


GERMAN = """
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);"

msgid "Show a game trick by trick. A file needs no server."
msgstr "Zeigt ein Spiel Stich für Stich."

msgctxt "words to type"
msgid "yes y"
msgstr "ja"
"""


def test_a_third_language_is_one_more_catalogue(hearts, system, tmp_path):
    locales = shutil.copytree(Path(hearts_locales.__file__).parent, tmp_path / "source" / "hearts_locales")
    (locales / "de.po").write_text(GERMAN, encoding="utf-8")
    with_german = WIDE | {"PYTHONPATH": str(locales.parent)}

    shown = hearts("replay", "--help", "--lang", "de", env=with_german).stdout
    hearts("name", "Ada")
    erased = hearts("erase", "--json", input="Ja\n", env=with_german)

    assert "en|de|tr" in shown
    assert "Zeigt ein Spiel Stich für Stich." in shown
    assert json.loads(erased.stdout)["erased"]
