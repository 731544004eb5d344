"""Saying a message, and choosing a language."""

import subprocess
import sys

import pytest

from hearts_locales import (
    Joined,
    Language,
    Message,
    Plural,
    TranslatableError,
    Verbatim,
    find_language,
    language_name,
    language_of_the_locale,
)
from hearts_locales.catalogue import catalogue_of
from hearts_locales.page import page_catalogue

POLISH = Language("pl")
CATALOGUE = """
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;\\n"

#: hearts_cli hearts_web
msgid "{name} leads {suit}"
msgstr "{name} wychodzi w {suit}"

#: hearts_cli
msgid "clubs"
msgstr "trefle"

#: hearts_web
msgctxt "places"
msgid "clubs"
msgstr "kluby"

#, fuzzy
msgid "hearts"
msgstr "serca"

#: hearts_web
msgid "{count} point"
msgid_plural "{count} points"
msgstr[0] "{count} punkt"
msgstr[1] "{count} punkty"
msgstr[2] "{count} punktów"
"""
LEADS = Message("{name} leads {suit}")
POINTS = Plural("{count} point", "{count} points")


@pytest.fixture
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(CATALOGUE, encoding="utf-8")
    monkeypatch.setattr("hearts_locales.catalogue.CATALOGUES", tmp_path)
    catalogue_of.cache_clear()
    yield POLISH
    catalogue_of.cache_clear()


def test_a_detail_that_is_a_message_is_translated_too(polish):
    text = LEADS.filled(name="Ada", suit=Message("clubs"))

    assert text.say(Language.ENGLISH) == "Ada leads clubs"
    assert text.say(polish) == "Ada wychodzi w trefle"


def test_a_detail_is_never_read_as_a_template():
    assert LEADS.say(Language.ENGLISH, name="{suit}", suit=Verbatim("{")) == "{suit} leads {"


def test_a_context_tells_two_uses_apart(polish):
    assert Joined(", ", [Message("clubs"), Message("clubs", context="places")]).say(polish) == "trefle, kluby"


def test_what_a_catalogue_lacks_or_doubts_is_said_in_english(polish):
    assert [Message("spades").say(polish), Message("hearts").say(polish)] == ["spades", "hearts"]
    assert Plural("a trick", "{count} tricks").say(polish, count=5) == "5 tricks"


@pytest.mark.parametrize(
    ("count", "in_english", "in_polish"),
    [
        (1, "1 point", "1 punkt"),
        (0, "0 points", "0 punktów"),
        (22, "22 points", "22 punkty"),
        (-2, "-2 points", "-2 punkty"),
    ],
)
def test_the_catalogue_s_own_rule_picks_a_plural_s_form(polish, count, in_english, in_polish):
    assert POINTS.say(Language.ENGLISH, count=count) == in_english
    assert POINTS.filled(count=count).say(polish) == in_polish


def test_an_error_is_english_in_a_log_and_translated_for_a_person(polish):
    error = TranslatableError(Message("clubs"))

    assert (str(error), error.say(polish)) == ("clubs", "trefle")


def test_the_page_gets_only_its_own_messages_and_the_rule_as_a_table(polish):
    sent = page_catalogue(polish, ["hearts_web"])

    assert sent["messages"] == {"{name} leads {suit}": "{name} wychodzi w {suit}", "places\x04clubs": "kluby"}
    assert list(sent["plurals"]) == ["{count} point"]
    assert [sent["pluralForms"][count] for count in (1, 2, 5, 101, 112, 122)] == [0, 1, 2, 2, 2, 1]


def test_english_reads_no_catalogue():
    program = """if True:
        import sys
        from hearts_locales import Language, language_name
        sys.addaudithook(lambda event, details: event == "open" and print("read"))
        print(language_name(Language.ENGLISH), flush=True)
        language_name(Language("tr"))
    """
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)

    assert printed.split()[:2] == ["English", "read"]


def test_a_language_gives_its_own_name():
    assert language_name(Language("tr")) == "Türkçe"


@pytest.mark.parametrize(
    ("wanted", "found"),
    [("TR", "tr"), ("tr_TR.UTF-8", "tr"), ("en-GB", "en"), ("try", None), ("", None), ("../tr", None)],
)
def test_a_tag_or_a_locale_finds_its_language(wanted, found):
    assert find_language(wanted) == found


def test_the_first_locale_variable_that_is_set_decides(monkeypatch):
    monkeypatch.setattr("os.environ", {"LANGUAGE": "", "LC_ALL": "tr_TR", "LANG": "en_US"})
    assert language_of_the_locale() == "tr"

    monkeypatch.setattr("os.environ", {"LC_ALL": "C", "LANG": "tr_TR"})
    assert language_of_the_locale() == "en"
