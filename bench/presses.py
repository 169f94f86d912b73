"""Presses for the first turn of Dreadfleet's demo, five pieces a side, in each way of playing.

    python -m bench.presses [GAMES]

The players make the demo's legal moves, give no orders, take every best shot, roll at random and draw from
the sample decks. A tap is one choice or one number on a phone, and one more for each die that is entered.
On the buttons every Select counts as well as Next. It fails if any of these turns in Light needs more than
one press an activation plus eight, on a phone or on the buttons. The Light games are also played to their
end, to show how often a later turn, with ships locked together or aground, goes over.
"""

import random
import sys
from collections import Counter
from statistics import mean

from device.buttons.menu import Filling, menu_for_blank, menu_of
from engine.core.registry import library_of
from engine.core.sides import SIDES
from engine.games.dreadfleet.game import GAME
from engine.games.dreadfleet.steps.action import ChoosePiece
from tests.support.playout import show, start, tidy

RELEASED = {"Light": 23, "Full, own, activating first": 95}
"""Reported for one turn of the first release, by players whose dice and moves were not these."""
SPARE = 8
WAYS = {
    "Light": {"mode": "light"},
    "Light, hands-off": {"mode": "light", "hands_off": True},
    "Full, own dice and cards": {"dice": "own", "cards": "own"},
    "Full, own, activating first": {"dice": "own", "cards": "own"},
    "Full, own, outcomes only": {"dice": "own", "cards": "own"},
    "Full, the box's dice and cards": {},
}


def wanted(moment, rng, outcomes):
    """The players' answer to the game's question."""
    state, prompt = moment.match.state, moment.prompts[0]
    offered = [choice.command.model_dump() for choice in prompt.choices]
    kinds = [command["type"] for command in offered]
    if set(kinds) == {"name-side"}:
        return rng.choice(offered)
    if "strength" in kinds:
        strength = state.terms.fate[rng.choice(state.decks["fate"].pile)].strength
        return next(command for command in offered if command["strength"] == strength)
    if offered:
        shots = (one for one in offered if one["type"] == "end-move" and one["target"])
        return next((one for one in shots if one["piece"] == offered[0].get("piece")), offered[0])
    form = prompt.forms[-1 if outcomes and prompt.forms[-1].command["type"] == "outcome" else 0]
    return form.filled({form.inputs[0].key: _value(state, form, rng)})


def _value(state, form, rng):
    field, step = form.inputs[0], state.agenda[0]
    if field.kind == "dice":
        return [rng.randint(1, 6) for _ in range(field.count)]
    if field.kind == "number":
        hits = sum(rng.randint(1, 6) >= step.throw(state).needs for _ in range(field.most))
        if field.key == "successes":
            return hits
        return sum(rng.randint(1, 6) < state.terms.vessels[step.piece].armour for _ in range(hits))
    if step.kind == "draw-fate":
        return rng.choice(state.decks["fate"].pile)
    cards, values = state.terms.damage, [option.value for option in field.options]
    left = (n if cards[n].effects else cards[n].kind for n in state.decks["damage"].pile)
    return rng.choice([card for card in left if card in values] or ["none"])


def on_the_buttons(moment, command, menu=None):
    """The fewest presses that send a command, or None."""
    menu = menu or menu_of(moment)
    for place, entry in enumerate(menu.entries):
        answer, presses = entry.answer, place + (1 if menu.has_default else 2)
        if isinstance(answer, Filling) and answer.blank:
            faces = command.get("faces")
            if (
                answer.form.command["type"] != command["type"]
                or list(answer.values) != (faces or [])[: len(answer.values)]
            ):
                continue
            if more := on_the_buttons(moment, command, menu_for_blank(entry.prompt, answer)):
                return presses + more
        elif (answer.command() if isinstance(answer, Filling) else answer.model_dump()) == command:
            return presses
    return None


def next_move(referee, first_side, activates_first=False):
    """Hands-off, the next piece is moved without waiting for a press."""
    moment = referee.moment
    match, first = moment.match, next(iter(moment.prompts[0].choices), None)
    if activates_first and match.state.agenda[0].kind != "move":
        return {}
    if match.state.agenda[0].kind == "first-move" and not moment.situation.moves.keys() & match.state.vessels:
        return ChoosePiece(seat=first_side).proposals(match.state, moment.situation)
    if getattr(first, "hands_off", False):
        match = match.after(first.command, seed=moment.saved.seed, sightings=moment.sightings).match
    moves = GAME.simulated_moves(match.state, match.situation(moment.sightings))
    return {name: pose for name, pose in moves.items() if name not in moment.situation.moves}


def turns_of(way, seed):
    """The counts for each turn of one game."""
    options = GAME.demo(library_of(GAME)).options.but(**WAYS[way])
    referee, rng = start(GAME, options, seed=seed), random.Random(seed)
    while not referee.moment.result:
        yield one_turn(referee, way, rng)


def one_turn(referee, way, rng, tray=lambda prompt: None):
    turn, first_side, counts = referee.moment.match.state.turn, rng.choice(SIDES), Counter()
    while referee.moment.match.state.turn == turn and not referee.moment.result:
        revision = referee.moment.revision
        for _ in range(2):  # its own move, and hands-off the next piece's
            if referee.moment.revision == revision:
                show(referee, next_move(referee, first_side, "activating" in way))
        moment = referee.moment
        if moment.revision != revision:
            continue
        if (in_the_tray := tray(moment.prompts[0])) is not None:
            counts += in_the_tray
            tidy(referee)
            continue
        command = wanted(moment, rng, "outcomes" in way)
        counts["taps"] += 1 + len(command.get("faces") or ())
        counts["buttons"] += on_the_buttons(moment, command)
        counts["activations"] = sum(one.has_acted for one in moment.match.state.vessels.values())
        referee.submit(command)
        tidy(referee)
    return counts


def main(games=20):
    print(f"{'':32}{'activations':>12}{'taps (most)':>14}{'buttons (most)':>16}{'released':>10}")
    for way in WAYS:
        played = [next(turns_of(way, seed)) for seed in range(games)]
        acts, taps, buttons = ([one[key] for one in played] for key in ("activations", "taps", "buttons"))
        figures = (f"{mean(counts):.1f} ({max(counts)})" for counts in (taps, buttons))
        print("{:32}{:12.1f}{:>14}{:>16}{:>10}".format(way, mean(acts), *figures, RELEASED.get(way, "")))
    light = [list(turns_of("Light", seed)) for seed in range(games)]
    first, later = [game[0] for game in light], [turn for game in light for turn in game[1:]]
    for name, turns in (("first", first), ("later", later)):
        over = sum(_beyond_activations(turn) > SPARE for turn in turns)
        most = max(map(_beyond_activations, turns))
        print(f"Light, {name} turns: {over} of {len(turns)} over the limit, which is {SPARE}; at most {most}")
    return max(map(_beyond_activations, first)) <= SPARE


def _beyond_activations(counts):
    return max(counts["taps"], counts["buttons"]) - counts["activations"]


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
