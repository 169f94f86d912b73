"""Random games of every kind between seated players who overrule, tape, undo and switch games."""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from engine.core.close_calls import tape_form
from engine.core.commands import AnswerUndo, AskUndo, Undo
from engine.core.history import replayed
from engine.core.referee import Referee
from engine.core.registry import find_game, library_of
from engine.core.seats import TABLE, Viewer
from engine.refusals.errors import NotAllowed, Stale
from tests.support import boarding, dreadfleet, river_race, rule_sets, sea_battle
from tests.support.playout import (
    MOST_STEPS,
    check_the_record,
    check_the_way_back,
    move_as_the_demo_does,
    random_value,
    show,
    tidy,
)


class Kind(NamedTuple):
    begin: Callable
    """From a seed: a referee, and a way to answer its prompts."""
    hand: Callable
    check: Callable


def _battles(support, answer, hand):
    return Kind(lambda seed: (support.random_battle(seed), answer), hand, support.check_battle)


KINDS = {
    "dreadfleet": _battles(dreadfleet, dreadfleet.meddling_answer, dreadfleet.unsteady_hand),
    "signal-close-action": _battles(sea_battle, sea_battle.any_answer, sea_battle.rough_hand),
    "boarding-action": _battles(boarding, boarding.any_answer, boarding.careless_hand),
    "mississippi-queen": Kind(river_race.random_race, move_as_the_demo_does, river_race.check_race),
    "rule-set": _battles(rule_sets, rule_sets.meddling_answer, rule_sets.unsteady_hand),
}
_ASKING = {"dispute-log-asked", "dispute-log-disputed"}
_ANSWERING = {"dispute-log-upheld", "dispute-log-taken-back", "dispute-log-again"}


def play_with_quarrels(name, seed):
    """Plays one game to its end and back. Returns how often each event and each kind of quarrel came up."""
    return _Quarrel(KINDS[name], seed).play()


