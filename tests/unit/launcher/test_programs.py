import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hearts_launcher.errors import LaunchError
from hearts_launcher.programs import Requirement, download, obtain, search
from hearts_locales import Language, Verbatim

TOY = Requirement(
    Verbatim("Toy 2 or later"),
    ("toyd", "toy-init"),
    (2,),
    (sys.maxsize,),
    conda="toy>=2",
    debian="toy",
    homebrew="toy@2",
)


def install(folder, version="2.1", names=TOY.names):
    folder.mkdir(parents=True)
    for name in names:
        (folder / name).write_text(f"#!/bin/sh\necho 'toy: v{version}'\n")
        (folder / name).chmod(0o755)
    return folder / "toyd"


def unreachable(package, tree):
    (tree / "partial").touch()
    raise LaunchError(Verbatim("no route"))


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(search.platformdirs, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setenv("PATH", f"{tmp_path / 'first'}:{tmp_path / 'second'}")
    monkeypatch.setattr(download, "conda_forge", unreachable)
    monkeypatch.setattr(download, "debian", unreachable)
    return tmp_path / "cache" / "programs"


def trees(cache):
    return [path for path in cache.iterdir() if path.is_dir()]


def test_an_installed_program_is_used_without_a_word(tmp_path, cache, capsys):
    server = install(tmp_path / "first")
    assert obtain(TOY).path == server
    assert not cache.exists()
    assert capsys.readouterr() == ("", "")


def test_a_lone_link_on_the_path_leads_to_the_whole_installation(tmp_path):
    server = install(tmp_path / "elsewhere")
    (tmp_path / "first").mkdir()
    (tmp_path / "first" / "toyd").symlink_to(server)
    assert obtain(TOY).path == server


@pytest.mark.parametrize("flaw", [{"version": "1.9"}, {"version": "?"}, {"names": ["toyd"]}])
def test_an_old_broken_or_partial_installation_is_passed_over(tmp_path, flaw):
    install(tmp_path / "first", **flaw)
    sound = install(tmp_path / "second")
    assert obtain(TOY).path == sound


def test_a_newer_version_does_not_stand_in_for_the_one_that_is_needed(tmp_path):
    install(tmp_path / "first", "3.0")
    exact = install(tmp_path / "second", "2.7")
    assert obtain(replace(TOY, too_new=(3,))).path == exact


def test_conda_forge_comes_first_and_is_asked_only_once(monkeypatch, capsys):
    monkeypatch.setattr(download, "conda_forge", lambda package, tree: install(tree / "bin"))
    assert obtain(TOY) == obtain(TOY)
    (news,) = capsys.readouterr().err.splitlines()
    assert news.startswith("Fetching Toy 2 or later from conda-forge")


def test_debian_comes_second_and_its_libraries_go_with_the_program(monkeypatch, cache):
    def debian(package, tree):
        install(tree / "usr/sbin")
        (tree / "usr/lib/x86_64-linux-gnu").mkdir(parents=True)

    monkeypatch.setattr(download, "debian", debian)
    program = obtain(TOY)
    (tree,) = trees(cache)
    assert program.path == tree / "usr/sbin/toyd"
    assert program.environment["LD_LIBRARY_PATH"] == str(tree / "usr/lib/x86_64-linux-gnu")


def test_when_no_source_delivers_the_user_is_told_what_to_install(monkeypatch, cache):
    monkeypatch.setattr(download, "debian", lambda package, tree: install(tree / "usr/sbin", "1.0"))
    with pytest.raises(LaunchError) as failure:
        obtain(TOY)
    assert str(failure.value).splitlines() == [
        "Toy 2 or later is not installed and could not be fetched: install it with `apt install toy` "
        "(Debian, Ubuntu) or `brew install toy@2` (macOS), or put toyd and toy-init on PATH.",
        "  conda-forge: no route",
        "  Debian's archive: its build is too old, or does not run here",
    ]
    assert trees(cache) == []


def test_an_interrupted_fetch_leaves_nothing(monkeypatch, cache):
    def interrupted(package, tree):
        install(tree / "bin")
        raise KeyboardInterrupt

    monkeypatch.setattr(download, "conda_forge", interrupted)
    with pytest.raises(KeyboardInterrupt):
        obtain(TOY)
    assert trees(cache) == []


def test_what_a_killed_fetch_left_is_never_used(monkeypatch, cache):
    abandoned = install(cache / "toyd-killed" / "bin")
    monkeypatch.setattr(download, "conda_forge", lambda package, tree: install(tree / "bin"))
    assert obtain(TOY).path != abandoned
    assert not abandoned.exists()


def test_two_fetches_at_once_share_one_download(monkeypatch, cache):
    someone_waits = threading.Event()

    def slow(package, tree):
        someone_waits.wait()
        install(tree / "bin")

    monkeypatch.setattr(download, "conda_forge", slow)
    monkeypatch.setattr(
        search,
        "report",
        lambda text: text.say(Language.ENGLISH).startswith("Waiting") and someone_waits.set(),
    )
    with ThreadPoolExecutor() as threads:
        one, other = threads.map(obtain, [TOY, TOY])
    assert one == other
    assert len(trees(cache)) == 1
