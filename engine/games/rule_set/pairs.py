"""What is measured between a firer and a target, each as a question that players can overrule."""

import math
from collections.abc import Callable
from functools import cached_property

import shapely

from engine.core.events import answer_text
from engine.core.situation import Situation
from engine.display.shapes import Shape
from engine.games.rule_set.documents.firing import Arc
from engine.games.rule_set.documents.vocabulary import SIGHTS
from engine.games.rule_set.doubts import Answer, Question, either, how_far
from engine.games.rule_set.rulebook import Model, Mount
from engine.games.rule_set.state import State
from engine.measuring import Scene, doubt
from engine.measuring.zones import Holding, Range, Sighted
from engine.text import Message, say
from engine.text.message import Argument


def model_of(state: State, situation: Situation, name: str) -> Model:
    piece = situation.table.piece(name)
    assert piece
    return Model(piece.base, state.class_of(name).bridge_mm, state.rules.unit_mm)


class Pair:
    def __init__(self, state: State, situation: Situation, firer: str, target: str) -> None:
        self.state, self.situation, self.firer, self.target = state, situation, firer, target
        self.model, self._theirs = model_of(state, situation, firer), model_of(state, situation, target)
        self._settled = situation.settled(firer, target)
        self._questions: dict[str, Question] = {}
        self._ranges: dict[str, Range] = {}

    def as_ruled(self, question: Question) -> Question:
        """With the players' last word on it, if they have spoken since either ship moved."""
        aliases = {"sight": "sight", "range_mm": _BETWEEN_BASES}
        for one in reversed(self._settled):
            if (one.question or aliases.get(one.field)) == question.key and one.value is not None:
                return question.ruled(one.value)
        return question

    def in_arc(self, arcs: tuple[Arc, ...], holding: Holding) -> Question:
        names = tuple(arc.name for arc in arcs)

        def made(key: str) -> Question:
            answers = self._sighted.holds(self.model.zone(arcs), holding) if arcs else (True,)
            about: dict[str, Argument] = {"target": self.target, "arcs": names, "holding": holding}
            title = say("rules-arc-title", **about)
            return either(key, title, answers, say("rules-in-arc", **about), say("rules-out-of-arc", **about))

        return self._once(f"arc {holding} {'/'.join(names)}", made)

    def aspect(self, arc: Arc) -> Question:
        """Whether the firer's centre lies in one of the target's arcs."""

        def made(key: str) -> Question:
            seen = self._sighted
            back = Sighted(seen.target_base, seen.target_pose, seen.base, seen.pose)
            about = {"piece": self.firer, "target": self.target, "arc": arc.name}
            labels = (say("rules-in-aspect", **about), say("rules-out-of-aspect", **about))
            answers = back.holds(self._theirs.zone((arc,)), "centre")
            return either(key, say("rules-aspect-title", arc=arc.name), answers, *labels)

        return self._once(f"aspect {arc.name}", made)

    def span(self, mount: Mount) -> Range:
        key, end = _range_key(mount), mount.weapon.range_to
        if key not in self._ranges:
            point = self._theirs.point(end) if end in ("centre", "bridge") else None
            within = self.model.zone(mount.arcs) if end == "part_in_arc" else None
            self._ranges[key] = self._sighted.range(self.model.start(mount), point, within)
        return self._ranges[key]

    def range(self, mount: Mount, limits_mm: list[float]) -> Question:
        span, limits = self.span(mount), (*limits_mm, *self.state.book.limits_mm("range"))
        title = say("rules-fact", fact="range")
        return how_far(_range_key(mount), title, span.mm, (span.least_mm, span.most_mm), limits)

    def spotter(self) -> Question:
        """From the target to the nearest of the firer's friends."""

        def made(key: str) -> Question:
            scene, friends = self.situation.scene, self.state.afloat(self.state.side_of(self.firer))
            gaps = [
                (scene.gap_mm(name, self.target), doubt.WIDER * scene.uncertainty_mm(name, self.target))
                for name in friends
                if name != self.firer
            ]
            mm, least, most = (min((g + way * by for g, by in gaps), default=math.inf) for way in (0, -1, 1))
            title = say("rules-spotter-title", target=self.target)
            return how_far(key, title, mm, (least, most), self.state.book.limits_mm("spotter"))

        return self._once("spotter", made)

    def sight(self) -> Question:
        def made(key: str) -> Question:
            by = self.state.rules.fire.sight
            answers = self._scene.sights(self.firer, self.target) if by == "hulls" else self._along_line
            labels: dict[Answer, Message] = {sight: answer_text("sight", sight) for sight in SIGHTS}
            return Question(key, say("table-field", field="sight"), answers, labels)

        return self._once("sight", made)

    def sight_lines(self) -> tuple[Shape, ...]:
        by = self.state.rules.fire.sight
        if by == "ignored" or self.as_ruled(self.sight()).answers[0] != self.sight().answers[0]:
            return ()
        if by == "centres":
            ends = (self._sighted.pose.point, self._sighted.target_pose.point)
            return (
                Shape(
                    kind="line", role="sight" if self._along_line[0] == "clear" else "blocked", points=ends
                ),
            )
        lines = self._scene.deciding_lines(self.firer, self.target)
        return tuple(line for line in lines if line.role in ("sight", "blocked"))

    def _once(self, key: str, made: Callable[[str], Question]) -> Question:
        if key not in self._questions:
            self._questions[key] = made(key)
        return self._questions[key]

    @cached_property
    def _sighted(self) -> Sighted:
        poses = self.situation.poses
        return Sighted(self.model.base, poses[self.firer], self._theirs.base, poses[self.target])

    @cached_property
    def _scene(self) -> Scene:
        """With only what can get in the way."""
        scene, ends = self.situation.scene, (self.firer, self.target)
        if self.state.rules.fire.ships_mask:
            return scene
        poses = {
            name: pose for name, pose in scene.poses.items() if name in ends or name not in self.state.ships
        }
        return Scene(scene.table, poses, scene.rules)

    @cached_property
    def _along_line(self) -> tuple[str, ...]:
        if self.state.rules.fire.sight == "ignored":
            return ("clear",)
        scene, ends = self._scene, (self.firer, self.target)
        line = shapely.LineString([scene.poses[name].point for name in ends])
        crossings = []
        for name in (name for name in scene.names if name not in ends):
            hull = scene.hull(name)
            margin = doubt.WIDER * max(scene.uncertainty_mm(name, end) for end in ends)
            if (gap := hull.distance(line)) <= margin:
                crossings.append((gap == 0, hull.buffer(-margin).intersects(line), True))
        readings = map(any, zip((False, False, False), *crossings, strict=True))
        return tuple(dict.fromkeys("blocked" if crossed else "clear" for crossed in readings))


_BETWEEN_BASES = "range base base"


def _range_key(mount: Mount) -> str:
    start, end = mount.weapon.range_from, mount.weapon.range_to
    arcs = [arc.name for arc in mount.arcs if start == "arc" or end == "part_in_arc"]
    return " ".join(("range", start, end, *arcs))
