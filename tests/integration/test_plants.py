import os
import subprocess
import sys

import pytest

from tests.integration.plants import NOT_APPLIED, plant


def run_with(fault, folder):
    program = "import string; print(string.digits)"
    environment = os.environ | plant(folder, fault)
    return subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True)


def test_a_fault_is_in_place_before_the_program_starts(tmp_path):
    assert run_with("import string; string.digits = 'none'", tmp_path).stdout == "none\n"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import renamed_module", "renamed_module"),
        ("import string; string.renamed = 1", "renamed"),
        ("import string\nif True:\n    string.digits, string.Template.renamed = 1, 2", "renamed"),
    ],
)
def test_a_fault_that_does_not_apply_ends_the_process(tmp_path, fault, cause):
    process = run_with(fault, tmp_path)

    assert (process.returncode, process.stdout) == (NOT_APPLIED, "")
    assert cause in process.stderr.splitlines()[-1]
