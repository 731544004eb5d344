"""What can be checked of the manual without a server."""

import re
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from hearts_engine.advice import MistakeKind
from hearts_text import comparisons
from hearts_text.comparisons import figures
from hearts_text.reasons import SENTENCES
from hearts_text.warnings import WARNINGS
from tests.docs.manual import PAGES, ROOT, anchors, examples, links, name_of
from tools.reference.pages import generated_pages


def local_links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link that stays in the repository."""
    urls = [url for url in map(urlsplit, links(page.read_text())) if not url.scheme]
    return [((page.parent / url.path).resolve() if url.path else page, url.fragment) for url in urls]


def found_in_the_source(pattern: str, *paths: str) -> set[str]:
    search = ["grep", "-rhoIE", "--exclude-dir=node_modules", "--exclude=sdk.js", pattern, *paths]
    return set(subprocess.check_output(search, cwd=ROOT, text=True).split())


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    targets = set(local_links(page))
    assert not [file for file, _ in targets if not file.exists()]

    headings = {file: anchors(file.read_text()) for file in {file for file, anchor in targets if anchor}}
    assert not [(file, anchor) for file, anchor in targets if anchor and anchor not in headings[file]]


def test_every_page_is_linked_from_another():
    linked = {file for page in PAGES for file, _ in local_links(page) if file != page}
    assert set(PAGES) - linked == {ROOT / "README.md"}


def test_the_pages_that_the_source_mentions_exist():
    folders = ("clients", "deploy", "engine", "services", "tests", "tools", "docker-compose.yml", "Makefile")
    mentioned = found_in_the_source(r"docs/[a-zA-Z/-]+\.md", *folders)
    assert not [path for path in mentioned if not (ROOT / path).exists()]


def test_the_generated_pages_are_up_to_date():
    stale = [name_of(page) for page, text in generated_pages().items() if page.read_text() != text]
    assert not stale, "Run `make docs`."


def test_the_reference_has_the_variables_that_the_command_and_the_launcher_read():
    page = (ROOT / "docs/reference/settings.md").read_text()
    listed = set(re.findall(r"^\| `(HEARTS_\w+)`", page, re.MULTILINE))
    for_the_command = set(re.findall(r"HEARTS_\w+", page.partition("## The command")[2]))
    quoted = found_in_the_source('"HEARTS_[A-Z_]+"', "clients", "services/hearts_launcher")
    read = {name.strip('"') for name in quoted}

    assert read <= listed
    assert for_the_command <= read


def test_the_reference_has_every_reason_for_advice():
    page = (ROOT / "docs/reference/advice.md").read_text()
    codes = {*SENTENCES, *WARNINGS, *comparisons.SENTENCES, *figures.SENTENCES, *MistakeKind}
    assert set(re.findall(r"^\| `(\w+)`", page, re.MULTILINE)) == codes


def test_the_manual_lists_exactly_the_variables_of_the_compose_file():
    used = re.findall(r"\$\{(\w+):-([^}]*)}", (ROOT / "docker-compose.yml").read_text())
    page = (ROOT / "docs/operators/compose.md").read_text()
    assert set(re.findall(r"^\| `(HEARTS_\w+)` \| ?`?([^|`]*)", page, re.MULTILINE)) == set(used)


@pytest.mark.parametrize(
    "markdown",
    [
        "```\nhearts play\n```",
        "```bash\nhearts play\n```",
        "    hearts play",
        "<!-- not run: -->\n```console\nhearts play\n```",
        "```sh\nhearts play\n```\n\nSome words.\n\n```text output\nok\n```",
    ],
)
def test_a_block_that_would_be_skipped_without_a_reason_is_an_error(markdown):
    with pytest.raises(ValueError, match="is not run"):
        examples(markdown)


def test_a_block_with_a_reason_is_not_run():
    markdown = "<!-- not run: it needs a cluster -->\n```sh\nkubectl get pods\n```\n```sh\nhearts stats\n```"
    assert [example.code for example in examples(markdown)] == ["hearts stats\n"]
