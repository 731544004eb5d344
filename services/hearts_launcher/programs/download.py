"""Two ways to unpack a package, with all that it needs, into a folder. Neither needs root."""

import asyncio
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from hearts_launcher.errors import NO_ANSWER, LaunchError, last_line, quoted_cause
from hearts_launcher.progress import report
from hearts_locales import Message, Plural

INDEX_SECONDS = 180  # a firewall that drops packets must not keep us from the next source


def conda_forge(package: str, tree: Path) -> None:
    with tempfile.TemporaryDirectory(dir=tree, ignore_cleanup_errors=True) as scratch:
        try:
            asyncio.run(_install_from_conda_forge(package, tree, Path(scratch)))
        except TimeoutError:
            raise LaunchError(NO_ANSWER) from None
        except Exception as error:  # rattler's errors have no base class of their own
            raise LaunchError(quoted_cause(last_line(str(error)).removeprefix("Caused by: "))) from None


async def _install_from_conda_forge(package: str, tree: Path, scratch: Path) -> None:
    import rattler  # slow to import, and seldom needed

    async with asyncio.timeout(INDEX_SECONDS):
        records = await rattler.solve(
            ["conda-forge"],
            [package],
            gateway=rattler.Gateway(cache_dir=scratch / "index", show_progress=True),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
    _report_size([record.size or 0 for record in records])
    await rattler.install(records, tree, cache_dir=scratch / "packages", show_progress=True)


def debian(package: str, tree: Path) -> None:
    """Uses the machine's own apt sources and keys, but lists and archives of its own."""
    if not (shutil.which("apt-get") and shutil.which("dpkg")):
        raise LaunchError(Message("this machine has no apt-get"))
    with tempfile.TemporaryDirectory(dir=tree, ignore_cleanup_errors=True) as name:
        scratch = Path(name)
        for folder in ("lists", "archives"):
            (scratch / folder / "partial").mkdir(parents=True)
        (scratch / "apt.conf").write_text(_PRIVATE_APT.format(scratch=scratch))
        apt = ("apt-get", "--config-file", scratch / "apt.conf")
        with suppress(LaunchError):  # one broken source among many need not be the one with the package
            _run(*apt, "update")
        if not any(scratch.glob("lists/*_Packages*")):
            raise LaunchError(Message("none of this machine's apt sources could be read"))
        _run(*apt, "install", "--download-only", "--reinstall", "--no-install-recommends", "--yes", package)
        archives = list(scratch.glob("archives/*.deb"))
        _report_size([archive.stat().st_size for archive in archives])
        for archive in archives:
            _run("dpkg", "--extract", archive, tree)


# The hooks are cleared because they act on the machine's own state.
_PRIVATE_APT = """
Dir::State::Lists "{scratch}/lists";
Dir::Cache "{scratch}";
Dir::Cache::Archives "{scratch}/archives";
Debug::NoLocking "true";
APT::Sandbox::User "root";
Acquire::Languages "none";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


def _run(*command: str | Path) -> None:
    """A terminal gets the program's own progress display; a log is spared it."""
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr if sys.stderr.isatty() else subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"LC_ALL": "C"},
        errors="replace",
    )
    if done.returncode:
        raise LaunchError(quoted_cause(last_line(done.stderr)))


def _report_size(sizes: list[int]) -> None:
    message = Plural("  {megabytes} MB in {count} package", "  {megabytes} MB in {count} packages")
    report(message.filled(count=len(sizes), megabytes=round(sum(sizes) / 1e6)))
