"""How often tall sails and neighbours hide each layout from each camera, and how true its heading is.

python -m bench.layouts [FRAMES]

Hiding is worked out by geometry. Renders then check that, and give the heading.
"""

import itertools
import math
import sys

import cv2
import numpy as np

from engine.table import CameraMount, Footprint, Piece, Table
from engine.table.pose import turn_deg
from engine.table.references import standard_references
from tests.support.scenes import FULL_MAT
from vision.camera_models import CAMERA_MODELS
from vision.layout_advice import offers, recommended
from vision.layouts import LAYOUTS
from vision.simulated import Rig, SimulatedTable
from vision.simulated.hiding import Cover, placements
from vision.tracker import Tracker

BASES = {
    "130 mm flagship": Footprint(shape="ellipse", length_mm=130, width_mm=65),
    "100 mm ship": Footprint(shape="ellipse", length_mm=100, width_mm=50),
    "60 mm ship": Footprint(shape="rectangle", length_mm=60, width_mm=20),
    "25 mm cog": Footprint(shape="ellipse", length_mm=25, width_mm=12),
}
GROUPS = 12


def table_under(rig, mat=FULL_MAT):
    camera = CameraMount(height_mm=round(rig.height_mm))
    return Table(mat=mat, references=standard_references(mat), camera=camera, reference_tolerance_mm=0.1)


def rendered(rig, bare, models, *, melee, seed):
    """For each model in one frame: whether geometry hides it, and its heading's error if it is seen."""
    chosen, pieces, poses, ids = [], [], {}, itertools.count(10)
    taken = [((one.x_mm, one.y_mm), 60) for one in bare.references]
    for n, model in zip(range(GROUPS), itertools.cycle(models)):
        reach = (1.3 if melee else 0.7) * model.base.extent_mm[0] + 40
        for group in placements(model, bare.mat, 40, melee=melee, seed=100 * seed + n):
            if all(math.dist(group[0].point, point) > reach + other for point, other in taken):
                taken.append((group[0].point, reach))
                chosen.append((f"{n}.0", model, group))
                for k, pose in enumerate(group):
                    markers = () if k else tuple(marker.but(id=next(ids)) for marker in model.markers)
                    pieces.append(model.but(name=f"{n}.{k}", markers=markers))
                    poses[f"{n}.{k}"] = pose
                break
    table = bare.but(pieces=tuple(pieces))
    scene = SimulatedTable(table, poses, rig=rig, seed=seed)
    scene.tall_sails = True
    sightings = Tracker(table).observe(scene.render(), 0).sightings
    for name, model, group in chosen:
        hidden = Cover(model, [group], (rig.x_mm, rig.y_mm, rig.height_mm)).hides_all(model.markers)[0]
        seen = sightings[name].pose if name in sightings and sightings[name].seen else None
        yield bool(hidden), seen and abs(turn_deg(seen.heading_deg, group[0].heading_deg))


def main(frames=1):
    cv2.setNumThreads(1)
    outcomes = []
    for model in CAMERA_MODELS.values():
        rig = Rig.over(FULL_MAT, model)
        table = table_under(rig)
        fleet = {name: offers(Piece(name=name, base=base), table, model) for name, base in BASES.items()}
        print(f"{model.name}, {rig.height_mm:.0f} mm up. Hidden alone / in a melee, and the markers' size")
        for name, one in fleet.items():
            cells = (
                f"{layout} {o.hidden.alone:.0%} / {o.hidden.melee:.0%} {o.markers[0].size_mm:.0f} mm"
                for layout, o in one.items()
                if o.layout == layout
            )
            print(f"  {name}: {'; '.join(cells)}. Recommended: {recommended([one])}")
        for layout in LAYOUTS:
            models = [
                Piece(name=name, base=BASES[name], markers=one[layout].markers)
                for name, one in fleet.items()
                if one[layout].layout == layout
            ]
            cells = []
            for melee in (False, True) if models else ():
                found = [
                    one for n in range(frames) for one in rendered(rig, table, models, melee=melee, seed=n)
                ]
                errors = [error for _, error in found if error is not None]
                outcomes += found
                cells.append(f"{np.median(errors):.2f} (worst {max(errors):.2f}, {len(errors)} seen)")
            print(f"  heading error in degrees, {layout}: {' / '.join(cells) or 'does not fit'}", flush=True)
    for hidden in (False, True):
        seen = [error is not None for said, error in outcomes if said == hidden]
        print(f"Of {len(seen)} that geometry {'hides' if hidden else 'shows'}, the tracker saw {sum(seen)}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