class _Quarrel:
    def __init__(self, kind, seed):
        self.kind, self.rng, self.seen = kind, random.Random(seed), Counter()
        referee, self.answer = kind.begin(seed)
        referee.find_game = find_game
        self.referee = referee
        self.logged = [referee.moment.match]
        """The game after each step that stands, worked out from the journal alone."""

    @property
    def moment(self):
        return self.referee.moment

    def play(self):
        # A shot that has ended the game may be disputed like any other.
        while self.moment.prompts or (self.moment.match.trail.open and self.rng.random() < 0.5):
            assert self.seen["commands"] < MOST_STEPS, "the game does not end"
            self.kind.hand(self.referee, self.rng)
            luck, has_ruled = self.rng.random(), self.moment.match.trail.open
            if luck < 0.03:
                self.switch()
            elif luck < 0.15:
                self.undo()
            elif luck < (0.45 if has_ruled else 0.22) or not self.moment.prompts:
                self.correct()
            else:
                self.play_on()
        assert self.moment.result, "nobody is asked anything"
        check_the_way_back(self.referee, self.logged)
        return self.seen

    def any_seat(self):
        return Viewer(self.rng.choice(self.moment.seats).name)

    def play_on(self):
        command = self.answer(self.moment, self.rng)
        named = command.get("prompt") if isinstance(command, dict) else command.prompt
        self.step(command, Viewer(next((p.seat for p in self.moment.prompts if p.id == named), None)))

    def correct(self):
        """A tape, an overruling or a placing by hand; mostly about a ruling that can still be reached."""
        match, rng = self.moment.match, self.rng
        poses, declared = match.board.poses, rng.choice([*match.trail.open * 4, None])
        pair = [declared.piece, declared.other] if declared else [None, None]
        if len(poses) < 2:
            return
        for place in (0, 1):
            if pair[place] is None:
                pair[place] = rng.choice([name for name in poses if name not in pair])
        if rng.random() < 0.2:
            pair.reverse()
        pose = poses.get(pair[0])
        if declared and pose and match.board.table.mat.holds(pose.point) and rng.random() < 0.2:
            pose = pose.but(heading_deg=pose.heading_deg + rng.uniform(-60, 60))
            command = {"type": "place", "piece": pair[0], "pose": pose.model_dump()}
        elif set(pair) <= (match.without(declared.number) if declared else match).board.poses.keys():
            forms = self.moment.overrulings(*pair)
            form = tape_form(*pair) if rng.random() < 0.3 or not forms else rng.choice(forms)
            command = form.filled({blank.key: random_value(blank, rng, self.moment) for blank in form.inputs})
        else:
            return
        self.seen[command["type"]] += 1
        self.step(command, rng.choice([TABLE, self.any_seat(), self.any_seat()]))

    def step(self, command, viewer):
        before = self.moment
        self.referee.submit(command, viewer)
        entry = self.referee.journal.entry(self.moment.revision)
        self.logged.append(replayed(before.match.game, self.logged[-1], entry.events))
        self.seen.update(["commands", *(event.type for event in self.moment.events)])
        _check_disputes_are_told(before, self.moment, self.referee.log(last=1)[0])
        self.check(before)

    def undo(self):
        before, asker = self.moment, self.any_seat()
        if before.last_step is None:
            return
        command = before.undo_for(asker)
        if before.last_step.entry.seat in {seat.name for seat in before.seats} - {asker.seat}:
            assert self.is_refused(NotAllowed, Undo(), asker), "a seat undid another's step alone"
        self.referee.submit(command, asker)
        if isinstance(command, AskUndo) and not self.is_agreed(command.prompt):
            return
        self.logged.pop()
        [entry] = self.referee.log(last=1)
        assert entry.lines[0].args["step"] == before.undo_offer(asker).text, "undo said something else"
        self.seen["undone"] += 1
        self.check(before)

    def is_agreed(self, prompt):
        """The other seats agree, refuse, or play on without a word."""
        before, luck = self.moment, self.rng.random()
        waiting = [Viewer(seat.name) for seat in before.undo_request.waiting]
        if luck < 0.4:
            self.referee.submit(AnswerUndo(prompt=prompt, agree=False), self.rng.choice(waiting))
            assert self.moment.revision == before.revision, "a refused undo went ahead"
            self.seen["undo refused"] += 1
        elif luck < 0.6 and before.prompts:
            self.play_on()
            self.seen["undo ignored"] += 1
        else:
            for viewer in waiting:
                assert self.moment.revision == before.revision, "the undo did not wait for everyone"
                self.referee.submit(AnswerUndo(prompt=prompt, agree=True), viewer)
            self.seen["undo agreed"] += 1
            return True
        assert self.is_refused(Stale, AnswerUndo(prompt=prompt, agree=True), waiting[0]), "it is still asked"
        return False

    def is_refused(self, refusal, command, viewer):
        try:
            self.referee.submit(command, viewer)
        except refusal:
            return True
        return False

    def switch(self):
        """Leaves the game and comes back, which changes neither it, its moves nor its question."""
        before, saved, luck = _standing(self.moment), self.moment.saved, self.rng.random()
        if luck < 0.3:
            self.referee.stop()
            self.referee = Referee(self.referee.journal)
            self.referee.reopen()
        elif luck < 0.6:
            self.referee.pause()
            self.referee.resume(saved.id)
        else:
            other = find_game(self.rng.choice([*KINDS]))
            demo = other.demo(library_of(other))
            self.referee.start(other, other.open(demo.table, demo.options, library_of(other)), seed=0)
            tidy(self.referee)
            self.referee.resume(saved.id)
        self.referee.see({})
        show(self.referee, self.moment.match.board.poses)
        assert _standing(self.moment) == before, "the game came back changed"
        self.seen["switched"] += 1
        self.check(self.moment)

    def check(self, before):
        """The log, the cards and the open question agree."""
        check_the_record(self.referee, before)
        tidy(self.referee)
        moment = self.moment
        assert moment.match == self.logged[-1], "the log tells of another game than the cards show"
        cards, seats = moment.view(TABLE).cards, {None, *(seat.name for seat in moment.seats)}
        for prompt in moment.prompts:
            assert prompt.seat in seats, "nobody can answer"
            piece = moment.match.board.table.piece(prompt.piece or "")
            assert piece is None or piece.side is None or piece.name in cards, "a piece in play has no card"
        self.kind.check(moment)


def _standing(moment):
    board = moment.match.board
    # A piece that is not in play, and lies off the mat, has made no move.
    moves = {
        n: p for n, p in moment.situation.moves.items() if n in board.poses or board.table.mat.holds(p.point)
    }
    return moment.match, moves, [p.key for p in moment.prompts if not p.aside]


def _check_disputes_are_told(before, after, entry):
    told = {line.id for line in entry.lines}
    was, now = ({p.key for p in m.prompts if p.key.startswith("dispute")} for m in (before, after))
    assert now or not told & _ASKING or told & _ANSWERING, "the log asks a question that nobody is asked"
    assert was or not now or told & _ASKING, "a question is asked that the log does not have"
    assert now or not was or told & _ANSWERING, "a question has gone, and the log does not say why"
