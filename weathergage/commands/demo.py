"""`weathergage demo`."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import click

from weathergage.commands import options


@click.command("demo")
@click.option("--game", "game_name", metavar="NAME", help="dreadfleet, unless another is named.")
@click.option("--seed", type=int, help="Makes the box's dice repeatable.")
@options.host
@options.port
@click.option("--data", type=options.FOLDER, help="Keep the game here, and resume the one that is there.")
@click.option("--speak", is_flag=True, help="Speak the calls through this computer's speaker.")
@click.option(
    "--computer", "sides", metavar="SIDE", multiple=True, help="The box plays this side. May be repeated."
)
def command(
    game_name: str | None,
    seed: int | None,
    host: str,
    port: int,
    data: Path | None,
    speak: bool,
    sides: tuple[str, ...],
) -> None:
    """Play a sample game on a simulated table, with no hardware."""
    from device.demo.sample_box import demo_station, open_demo
    from engine.core.registry import pick_game
    from weathergage.running import run_box
    from web.server import listen

    game = pick_game(game_name, data) if game_name else None
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        data = data or Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="weathergage-")))
        run_box(
            demo_station(data, aloud=speak), listener, lambda station: open_demo(station, game, seed, sides)
        )
