"""`weathergage dice`: the dice in photos."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.text import LANGUAGES, Language, Wording, say

if TYPE_CHECKING:
    from vision.dice import SeenDie


@click.command("dice")
@click.argument(
    "photos", metavar="PHOTO...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each photo.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def command(photos: tuple[Path, ...], as_json: bool, language: Language) -> None:
    """Find and read the dice in photos taken from above."""
    import numpy as np

    from vision.dice import read_dice
    from vision.photos import read_photo

    # Each photo is printed as soon as it is read, so a bad one loses nothing that came before it.
    for photo in photos:
        dice = read_dice(np.ascontiguousarray(read_photo(photo, colour=True)[..., ::-1]))  # to BGR
        click.echo(_json(dice) if as_json else _text(click.format_filename(photo), dice, Wording(language)))


def _json(dice: Sequence["SeenDie"]) -> str:
    listed = [
        {"face": die.face, "x_px": round(die.x_px, 1), "y_px": round(die.y_px, 1), "sure": die.sure}
        for die in dice
    ]
    return json.dumps({"dice": listed})


def _text(name: str, dice: Sequence["SeenDie"], wording: Wording) -> str:
    lines = [say("faces-photo", source=name, count=len(dice))]
    lines += [
        say("faces-die", face=die.face, doubt=die.doubt or "none", x=f"{die.x_px:.0f}", y=f"{die.y_px:.0f}")
        for die in dice
    ]
    return "\n  ".join(map(wording, lines))
