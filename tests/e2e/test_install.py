"""The server and the Python SDK as a stranger gets them: wheels, installed far from the checkout."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import httpx
import platformdirs
import pytest

from tests.e2e.conftest import environment
from tests.release.release_1 import COMMIT

CHECKOUT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")
WHERE_THE_SDK_IS = "import hearts.v1.game_pb2, hearts_client; print(hearts_client.__file__)"
NEVER_COMPILED = "import time, hearts_ai.bots; hearts_ai.bots.warm_up = lambda level: time.sleep(600)"


def uv(*args):
    subprocess.run([UV, "--quiet", "--system-certs", *args], check=True)


def wheel_of(source, folder, *options):
    uv("build", "--no-build-isolation", "--python", sys.executable, "--out-dir", folder, *options, source)
    [wheel] = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def server_wheel(tmp_path_factory):
    return wheel_of(CHECKOUT, tmp_path_factory.mktemp("server"), "--wheel")


@pytest.fixture(scope="module")
def sdk_wheel(tmp_path_factory):
    """Built by way of a source archive, which must therefore be whole."""
    return wheel_of(CHECKOUT / "clients/python", tmp_path_factory.mktemp("sdk"))


class Environment:
    def __init__(self, folder):
        self.folder = folder
        uv("venv", "--python", sys.executable, folder)
        [self.packages] = folder.glob("lib/*/site-packages")
        self.hearts = folder / "bin/hearts"

    def borrow_dependencies(self):
        # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out of sight.
        (self.packages / "zz_dependencies.pth").write_text(sysconfig.get_path("purelib"))
        return self

    def pip(self, action, *args):
        uv("pip", action, "--python", self.folder, *args)

    def python(self, *args):
        command = [self.folder / "bin/python", *args]
        return subprocess.check_output(command, env=environment(), cwd=self.folder, text=True)


def test_a_game_played_from_the_wheel_replays_the_same_after_a_restart(server_wheel, sdk_wheel, tmp_path, up):
    venv = Environment(tmp_path / "venv").borrow_dependencies()
    venv.pip("install", "--no-deps", "--link-mode=copy", server_wheel, sdk_wheel)
    for package in ("hearts", "hearts_client", "hearts_locales"):  # as if the SDK were of another release
        (venv.packages / package / "__init__.py").write_text("raise ImportError('the SDK has its own')")

    def hearts(*args):
        settings = environment({"HEARTS_HOME": str(tmp_path / "home"), "HEARTS_SERVER": system.address})
        return subprocess.check_output([venv.hearts, *args], env=settings, cwd=tmp_path)

    system = up(command=[venv.hearts]).ready()
    game = json.loads(hearts("play", "--level", "medium", "--auto", "medium", "--json"))
    assert max(game["totals"]) >= 100

    for package, address in (("hearts_web", system.web_address), ("hearts_console", system.console_address)):
        page = CHECKOUT / "clients/web" / package / "page"
        with httpx.Client(base_url=address, trust_env=False) as browser:
            for file in (file for file in page.rglob("*") if file.is_file() and file.suffix != ".ts"):
                assert browser.get(file.relative_to(page).as_posix()).content == file.read_bytes()

    assert system.stop() == 0
    system = up("--port", system.address.rpartition(":")[2], command=[venv.hearts]).ready()

    (tmp_path / "game.json").write_bytes(hearts("export", game["game_id"]))
    for source in (game["game_id"], "game.json"):
        assert json.loads(hearts("replay", source, "--json"))["totals"] == game["totals"]


def test_the_sdk_alone_takes_under_40_mb_and_runs_release_1s_bot(sdk_wheel, tmp_path, system):
    venv = Environment(tmp_path / "venv")
    venv.pip(
        "install", "--compile-bytecode", "--constraint", CHECKOUT / "requirements/runtime.txt", sdk_wheel
    )
    bot = subprocess.check_output(
        ["git", "show", f"{COMMIT}:examples/simple_bot.py"], cwd=CHECKOUT, text=True
    )

    assert sum(file.stat().st_size for file in venv.packages.rglob("*")) < 40e6
    assert "wins game" in venv.python("-c", bot, system.address)


def test_either_wheel_can_be_removed_and_the_other_goes_on(server_wheel, sdk_wheel, tmp_path):
    server_files, sdk_files = (set(zipfile.ZipFile(wheel).namelist()) for wheel in (server_wheel, sdk_wheel))
    assert server_files & sdk_files == set()
    venv = Environment(tmp_path / "venv").borrow_dependencies()
    sdks_copy = str(venv.packages / "hearts_client/__init__.py")

    venv.pip("install", "--no-deps", server_wheel, sdk_wheel)
    assert venv.python("-c", WHERE_THE_SDK_IS).strip() == sdks_copy

    venv.pip("uninstall", "hearts-client")
    assert venv.python("-c", WHERE_THE_SDK_IS).strip() != sdks_copy
    assert "jack" in venv.python("-m", "hearts_cli", "play", "--help")

    venv.pip("install", "--no-deps", sdk_wheel)
    venv.pip("uninstall", "hearts-backend")
    assert venv.python("-c", WHERE_THE_SDK_IS).strip() == sdks_copy


def test_the_server_installs_from_its_sources_without_node(tmp_path, monkeypatch):
    sources = tmp_path / "sources"
    for name in subprocess.check_output(["git", "ls-files"], cwd=CHECKOUT, text=True).splitlines():
        if (CHECKOUT / name).exists():
            (sources / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, sources / name)
    venv = Environment(tmp_path / "venv")

    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    venv.pip("install", "--no-deps", sources)

    bundle = "hearts_web/page/sdk.js"
    assert (venv.packages / bundle).read_bytes() == (CHECKOUT / "clients/web" / bundle).read_bytes()


def test_a_first_start_plays_a_game_before_hard_is_compiled(tmp_path, up, hearts):
    cache = tmp_path / "cache"
    (cache / "hearts").mkdir(parents=True)
    (cache / "hearts/programs").symlink_to(platformdirs.user_cache_path("hearts") / "programs")
    (tmp_path / "sitecustomize.py").write_text(NEVER_COMPILED)

    system = up(env={"XDG_CACHE_HOME": str(cache), "PYTHONPATH": str(tmp_path)}).ready()
    played = hearts("play", "--target-score", 1, "--auto", "easy", "--json", "--server", system.address)

    assert "Compiling the Hard bot" in system.output
    status = json.loads(hearts("status", "--data", system.data, "--json").stdout)
    assert [process["name"] for process in status["processes"] if not process["healthy"]] == []
    assert max(json.loads(played.stdout)["totals"]) > 0
