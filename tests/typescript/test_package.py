"""What a project gets when it installs the packed SDK."""

import tarfile

import pytest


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
