"""How a saved game fits the table that it is taken up on."""

from engine.core.board import Board
from engine.core.muster import mustered
from engine.table import Mat, Table
from engine.text import Length, Message, say

_SAME_MAT_MM = 5.0
"""The same mat, measured again."""


def misfits(board: Board, club: Table | None) -> tuple[Message, ...]:
    """Nothing is scaled or moved: the camera goes by the club's references, and the game keeps its edges."""
    if club is None:
        return (say("resume-no-table", mat=_size(board.table.mat)),) if board.table.references else ()
    game, said = board.table, []
    spare_mm = (club.mat.width_mm - game.mat.width_mm, club.mat.height_mm - game.mat.height_mm)
    if max(map(abs, spare_mm)) > _SAME_MAT_MM:
        said.append(say("resume-other-mat", theirs=_size(game.mat), ours=_size(club.mat)))
        places = {**board.poses, **board.told}
        if beyond := tuple(name for name, pose in places.items() if not club.mat.holds(pose.point)):
            said.append(say("resume-beyond", pieces=beyond))
    watched = {piece.name for piece in mustered(club, game.pieces, ()).pieces if piece.markers}
    if blind := tuple(piece.name for piece in game.pieces if piece.markers and piece.name not in watched):
        said.append(say("resume-markers-taken", pieces=blind))
    return tuple(said)


def _size(mat: Mat) -> Message:
    width, height = (Length(mm=round(side), unit="mm") for side in (mat.width_mm, mat.height_mm))
    return say("resume-size", width=width, height=height)
