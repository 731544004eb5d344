"""What a project gets when it installs the SDK."""

import shutil
import tarfile

import pytest

from tests.npm import require_npm
from tests.typescript.project import NOT_SOURCE, SDK, Project


def test_the_package_has_javascript_and_declarations_but_no_sources(project):
    (packed,) = project.folder.glob("hearts-client-*.tgz")
    with tarfile.open(packed) as archive:
        names = {name.removeprefix("package/") for name in archive.getnames()}

    built = {name for name in names if name.startswith("dist/")}
    assert names - built == {"package.json", "README.md", "LICENSE"}
    modules = {name.removesuffix(".js").removesuffix(".d.ts") for name in built}
    assert "dist/index" in modules
    assert built == {module + ending for module in modules for ending in (".js", ".d.ts")}


@pytest.mark.parametrize(("module", "resolution"), [("nodenext", "nodenext"), ("preserve", "bundler")])
def test_a_strict_project_compiles_except_for_the_lines_that_must_not(project, module, resolution):
    checked = project.run("tsc", "--noEmit", "--module", module, "--moduleResolution", resolution)

    assert checked.returncode == 0, checked.stdout


def test_the_declarations_need_nothing_newer_than_es2020(project):
    old = ("--strict", "--target", "es2020", "--module", "esnext", "--moduleResolution", "bundler")

    checked = project.run(
        "tsc", "--ignoreConfig", "--noEmit", *old, "node_modules/hearts-client/dist/index.d.ts"
    )

    assert checked.returncode == 0, checked.stdout


def test_the_folder_of_a_fresh_checkout_can_be_installed_as_it_is(tmp_path):
    require_npm()
    sdk = shutil.copytree(SDK, tmp_path / "sdk", ignore=NOT_SOURCE)
    before = set(sdk.iterdir())
    app = Project(tmp_path / "app")
    app.folder.mkdir()
    (app.folder / "package.json").write_text('{"type": "module"}')

    installed = app.run("npm", "install", "--prefer-offline", "--no-audit", sdk)

    assert installed.returncode == 0, installed.stdout
    assert (
        app.run(
            "node", "--eval", 'import("hearts-client").then((sdk) => console.log(sdk.DECK.length))'
        ).stdout
        == "52\n"
    )
    assert {path.name for path in set(sdk.iterdir()) - before} == {"dist", "node_modules"}
