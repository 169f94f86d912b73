"""The words of the card that lies beside the box. `vision.printing` lays them out."""

from engine.core.registry import every_game
from engine.text import Message, say

Rows = tuple[tuple[Message, ...], ...]

CARD_TITLE = say("button-card-title")

PROMPT_ROWS: Rows = (
    (say("button-card-asks"), say("button-card-shows"), say("button-card-do")),
    (say("button-card-go-on"), say("button-card-go-on-ring"), say("button-card-go-on-do")),
    (say("button-card-side"), say("button-card-side-ring"), say("button-card-side-do")),
    (say("button-card-ship"), say("button-card-ship-ring"), say("button-card-ship-do")),
    (say("button-card-target"), say("button-card-target-ring"), say("button-card-target-do")),
    (say("button-card-number"), say("button-card-number-ring"), say("button-card-number-do")),
    (say("button-card-sure"), say("button-card-sure-ring"), say("button-card-sure-do")),
    (say("button-card-close"), say("button-card-close-ring"), say("button-card-close-do")),
    (say("button-card-table"), say("button-card-table-ring"), say("button-card-table-do")),
    (say("button-card-other"), say("button-card-other-ring"), say("button-card-other-do")),
)
BUTTON_ROWS: Rows = (
    (say("button-card-button"), say("button-card-does")),
    (say("button-name", button="next"), say("button-card-next")),
    (say("button-name", button="select"), say("button-card-select")),
    (say("button-name", button="undo"), say("button-card-undo")),
    (say("button-name", button="measure"), say("button-card-measure")),
    (say("button-card-two"), say("button-card-two-does")),
)
SIGN_ROWS: Rows = (
    (say("button-card-shows"), say("button-card-means")),
    (say("button-card-wind"), say("button-card-wind-means")),
    (say("button-card-phase"), say("button-card-phase-means")),
    (say("button-card-verdict"), say("button-card-verdict-means")),
    (say("button-card-shot"), say("button-card-shot-means")),
    (say("button-card-flash"), say("button-card-flash-means")),
    (say("button-card-cross"), say("button-card-cross-means")),
)


def card_tables() -> tuple[Rows, ...]:
    """The first row of each is its heading. Each game words its own row of the last."""
    games = ((game.title, game.on_the_buttons) for game in every_game() if game.on_the_buttons)
    heading = (say("button-card-game"), say("button-card-in-game"))
    return (BUTTON_ROWS, PROMPT_ROWS, SIGN_ROWS, (heading, *games))
