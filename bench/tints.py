"""How faint and how small a tinted marker may be: `python -m bench.tints`.

Each entry is the number of lone markers that a new tracker misses in its first frame, or puts over 1 mm out.
A contrast of 0 stands for black on white.
"""

import itertools

import click
import numpy as np

from engine.table.pose import Pose
from tests.support.scenes import SMALL_MAT, errors, fleet_table, small_rig
from tests.support.tinted import EVENINGS, PRINTERS, printed
from vision.printing.tints import Tint, mat_named
from vision.simulated import Paper, SimulatedTable
from vision.tracker import Tracker

_MATS = ("deep-blue", "grey-green", "sand")
_PLACES = [(x, y) for x in np.linspace(170, 630, 4) for y in (165, 280, 395)]


@click.command()
@click.option("--contrast", "contrasts", type=int, multiple=True, default=(40, 60, 70, 80, 0))
@click.option("--cell", "cells", type=float, multiple=True, default=(4.0, 5.0, 6.0), help="In pixels.")
@click.option(
    "--evening", "evenings", type=click.Choice(list(EVENINGS)), multiple=True, default=list(EVENINGS)
)
def main(contrasts: tuple[int, ...], cells: tuple[float, ...], evenings: tuple[str, ...]) -> None:
    rig, rng = small_rig(), np.random.default_rng(0)
    print(f"Missed of {len(_PLACES) * len(_MATS) * len(PRINTERS)}, at contrasts of {contrasts}")
    for evening, cell_px in itertools.product(evenings, cells):
        size_mm = 6 * cell_px * rig.height_mm / rig.model.focal_px
        table = fleet_table(rig, SMALL_MAT, ships=0, escorts=len(_PLACES), size_mm=size_mm)
        scene = SimulatedTable(table, rig=rig, conditions=EVENINGS[evening])
        missed = dict.fromkeys(contrasts, 0)
        for contrast, name, printer in itertools.product(contrasts, _MATS, PRINTERS.values()):
            mat = mat_named(name)
            assert mat
            scene.reprint(printed(Tint.for_mat(mat, contrast), printer) if contrast else Paper())
            for piece, (x, y) in zip(
                table.pieces, _PLACES + rng.uniform(-8, 8, (len(_PLACES), 2)), strict=True
            ):
                scene.move(piece.name, Pose(x_mm=x, y_mm=y, heading_deg=rng.uniform(0, 360)))
            found = errors(Tracker(table).observe(scene.render(), 0.0), scene.poses)
            missed[contrast] += len(_PLACES) - sum(off_mm < 1 for _, off_mm, _ in found)
        print(f"{evening:5} {cell_px:3} px a cell", *(f"{n:4}" for n in missed.values()), flush=True)


if __name__ == "__main__":
    main()
