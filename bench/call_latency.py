"""From the frame in which a ship rests to the first sound, beside OpenCV's stock detector on such a frame.

It is all processor time, with that of the speech engines' own processes and threads added in.
"""

import gc
import math
import resource
import sys
import time
from collections import Counter
from contextlib import closing
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

import click
import cv2
import numpy as np

from device.settings import SoundSettings
from device.voice.engines import Espeak
from device.voice.spoken_text import pronounced, split_sentences, wording_of
from device.voice.synthesiser import Synthesiser
from engine.base.units import PACE_MM
from engine.core.calls import Caller
from engine.core.registry import library_of
from engine.games.dreadfleet.allowances import activation_of, allowance_of
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.moves import passage_of
from tests.support.playout import move_as_the_demo_does, press_next, start, tidy
from tests.support.seas import at, keeps_clear, random_legs, sail
from vision.simulated import Rig, SimulatedTable
from vision.tracker import Tracker

KINDS = ("legal", "conditional", "illegal", "obstructed")
ANSWERS = {"yes": "legal", "plain": "conditional", "no": "illegal", "close": "undecided"}
BEFORE_SPEECH = ("tracker", "Referee.see", "Caller.at", "wording")
DUE = (3.0, 6.0)
SOUND = SoundSettings()
DETECTOR = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_100))


def ended_children_s():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def timed(costs, part, work, *arguments, child_s=lambda: 0.0):
    began = time.process_time() + child_s()
    result = work(*arguments)
    costs[part] = time.process_time() + child_s() - began
    return result


def end_of_move(chance, moment, name, kind):
    """A pose clear of everything, or None. The kind is only aimed at: the referee has the last word."""
    state, scene = moment.match.state, moment.situation.accepted_scene
    allowance, begun = allowance_of(state, activation_of(state, moment.situation, name)), scene.poses[name]
    allowance = allowance.but(run_mm=allowance.run_mm or 2 * PACE_MM)
    if kind == "conditional":
        farther = allowance.most_mm + chance.randint(1, 6) * PACE_MM
        more = chance.choice(({"free_turns": 1}, {"most_mm": farther, "least_mm": allowance.most_mm}))
        allowance = allowance.but(**more)
    for _ in range(20):
        poses = sail(begun, *random_legs(chance, allowance))
        if kind == "illegal":
            place = begun.to_mat(chance.uniform(-150, allowance.most_mm + 200), chance.gauss(0, 100))
            poses = [at(*place, chance.gauss(begun.heading_deg, 60))] * 2
        end, mat = poses[-1], scene.table.mat
        is_inside = 90 < end.x_mm < mat.width_mm - 90 and 90 < end.y_mm < mat.height_mm - 90
        if (
            is_inside
            and math.dist(begun.point, end.point) > 20
            and keeps_clear(scene, name, [end, end])
            and keeps_clear(scene, name, poses) != (kind == "obstructed")
        ):
            return end
    return None


class Match:
    """The sample fleets in The Narrows, under a 12-megapixel camera."""

    def __init__(self, mode, seed):
        self.referee = start(GAME, GAME.demo(library_of(GAME)).options.but(mode=mode), seed=seed)
        table = self.referee.moment.match.board.table
        self.scene = SimulatedTable(table, rig=Rig.over(table.mat), seed=seed)
        self.tracker, self.caller, self.clock = Tracker(table), Caller(), count(0, 0.2)

    def look(self, frames):
        for _ in range(frames):
            self.referee.see(self.tracker.observe(self.scene.render(), next(self.clock)).sightings)
            self.caller.at(self.referee.moment)

    def positions(self, chance):
        """The game is played as the demo plays it, and stops wherever a side is to move a piece."""
        while not (moment := self.referee.moment).result:
            if moment.match.state.agenda[0].kind == "choose-piece":
                yield moment
                self.referee.see(moment.sightings)
            move_as_the_demo_does(self.referee, chance)
            press_next(self.referee)
            tidy(self.referee)

    def call(self, poses, name, end):
        """What each part cost, the verdict and the words. None if the camera cannot see the piece there."""
        self.scene.arrange(poses)
        self.look(2)
        before = self.caller.at(self.referee.moment).call
        self.scene.move(name, end)
        self.look(1)
        costs, frame = {}, self.scene.render()
        reading = timed(costs, "tracker", self.tracker.observe, frame, next(self.clock))
        timed(costs, "Referee.see", self.referee.see, reading.sightings)
        moment = self.referee.moment
        call = timed(costs, "Caller.at", self.caller.at, moment).call
        if name not in moment.situation.moves or call == before:
            return None
        words = timed(costs, "wording", lambda: pronounced(call.worded(wording_of(SOUND)), SOUND))
        return costs, ANSWERS[passage_of(moment.match.state, moment.situation, name).answer], words


