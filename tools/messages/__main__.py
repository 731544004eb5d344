"""`make messages` updates the catalogues from the source, and lists what is left to translate."""

import argparse
import sys
from pathlib import Path

import polib
from babel import UnknownLocaleError

from tools.messages.check import has_a_plural_rule, problems
from tools.messages.extract import SourceError, extract, packages_in
from tools.messages.update import new_catalogue, updated


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--check", action="store_true", help="change nothing")
    action.add_argument("--add", metavar="TAG", help="start a catalogue for a language, such as de or pt-BR")
    parser.add_argument("--repository", type=Path, default=Path(__file__).parents[2], metavar="DIR")
    options = parser.parse_args(arguments)

    folder = options.repository / "locales" / "hearts_locales"
    try:
        messages = extract(packages_in(options.repository))
    except SourceError as error:
        sys.exit(str(error))
    if options.add:
        _add_catalogue(folder, options.add)

    found = []
    for path in sorted(folder.glob("*.po")):
        catalogue = polib.pofile(str(path))
        if not options.check and has_a_plural_rule(catalogue):
            catalogue = updated(catalogue, messages)
            catalogue.save(str(path))
        found += [f"{path.name}: {problem}" for problem in problems(catalogue, messages)]
    if found:
        advice = "Run 'make messages', then mend" if options.check else "Mend"
        sys.exit("\n".join([*found, f"{advice} these in {folder}."]))


def _add_catalogue(folder: Path, tag: str) -> None:
    try:
        catalogue = new_catalogue(tag)
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{tag!r} is not a language's tag, such as de or pt-BR.")
    if (path := folder / f"{tag}.po").exists():
        sys.exit(f"{path} exists already.")
    catalogue.save(str(path))


if __name__ == "__main__":
    main()
