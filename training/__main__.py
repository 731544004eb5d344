from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import Progress

from hearts_engine.play.rules import STANDARD, Rules
from training.dealing import tables
from training.policy import learn_policy, untrained
from training.shapes import learn_shapes

LEARNING_RATE, JACK_LEARNING_RATE = 0.6, 0.3


def train(
    out: Annotated[Path, typer.Argument(help="The .npz file to write.")],
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1)],
    deals: Annotated[int, typer.Option(min=5000, help="Deals of self-play under the standard scoring.")],
) -> None:
    """Train Hard's weights from nothing."""
    jack_rules, jack_deals = Rules(jack_of_diamonds=True), deals // 10
    with Progress() as progress:
        on_step = partial(progress.advance, progress.add_task("Self-play", total=deals + jack_deals))
        policy = learn_policy(untrained(seed), STANDARD, seed, deals, LEARNING_RATE, on_step)
        jack_policy = learn_policy(policy, jack_rules, seed, jack_deals, JACK_LEARNING_RATE, on_step)
    shapes = learn_shapes(policy, tables(STANDARD), seed, deals // 2)
    np.savez_compressed(out, policy=policy, jack_policy=jack_policy, shapes=shapes.astype(np.float16))


typer.run(train)
