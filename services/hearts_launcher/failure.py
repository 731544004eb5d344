"""How the launcher gives up."""


class LaunchError(Exception):
    """The system cannot be run. The message tells its operator why, and holds no secret."""


def last_line(output: str) -> str:
    """A program that fails tends to say why last."""
    lines = output.strip().splitlines()
    return lines[-1].strip().rstrip(".") if lines else "it gave no reason"
