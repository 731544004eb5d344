"""Runs each *.test.ts file on Node.js, against the shared system."""

import pytest

from tests.typescript.project import HERE, settings_of

FILES = sorted(path.relative_to(HERE).as_posix() for path in HERE.rglob("*.test.ts"))


@pytest.mark.parametrize("name", FILES)
def test_on_node(name, project, system):
    project.run_tests(name, settings_of(system))
