"""The captain of rule-set games against its lesser strengths and a player who only presses Next.

python -m bench.captain_rule_set [--games 20] [--rules NAME] [hard:next hard:fair fair:easy]
"""

from collections import Counter

import click

from bench.captains import MOST_FRAMES, StockFrames
from engine.core.computer.captain import Answer, Course, Decision, Move, Question
from engine.core.computer.strength import STRENGTHS
from engine.core.sides import SIDES, other
from engine.games.rule_set.captain.commander import Commander
from engine.games.rule_set.commands import Activate, EndMove
from engine.games.rule_set.game import GAME
from engine.games.rule_set.state import State
from engine.games.rule_set.steps.order import Go
from engine.games.rule_set.suggested_moves import suggested_move
from engine.text import SILENCE
from tests.support.captains import Player, Record, play
from tests.support.rule_sets import SAMPLES, scattered


class PressesNext(Commander):
    """Makes the best for a shot of a dozen random moves, and takes the first choice. It plots nothing."""

    def decide(self, question: Question[State]) -> Decision | None:
        state, prompt = question.state, question.prompt
        if isinstance(step := state.agenda[0], Go):
            return Answer(
                Activate(piece=next(n for n in step.free(state) if state.side_of(n) == question.role))
            )
        if step.kind != "move":
            return Answer(prompt.choices[0].command) if prompt.choices else None
        if not question.made and (poses := suggested_move(state, question.situation, prompt.piece)):
            return Move((Course(prompt.piece, poses[prompt.piece], within=(0, 0)),), SILENCE)
        first = prompt.choices[0].command
        return Answer(first if getattr(first, "target", None) else EndMove(piece=prompt.piece, anyway=True))


PLAYERS = {"next": Player(PressesNext()), **{name: Player(GAME.captain, name) for name in STRENGTHS}}


def count(record: Record, side: str, totals: Counter[str]) -> None:
    totals.update(
        won=record.winners == (side,), lost=record.winners == (other(side),), refused=record.refused
    )
    for turn in (turn for turn in record.turns if turn.move and turn.question.role == side):
        state, scene, piece = turn.question.state, turn.question.situation.scene, turn.move.courses[0].piece
        fouls = any(name in scene.terrain or name in state.afloat(side) for name in scene.touching(piece))
        totals.update(moves=1, fouls=fouls, edges=scene.rules.touches(scene.border_gap_mm(piece)))


@click.command()
@click.option("--games", default=20, show_default=True, help="Of each rule set.")
@click.option("--rules", multiple=True, default=SAMPLES)
@click.option("--first-seed", default=1_000_000, show_default=True, help="Tune on lower ones.")
@click.argument("pairs", nargs=-1)
def main(games: int, rules: tuple[str, ...], first_seed: int, pairs: tuple[str, ...]) -> None:
    frames, is_met = StockFrames(), True
    for pair in pairs or ("hard:next", "hard:fair", "fair:easy"):
        ours, theirs = (PLAYERS[name] for name in pair.split(":"))
        totals, costs = Counter[str](), []
        for name in rules:
            own = Counter[str]()
            frames.sample()
            for game in range(games):
                seed, side = first_seed + game // 2, SIDES[game % 2]
                record = play(scattered(name, seed), {side: ours, other(side): theirs}, seed)
                count(record, side, own)
                costs += [cost for role, cost in record.costs if role == side]
            click.echo(f"{pair} {name:14}{dict(own)}")
            totals.update(own)
        click.echo(f"{pair} {'in all':14}{dict(totals)}; {frames.at(95, costs):.2f} stock frames at 95%")
        is_met &= totals["won"] > totals["lost"] and frames.at(95, costs) <= MOST_FRAMES
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
