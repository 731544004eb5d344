"""The names that release 2 made public, beyond those of release 1.

`python -m tests.release.test_public_names_2 NUMBER` writes the two lists of a release's new names.
"""

import builtins
import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import hearts_client
from tests.release.test_public_names import public_names
from tests.typescript.project import SDK, project  # noqa: F401 (a fixture)

HERE = Path(__file__).parent
_BODY = re.compile(
    r"(?ms)^(?:export )?(?:declare )?(?:abstract )?(?:class|interface) (\w+)([^{]*)\{$(.*?)^\}"
)
_MEMBER = re.compile(r"(?m)^    (?:readonly |get )?(?!constructor)([a-z]\w*)\??[(<:]")


def released(pattern):
    return {line for file in HERE.glob(pattern) for line in file.read_text().splitlines()}


def python_and_command():
    """Without the base classes that a user cannot name."""
    known = {*hearts_client.__all__, *vars(builtins)}
    return {name for name in public_names() if " is " not in name or name.split()[-1] in known}


def typescript(declarations):
    """`value NAME`, `type NAME` and `NAME.member`. `buf breaking` looks after the API's own messages."""
    sources = [file.read_text() for file in declarations.rglob("*.d.ts") if "generated" not in file.parts]
    bodies = {name: (heading, body) for source in sources for name, heading, body in _BODY.findall(source)}

    def members(name):
        heading, body = bodies.get(name, ("", ""))
        bases = re.findall(r"(?:extends|,) (\w+)", heading)
        return [*_MEMBER.findall(body), *(member for base in bases for member in members(base))]

    for kind, name in _exports(declarations / "index.d.ts"):
        yield f"{kind} {name}"
        yield from (f"{name}.{member}" for member in members(name))


def _exports(file):
    source = file.read_text()
    for module in re.findall(r'export \* from "\./(?!generated)(.*)\.[jt]s"', source):
        yield from _exports(file.parent / f"{module}.d.ts")
    for keyword, name in re.findall(r"(?m)^export (?:declare )?(\w+) (\w+)", source):
        yield "type" if keyword in ("type", "interface") else "value", name
    for only_types, names in re.findall(r"export (type )?\{(.*?)\}", source):
        for is_type, name in re.findall(r"(type )?(?:\w+ as )?(\w+)", names):
            yield "type" if only_types or is_type else "value", name


def program_that_uses(names):
    for number, name in enumerate(sorted(names)):
        match name.replace(".", " . ").split():
            case ["value", value]:
                yield f"void sdk.{value};"
            case ["type", kind]:
                yield f'import type {{ {kind} }} from "hearts-client";'
            case [kind, ".", member]:
                yield f'type Member{number} = sdk.{kind}["{member}"];'


def test_the_python_sdk_the_command_and_the_settings_have_every_released_name():
    assert sorted(released("public-*.txt") - python_and_command()) == []


def test_the_typescript_package_has_every_released_name(project, tmp_path):  # noqa: F811
    lines = ['import * as sdk from "hearts-client";', *program_that_uses(released("typescript-*.txt"))]
    (tmp_path / "names.mts").write_text("\n".join(lines))
    (tmp_path / "node_modules").symlink_to(project.folder / "node_modules")
    options = {"module": "nodenext", "strict": True, "noEmit": True, "skipLibCheck": True, "types": []}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options, "files": ["names.mts"]}))

    checked = project.run("tsc", "--project", tmp_path)

    assert "void sdk.Client;" in lines
    assert checked.returncode == 0, checked.stdout


def main(number):
    with TemporaryDirectory() as built:
        compiler = SDK / "node_modules/.bin/tsc"
        subprocess.run([compiler, "--project", SDK, "--emitDeclarationOnly", "--outDir", built], check=True)
        today = {"public": python_and_command(), "typescript": set(typescript(Path(built)))}
    for stem, names in today.items():
        (file := HERE / f"{stem}-{number}.txt").unlink(missing_ok=True)
        file.write_text("".join(f"{name}\n" for name in sorted(names - released(f"{stem}*.txt"))))


if __name__ == "__main__":
    main(sys.argv[1])
