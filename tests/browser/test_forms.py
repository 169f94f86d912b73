"""Each kind of blank, in a game that asks for whatever a test gives it."""

from typing import Any, Literal

import pytest
from playwright.sync_api import expect

from engine.core.commands import Command
from engine.core.prompts import (
    Choice,
    DiceInput,
    Form,
    LengthInput,
    NumberInput,
    Option,
    PickInput,
    PoseInput,
    Prompt,
    TextInput,
)
from engine.core.view import Card, Stat
from engine.table.pose import Pose
from engine.text import verbatim
from tests.support.playing import press, tap
from tests.support.skirmish import POSES, Hoisted, Skirmish
from tests.support.waiting import eventually

LABEL = verbatim("Blank")
CARDS = PickInput(
    key="b", label=LABEL, options=tuple(Option(value=n, label=verbatim(f"Card {n}")) for n in range(3))
)


class Fill(Command):
    any_time = True
    type: Literal["fill"] = "fill"
    a: Any = None
    b: Any = None


class Asking(Skirmish):
    commands = (Fill,)

    def __init__(self, *inputs, choices=()):
        forms = (Form(label=verbatim("Fill in"), command={"type": "fill"}, inputs=inputs),) if inputs else ()
        self.prompt = Prompt(key="ask", seat="red", text=LABEL, forms=forms, choices=choices)
        self.answers = []

    def prompts(self, state, situation):
        return (self.prompt,)

    def decide(self, draft, command):
        self.answers.append((command.a, command.b))
        draft.emit(Hoisted(seat="red", flag="alfa"))

    def view(self, state, situation, viewer):
        hull = Stat(label=verbatim("Hull"), value=4, most=4, lower=Fill(a=3))
        return super().view(state, situation, viewer).but(cards={"Petrel": Card(title=LABEL, stats=(hull,))})


@pytest.mark.parametrize(
    ("inputs", "taps", "answer"),
    [
        ([DiceInput(key="a", label=LABEL, count=2)], ["6", "2"], ([6, 2], None)),
        (
            [DiceInput(key="a", label=LABEL, count=2)],
            ["6", "Take back the last die", "1", "1"],
            ([1, 1], None),
        ),
        ([NumberInput(key="a", label=LABEL, least=0, most=8), CARDS], ["0", "Card 0"], (0, 0)),
        (
            [NumberInput(key="a", label=LABEL, least=-5, most=90, now=40)],
            ["Raise: Blank", "Confirm"],
            (41, None),
        ),
    ],
)
def test_dice_numbers_and_cards_need_no_keyboard(table_with, inputs, taps, answer):
    game = Asking(*inputs)
    page = table_with(game).join()
    for label in taps:
        assert game.answers == []
        press(page, label)
    assert eventually(lambda: game.answers) == [answer]


@pytest.mark.parametrize(
    ("language", "units", "refusal", "mm"),
    [
        ("en", "paces", "Blank: enter a number from 0 to 3,937 paces.", 83.82),
        ("it", "cm", "Blank: inserisci un numero da 0 a 10.000 centimetri.", 33),
    ],
)
def test_a_bad_length_is_refused_by_its_label_in_the_readers_units(table_with, language, units, refusal, mm):
    game = Asking(LengthInput(key="a", label=LABEL))
    page = table_with(game).join(language=language)
    page.goto(f"/?units={units}")
    field = page.get_by_label("Blank")
    for typed in ("99999", "abc", "-3", "1,2,3", ""):
        field.fill(typed)
        field.press("Enter")
        expect(page.locator("form [role=alert]")).to_have_text(refusal)
        expect(field).to_have_value(typed)
    field.fill(" 3,3 ")
    expect(page.locator("form [role=alert]")).to_have_count(0)
    field.press("Enter")
    assert eventually(lambda: game.answers) == [(mm, None)]


def test_an_unfinished_form_says_what_it_lacks_and_cuts_no_text_short(table_with):
    game = Asking(TextInput(key="a", label=verbatim("Words"), longest=5), CARDS)
    page = table_with(game).join()
    refusals, field = page.locator("form [role=alert]"), page.get_by_label("Words")
    press(page, "Confirm")
    expect(refusals).to_have_text(["Words: write something.", "Blank: choose one."])
    press(page, "Card 1")
    field.press_sequentially("Too long")
    press(page, "Confirm")
    expect(refusals).to_have_text(["Words: at most 5 characters, and this has 8."])
    expect(field).to_have_value("Too long")
    assert game.answers == []


def test_half_entered_dice_outlast_an_update(table_with):
    game = Asking(DiceInput(key="a", label=LABEL, count=2))
    table = table_with(game)
    page = table.join()
    press(page, "4")
    table.move("Wraith", 550, 200, 0)
    expect(page.locator(".notices")).to_be_visible()
    expect(page.get_by_role("button", name="4", exact=True)).to_be_focused()
    press(page, "5")
    assert eventually(lambda: game.answers) == [([4, 5], None)]


def test_a_pose_is_asked_for_on_the_chart(table_with):
    game = Asking(PoseInput(key="a", label=LABEL, piece="Petrel"), CARDS)
    page = table_with(game).join()
    press(page, "Card 2")
    press(page, "Set the place on the chart")
    press(page, "Turn anticlockwise")
    press(page, "It stands here")
    [(pose, card)] = eventually(lambda: game.answers)
    assert (pose, card) == (pytest.approx({"x_mm": 250, "y_mm": 300, "heading_deg": 345}, abs=1), 2)


def test_a_choice_on_the_chart_is_a_place_and_then_a_heading_even_off_the_mat(table_with):
    choices = tuple(
        Choice(
            label=verbatim(f"{x} by {deg}"),
            command=Fill(a=x, b=deg),
            at=Pose(x_mm=x, y_mm=-400, heading_deg=deg),
        )
        for x in range(900, 1200, 50)
        for deg in range(0, 360, 60)
    )
    game = Asking(choices=choices)
    page = table_with(game).join()
    expect(page.locator(".spot")).to_have_count(6)
    tap(page, (1010, -390))
    expect(page.locator(".heading")).to_have_count(6)
    press(page, "Next place")
    page.get_by_role("button", name="1050 by 120").click()
    assert eventually(lambda: game.answers) == [(1050, 120)]


def test_a_value_on_a_card_is_adjusted_in_two_taps(table_with):
    game = Asking(CARDS)
    page = table_with(game).join()
    tap(page, POSES["Petrel"].point)
    page.click("button.stat")
    expect(page.get_by_role("button", name="Raise: Hull")).to_be_disabled()
    press(page, "Lower: Hull")
    assert eventually(lambda: game.answers) == [(3, None)]
