"""`make messages` and its check, on a small repository of their own."""

import polib
import pytest

from tools.messages.__main__ import main

PYTHON = """
# Translators: A heading.
DEAL = Message("Deal {number}")
POINTS = Plural("a point", "{count} points")
PASS = Message(
    "Pa" "ss",
    context="button",
)
"""
SCRIPT = """
const title = `${say(msg("Deal {number}"), { number })}!`;
say(plural("{count} trick", "{count} tricks", "won"), { count, who: say(msg("You")) });
"""


class Repository:
    def __init__(self, root):
        self.root = root
        self.catalogue = root / "locales/hearts_locales/de.po"
        self.catalogue.parent.mkdir(parents=True)
        self.python = self._write("services/hearts_one/__init__.py", PYTHON)
        self._write("clients/web/hearts_web/__init__.py", "")
        self._write("clients/web/hearts_web/page/main.js", SCRIPT)

    def _write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def run(self, *options):
        """The problems that the tool fails with."""
        try:
            main(["--repository", str(self.root), *options])
        except SystemExit as failure:
            return [
                line.removeprefix("de.po: ") for line in failure.code.splitlines() if "end these" not in line
            ]
        return []

    def translate(self):
        catalogue = polib.pofile(str(self.catalogue))
        for entry in catalogue:
            entry.msgstr = "" if entry.msgid_plural else f"de {entry.msgid}"
            entry.msgstr_plural = dict.fromkeys(entry.msgstr_plural, f"de {entry.msgid_plural}")
        catalogue.save()


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def repository(tmp_path):
    repository = Repository(tmp_path)
    repository.run("--add", "de")
    repository.translate()
    assert repository.run() == repository.run("--check") == []
    return repository


def test_a_new_catalogue_holds_every_message_of_the_python_and_the_page(repository):
    entries = polib.pofile(str(repository.catalogue))

    assert [(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries] == [
        (None, "Deal {number}", ""),
        (None, "a point", "{count} points"),
        ("button", "Pass", ""),
        (None, "You", ""),
        ("won", "{count} trick", "{count} tricks"),
    ]
    assert entries[0].occurrences == [("hearts_one", ""), ("hearts_web", "")]
    assert entries[0].comment == "A heading."


def test_moving_code_changes_no_catalogue(repository):
    before = repository.catalogue.read_text()
    repository.python.with_name("moved.py").write_text("\n\n" + PYTHON)
    repository.python.write_text("")

    assert repository.run() == []
    assert repository.catalogue.read_text() == before


def test_a_reworded_message_is_missing_and_unused_and_after_an_update_untranslated(repository):
    replace_in(repository.python, '"Pa" "ss"', '"Give"')

    assert repository.run("--check") == ["missing: 'Give'", "unused: 'Pass'"]
    assert repository.run() == repository.run("--check") == ["untranslated: 'Give'"]


def test_a_plural_whose_second_form_changed_becomes_fuzzy(repository):
    replace_in(repository.python, "{count} points", "{count} penalty points")

    assert repository.run() == ["fuzzy: 'a point'"]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"de You"', '""', "untranslated: 'You'"),
        ('msgstr[1] "de {count} points"', 'msgstr[1] ""', "untranslated: 'a point'"),
        ('msgid "You"', '#, fuzzy\nmsgid "You"', "fuzzy: 'You'"),
        ("de Deal {number}", "de Deal {nummer}", "placeholders differ: 'Deal {number}'"),
        ("de Deal {number}", "de Deal", "placeholders differ: 'Deal {number}'"),
        ("de Deal {number}", "de Deal {number", "placeholders differ: 'Deal {number}'"),
        ("de You", "de {name}", "placeholders differ: 'You'"),
        ("hearts_one hearts_web", "hearts_one", "listed under the wrong packages: 'Deal {number}'"),
        ("plural=(n != 1)", "plural=n", "the Plural-Forms header is missing or wrong"),
        ("Plural-Forms", "Plurals", "the Plural-Forms header is missing or wrong"),
    ],
)
def test_the_check_fails_on_a_faulty_catalogue(repository, old, new, problem):
    replace_in(repository.catalogue, old, new)

    assert repository.run("--check") == [problem]


def test_an_update_names_a_catalogue_without_a_plural_rule_and_leaves_it_alone(repository):
    replace_in(repository.catalogue, "Plural-Forms", "Plurals")
    before = repository.catalogue.read_text()

    assert repository.run() == ["the Plural-Forms header is missing or wrong"]
    assert repository.catalogue.read_text() == before


@pytest.mark.parametrize("call", ["Message(text)", 'Message(f"Deal {n}")', 'Plural("one")'])
def test_a_message_that_is_not_literal_is_refused(repository, call):
    repository.python.write_text(call + "\n")

    (problem,) = repository.run("--check")
    assert problem.startswith(str(repository.python))
    assert problem.endswith("must be literal strings.")


def test_an_unknown_or_existing_language_is_not_added(repository):
    assert repository.run("--add", "../x") == ["'../x' is not a language's tag, such as de or pt-BR."]
    assert repository.run("--add", "de") == [f"{repository.catalogue} exists already."]
