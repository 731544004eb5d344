from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import Progress

from training.policy import learn_policy
from training.shapes import learn_shapes

DEALS_FOR_SHAPES = 600_000


def train(
    out: Annotated[Path, typer.Argument(help="The .npz file to write.")],
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)],
    deals: Annotated[int, typer.Option(min=1000, help="Deals of self-play.")],
) -> None:
    """Train Hard's weights from nothing."""
    with Progress() as progress:
        bar = progress.add_task("Self-play", total=deals)
        policy = learn_policy(seed, deals, lambda played: progress.advance(bar, played))
    shapes = learn_shapes(policy, seed, min(deals, DEALS_FOR_SHAPES))
    np.savez_compressed(out, policy=policy, shapes=shapes.astype(np.float16))


typer.run(train)
