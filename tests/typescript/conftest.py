from tests.e2e.conftest import system, up  # noqa: F401 (fixtures)
from tests.typescript.project import project  # noqa: F401 (a fixture)
