"""Faults that a test plants in a service's process, through `sitecustomize`.

Python ignores an error in `sitecustomize`, and an assignment to a renamed attribute succeeds. Either would
leave a test passing with no fault in place, so here both end the process.
"""

import ast
import textwrap
from pathlib import Path

NOT_APPLIED = 70
"""The exit status of a process whose fault could not be planted."""

_LOADER = f"""
import os, traceback
try:
    import planted_fault
except BaseException:
    traceback.print_exc()
    os._exit({NOT_APPLIED})
"""


def plant(folder: Path, source: str) -> dict[str, str]:
    """Gives the environment in which Python runs the source before anything else."""
    tree = _ReadBeforeReplacing().visit(ast.parse(textwrap.dedent(source)))
    (folder / "planted_fault.py").write_text(ast.unparse(tree))
    (folder / "sitecustomize.py").write_text(_LOADER)
    return {"PYTHONPATH": str(folder)}


class _ReadBeforeReplacing(ast.NodeTransformer):
    """Turns `a.b = c` into `a.b; a.b = c`, outside the functions that the fault defines."""

    def visit_Assign(self, assignment):
        parts = (part for target in assignment.targets for part in ast.walk(target))
        replaced = [part for part in parts if isinstance(part, ast.Attribute)]
        return [*map(ast.Expr, replaced), assignment]

    def visit_FunctionDef(self, function):
        return function

    def visit_AsyncFunctionDef(self, function):
        return function
