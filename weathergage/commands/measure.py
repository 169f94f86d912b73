"""`weathergage measure`: rulings from photos, or from given poses."""

import json
from collections.abc import Iterator
from dataclasses import replace
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.refusals.errors import BadInput
from engine.text import LANGUAGES, Language, Units, Wording, say

if TYPE_CHECKING:
    from engine.display.shapes import Shape
    from engine.games.rule_set.documents.rule_set import RuleSet
    from engine.report import Report
    from engine.table import Table

_FILE = click.Path(path_type=Path, readable=False)


@click.command("measure")
@click.argument("photos", metavar="[PHOTO]...", nargs=-1, type=_FILE)
@click.option("--table", "table_file", required=True, type=_FILE, help="The table file.")
@click.option("--calibration", type=_FILE, help="A survey saved by `weathergage calibrate`.")
@click.option("--poses", type=_FILE, help="Rule on the poses in this JSON Lines file, not on photos.")
@click.option(
    "--rules", metavar="FILE", help="Rule on each shot by this rule set, or by the sample of that name."
)
@click.option("--poses-only", is_flag=True, help="Find the pieces and make no rulings.")
@click.option("--from", "firer", metavar="PIECE", help="Give only this piece's rulings.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each photo or layout.")
@click.option("--draw", type=_FILE, help="Save the last photo with the rulings drawn on it (.jpg or .png).")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
@click.option("--units", type=click.Choice(["paces", "cm"]), default="paces", show_default=True)
def command(
    photos: tuple[Path, ...],
    table_file: Path,
    calibration: Path | None,
    poses: Path | None,
    rules: str | None,
    poses_only: bool,
    firer: str | None,
    as_json: bool,
    draw: Path | None,
    language: Language,
    units: Units,
) -> None:
    """Find the pieces in photos and rule on each opposing pair.

    Several photos are frames from one camera, in order.
    """
    from engine.files.documents import read_document
    from engine.report import make_report, piece_named, read_pose_lines, report_text
    from engine.table import Table

    if bool(photos) == bool(poses):
        raise BadInput(say("measure-what"))
    if poses and (draw or calibration):
        raise BadInput(say("measure-needs-photo", option="--draw" if draw else "--calibration"))
    table, wording = read_document(table_file, Table), Wording(language, units)
    firer = None if firer is None else piece_named(firer, table, "--from")
    rule_set = None if rules is None or poses_only else _rule_set(rules)

    reports: Iterator[tuple[str, Report]]
    if poses:
        reports = (
            (
                wording(say("measure-layout", number=number)),
                make_report(table, layout, rulings=not poses_only),
            )
            for number, layout in enumerate(read_pose_lines(poses, table), 1)
        )
    else:
        reports = _from_photos(photos, table, calibration, not poses_only, draw, firer, wording, rule_set)

    # Each report is printed as soon as it is made, so a bad photo loses nothing that came before it.
    for number, (title, report) in enumerate(reports):
        shown = replace(report, pairs=tuple(pair for pair in report.pairs if firer in (None, pair.firer)))
        data, text = shown.as_json(wording) if as_json else {}, "" if as_json else report_text(shown, wording)
        if rule_set:
            data["shots"], text = _shots(rule_set, report, firer, wording)
        click.echo(json.dumps(data) if as_json else "\n" * (number > 0) + f"{title}\n\n{text}")


def _rule_set(named: str) -> "RuleSet":
    from engine.core.registry import library_of
    from engine.files.documents import read_document
    from engine.games.rule_set.documents.rule_set import RuleSet
    from engine.games.rule_set.game import GAME

    samples = library_of(GAME)
    is_sample = not Path(named).exists() and named in samples.names("rules")
    return read_document(samples.path("rules", named) if is_sample else Path(named), RuleSet)


def _shots(
    rules: "RuleSet", report: "Report", firer: str | None, wording: Wording
) -> tuple[list[object], str]:
    """For programs, and for people. The box's own bands and arcs would only confuse the second."""
    from engine.games.rule_set.trial import aims_in, shot_as_json, shots_text
    from engine.report import report_text

    aims, in_own_unit = list(aims_in(rules, report.scene, firer)), wording.in_units(rules.unit)
    parts = (report_text(replace(report, pairs=()), wording), shots_text(aims, in_own_unit))
    return [shot_as_json(aim, in_own_unit) for aim in aims], "\n\n".join(filter(None, parts))


def _shot_shapes(rules: "RuleSet", report: "Report", firer: str | None) -> list["Shape"]:
    from engine.games.rule_set.trial import shot_shapes
    from engine.report.drawing import base_shapes

    return [*base_shapes(report.scene), *shot_shapes(rules, report.scene, firer)]


def _from_photos(
    photos: tuple[Path, ...],
    table: "Table",
    calibration: Path | None,
    rulings: bool,
    draw: Path | None,
    firer: str | None,
    wording: Wording,
    rules: "RuleSet | None",
) -> Iterator[tuple[str, "Report"]]:
    from engine.files.json_files import read_json
    from vision.calibration import Calibration
    from vision.photo_report import PhotoReporter
    from vision.photos import encoder_for, read_photo

    encode = encoder_for(draw) if draw else None
    if draw and realpath(draw) in map(realpath, photos):
        raise BadInput(say("measure-would-overwrite", source=click.format_filename(draw)))
    reporter = PhotoReporter(table, read_json(calibration, Calibration) if calibration else None)
    for photo in photos:
        name = click.format_filename(photo)
        report, camera = reporter.measure(read_photo(photo), name, rulings=rulings)
        yield name, report

    if draw and encode:
        from engine.files.atomic import write_atomically
        from engine.report import report_shapes
        from vision.annotate import on_photo

        shapes = report_shapes(report, firer) if rules is None else _shot_shapes(rules, report, firer)
        colour = read_photo(photos[-1], colour=True)
        write_atomically(
            draw, encode(on_photo(colour, camera, shapes, wording.in_units(rules.unit if rules else None)))
        )
