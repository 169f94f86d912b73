"""Why a course was chosen, in one line: by what it gains over the others."""

import numpy as np

from engine.games.rule_set.captain.guns import Guns
from engine.games.rule_set.captain.hazards import FOUL
from engine.games.rule_set.captain.ways import ways_of
from engine.games.rule_set.captain.weighing import Weighing
from engine.games.rule_set.state import Activation
from engine.text import Message, say

_WORTH_SAYING = 0.01


def reason_for(weighing: Weighing, row: int) -> Message:
    if weighing.state.ships[weighing.piece].plot and not weighing.shots[:, row].any():
        return say("rules-aim-plotted")
    if weighing.risks[row] >= FOUL and not weighing.shots[:, row].any():
        return say("rules-aim-hemmed-in")
    if not weighing.foes:
        return say("rules-aim-room")
    if weighing.shots[:, row].max() > _WORTH_SAYING:
        return _for_a_shot(weighing, row)
    spared = weighing.threats.mean(axis=1) - weighing.threats[:, row]
    room = float(np.mean(weighing.cramp + weighing.risks) - weighing.cramp[row] - weighing.risks[row])
    if weighing.cramp.mean() > FOUL / 10 and room > spared.max():
        return say("rules-aim-room")
    if spared.max() > _WORTH_SAYING:
        return say("rules-aim-evade", target=weighing.foes[int(spared.argmax())].name)
    quarry, end = weighing.foes[0].name, weighing.ends.poses.pose(row)
    active = Activation(piece=weighing.piece, start=end)
    onward = ways_of(weighing.state, weighing.situation, active, 1).limits.allowance
    if onward.most_mm > weighing.ways.limits.allowance.most_mm:
        return say("rules-aim-wind", target=quarry)
    there = weighing.situation.accepted[quarry].point
    forward, starboard = end.offset_to(there)
    return say("rules-aim-close" if forward > abs(starboard) else "rules-aim-come-round", target=quarry)


def _for_a_shot(weighing: Weighing, row: int) -> Message:
    ways = weighing.ways_to_fire(row)
    station = ways.ends.take([row])
    worths = weighing.worths_at(station, weighing.guns)
    best = int(np.argmax(worths))
    foe = weighing.foes[best]
    if foe.moves_first:
        return say("rules-aim-head-off", target=foe.name)
    from_nowhere = Guns(weighing.state, weighing.situation, {"aspect": ()})
    if worths[best] > weighing.worths_at(station, from_nowhere)[best] + 1e-9:
        forward, starboard = foe.now.poses.pose(0).offset_to(station.poses.pose(0).point)
        if abs(forward) > abs(starboard):
            return say("rules-aim-bow" if forward > 0 else "rules-aim-stern", target=foe.name)
    if ways is not weighing.ways:
        return say("rules-aim-in-passing", target=foe.name)
    threats = weighing.threats[best]
    is_safe = threats[row] < 1e-9 < threats.mean()
    return say("rules-aim-unanswered" if is_safe else "rules-aim-bear", target=foe.name)