def calls(mode, stock_s, unheard):
    chance, kinds = Random(mode), cycle(KINDS)
    for seed in count():
        match = Match(mode, seed)
        gc.collect()
        for moment in match.positions(chance):
            accepted = moment.situation.accepted
            for kind in islice(kinds, len(KINDS)):
                name = chance.choice(
                    sorted(moment.situation.movable.intersection(moment.match.state.afloat()))
                )
                if end := end_of_move(chance, moment, name, kind):
                    if made := match.call(accepted, name, end):
                        yield made
                    else:
                        unheard.append(name)
            timed(stock_s, len(stock_s), DETECTOR.detectMarkers, match.scene.render())


def speak(made, voices):
    """Adds what the first sentence of each call costs, and returns the engines that there are."""
    engines = ["espeak-ng"] if Espeak.is_installed() else []
    for costs, _, words in made if engines else ():
        timed(costs, "espeak-ng", Espeak("en").say, split_sentences(words)[0], child_s=ended_children_s)
    with closing(Synthesiser(voices, patience_s=120)) as synthesiser:
        if not (piper := synthesiser.warm("en")):
            return engines
        piper.say("Ready.")
        clock = ~piper._child._process.pid << 3 | 2  # Linux's processor clock for that process
        for costs, _, words in made:
            sounds = synthesiser.sounds(split_sentences(words)[0], "en")
            timed(costs, "Piper", next, sounds, child_s=lambda: time.clock_gettime(clock))
            list(sounds)
    return [*engines, "Piper"]


def report(mode, made, engines, stock_s):
    """Whether every whole path is within what is due."""
    print(f"\n{mode}, {len(made)} moves: {dict(Counter(verdict for _, verdict, _ in made))}")
    print(f"{'times the stock detector':28}{'median':>8}{'95%':>8}{'worst':>8}")
    rows = {part: (part,) for part in (*BEFORE_SPEECH, *engines)} | {"all before speech": BEFORE_SPEECH}
    rows |= {f"all, with {engine}": (*BEFORE_SPEECH, engine) for engine in engines}
    is_met = bool(engines)
    for title, parts in rows.items():
        ratios = [sum(costs[part] for part in parts) / stock_s for costs, _, _ in made]
        median, most, worst = np.percentile(ratios, [50, 95, 100])
        is_over = most > DUE[0] or worst > DUE[1]
        print(f"{title:28}{median:8.2f}{most:8.2f}{worst:8.2f}{'  over' * bool(is_over)}")
        is_met &= not is_over
    return is_met


@click.command(help=__doc__)
@click.option("--moves", default=200, help="In each mode.")
@click.option(
    "--voices", type=click.Path(file_okay=False, path_type=Path), help="The folder of Piper's voices."
)
@click.option("--calls", "show_calls", is_flag=True, help="List every call, with its parts in milliseconds.")
def main(moves, voices, show_calls):
    cv2.setNumThreads(1)
    stock, unheard = {}, []
    made = {mode: list(islice(calls(mode, stock, unheard), moves)) for mode in ("light", "full")}
    for some in made.values():
        engines = speak(some, voices)
    for costs, verdict, words in (one for some in made.values() for one in some) if show_calls else ():
        print(*(f"{1000 * cost:4.0f}" for cost in costs.values()), f"{verdict:12}{words}")
    stock_s = float(np.median(list(stock.values())))
    print(f"stock detector: {1000 * stock_s:.0f} ms; speech: {', '.join(engines) or 'no engine found'}")
    print(f"{len(unheard)} more moves brought no new call, and are left out")
    met = [report(mode, some, engines, stock_s) for mode, some in made.items()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
