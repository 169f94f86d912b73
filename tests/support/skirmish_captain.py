"""The skirmish with a captain who always hoists bravo, and sails 100 mm ahead and two points to port."""

from engine.core.computer.acts import next_act
from engine.core.computer.captain import Answer, Captain, Course, Leg, Move
from engine.table.pose import Pose
from engine.text import verbatim
from tests.support.skirmish import SHIPS, Hoist, Sail, Skirmish


class Steady(Captain):
    def __init__(self):
        self.questions = []

    def decide(self, question):
        self.questions.append(question)
        if question.prompt.offers("hoist"):
            return Answer(Hoist(flag="bravo"), verbatim("Bravo is best."))
        if question.made:
            return Answer(Sail())
        piece = SHIPS[question.role]
        start = question.situation.accepted[piece]
        x_mm, y_mm = start.to_mat(100)
        end = Pose(x_mm=x_mm, y_mm=y_mm, heading_deg=(start.heading_deg - 22.5) % 360)
        return Move((Course(piece, end, (Leg(100, -22.5),)),), verbatim("To gain the wind."))

    def as_known_to(self, state, role):
        return state.but(flags={seat: flag if seat == role else "" for seat, flag in state.flags.items()})


def with_captain(captain=None):
    return type("Commanded", (Skirmish,), {"captain": captain or Steady()})()


def let_the_box_play(referee):
    """Until it waits for somebody."""
    while act := next_act(moment := referee.moment):
        assert referee.act(act, moment)
