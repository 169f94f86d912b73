import json
from pathlib import Path

import pytest
from PIL import Image
from pillow_heif import register_heif_opener

from vision.simulated.dice import RED, WHITE, Die, background, paint_dice

DICE = [Die(30, 20, 4, 20), Die(70, 35, 6, 50, body=RED, pip=WHITE), Die(40, 55, 2, 30, cocked=True)]


def photo(scale=2.2, dice=DICE):
    bare = background("wood", (round(100 * scale), round(75 * scale)), scale)
    return Image.fromarray(paint_dice(bare, dice, scale)[..., ::-1])


def assert_read(line, scale):
    dice = json.loads(line)["dice"]
    assert [die["sure"] and die["face"] for die in dice] == [4, 6, False]
    for seen, die in zip(dice, DICE, strict=True):
        assert (seen["x_px"] / scale, seen["y_px"] / scale) == pytest.approx((die.x_mm, die.y_mm), abs=2)


def test_photos_are_read_as_people_save_them(run):
    register_heif_opener()
    exif = Image.Exif()
    exif[0x0112] = 6
    photo().resize((2200, 1650), Image.Resampling.BICUBIC).rotate(90, expand=True).save(
        "on side.jpg", exif=exif
    )
    photo().save("phone.heic", quality=90)
    photo().convert("L").save("grey.png")
    status, said, _ = run("dice", "on side.jpg", "phone.heic", "grey.png", "--json")
    assert status == 0
    for line, scale in zip(said.splitlines(), (22, 2.2, 2.2), strict=True):
        assert_read(line, scale)


def test_it_answers_in_words(run):
    photo().save("roll.png")
    photo(dice=[]).save("bare.png")
    lines = run("dice", "roll.png", "bare.png")[1].splitlines()
    assert [line.partition(", at pixel")[0] for line in lines] == [
        *("roll.png: 3 dice", "  4", "  6", "  a cocked die"),
        "bare.png: no dice",
    ]
    assert "nessun dado" in run("dice", "bare.png", "--language", "it")[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("absent.jpg", "no such photo"), ("notes.jpg", "not a photo"), (".", "cannot be read")],
)
def test_a_bad_photo_is_named_and_loses_nothing_before_it(run, name, cause):
    photo().save("roll.png")
    Path("notes.jpg").write_text("six and four")
    status, said, complaint = run("dice", "roll.png", name, "--json")
    assert_read(said, 2.2)
    assert (status, complaint.count("\n")) == (2, 1)
    assert cause in complaint


def test_it_needs_a_photo(run):
    status, _, complaint = run("dice")
    assert status == 2
    assert "PHOTO" in complaint
