"""The manual's pages, with their examples, links and headings.

docs/contributors/manual.md says how an example is written.
"""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]

PROGRAM_LANGUAGES = {"sh", "python", "ts"}
DATA_LANGUAGES = {"text", "json", "yaml", "ini", "po", "sql", "proto"}


@dataclass
class Example:
    line: int
    language: str
    code: str
    save_as: str | None = None
    output: str | None = None


def name_of(page: Path) -> str:
    return str(page.relative_to(ROOT))


def examples(markdown: str) -> list[Example]:
    """The blocks to run or to save as files. Any other block must be data, or say why it is not run."""
    found: list[Example] = []
    tokens = _parse(markdown)
    for before, block in zip([None, *tokens], tokens, strict=False):
        if block.type not in ("fence", "code_block") or _says_why_not_run(before):
            continue
        line = _line(block)
        match block.info.split():
            case ["text", "output"] if found and _line(before) == found[-1].line:
                found[-1].output = block.content
            case [language, option] if option.startswith("file="):
                found.append(Example(line, language, block.content, save_as=option.removeprefix("file=")))
            case [language] if language in PROGRAM_LANGUAGES:
                found.append(Example(line, language, block.content))
            case [language] if language in DATA_LANGUAGES:
                pass
            case _:
                raise ValueError(f"The block at line {line} is not run, and does not say why.")
    return found


def links(markdown: str) -> list[str]:
    found = []
    for token in _parse(markdown):
        for part in token.children or [token]:
            if part.type in ("link_open", "image"):
                found.append(part.attrs.get("href") or part.attrs["src"])
            elif part.type in ("html_block", "html_inline"):
                found += re.findall(r'(?:href|src)="([^"]+)"', part.content)
    return found


def anchors(markdown: str) -> set[str]:
    """The anchors that GitHub gives to the headings."""
    tokens = _parse(markdown)
    headings = [tokens[index + 1] for index, token in enumerate(tokens) if token.type == "heading_open"]
    titles = ["".join(part.content for part in heading.children) for heading in headings]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def _parse(markdown: str) -> list[Token]:
    return MarkdownIt().enable("table").parse(markdown)


def _line(token: Token) -> int | None:
    return token.map[0] + 1 if token.map else None


def _says_why_not_run(token: Token | None) -> bool:
    return bool(token and re.fullmatch(r"<!-- not run: \w.+ -->\n", token.content))
