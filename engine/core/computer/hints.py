"""What the box would do in a player's place."""

from pydantic import SerializeAsAny

from engine.base.value import Value
from engine.core.commands import Command
from engine.core.computer.acts import decision_on
from engine.core.computer.captain import Answer, Move
from engine.core.computer.courses import order_of, shapes_of
from engine.core.computer.intent import Intent, is_for_people
from engine.core.moment import Moment
from engine.core.prompts import Prompt
from engine.core.seats import Viewer
from engine.display.shapes import Shape
from engine.refusals.errors import AgainstRules, Stale
from engine.text import Message, say


class Hint(Value):
    lines: tuple[Message, ...]
    why: Message | None = None
    shapes: tuple[Shape, ...] = ()
    command: SerializeAsAny[Command] | None = None
    """Where there is no model to move first."""


def prompts_with_hints(moment: Moment, viewer: Viewer) -> dict[str, Prompt]:
    """By their ids. None where players may not measure beforehand, since a hint has measured."""
    game, state = moment.match.game, moment.match.state
    if not game.captain or game.measuring_ban(state, viewer):
        return {}
    keys = {prompt.key for prompt in moment.game_prompts} - moment.box_roles.keys()
    own = (prompt for prompt in moment.prompts_for(viewer) if prompt.key in keys and prompt.seat)
    return {prompt.id: prompt for prompt in own if not is_for_people(prompt)}


def hint_for(moment: Moment, viewer: Viewer, prompt_id: str) -> Hint:
    prompt = prompts_with_hints(moment, viewer).get(prompt_id)
    if prompt is None:
        raise Stale(say("referee-stale"))
    return moment.once(("hint", prompt_id), lambda: _hint(moment, prompt))


def _hint(moment: Moment, prompt: Prompt) -> Hint:
    captain, state, situation = moment.match.game.captain, moment.match.state, moment.situation
    assert captain is not None
    role = next(iter(captain.roles_for(state, prompt)), None)
    decision = decision_on(moment, prompt, role, "hard") if role else None
    if role and isinstance(decision, Move):
        move, standing = decision, Intent(0, decision).standing(situation)
        is_made = len(standing) == len(move.courses)
        decision = decision_on(moment, prompt, role, "hard", move, standing) if is_made else None
        if not isinstance(decision, Answer):
            return Hint(
                lines=tuple(order_of(course, situation, captain.unit(state)) for course in move.courses),
                why=move.why,
                shapes=tuple(shape for course in move.courses for shape in shapes_of(course, situation)),
            )
    if not isinstance(decision, Answer):
        raise AgainstRules(say("computer-no-hint"))
    label = prompt.label_of(decision.command) or say("computer-hint-plain")
    if any(form.secret for form in prompt.forms) and (piece := getattr(decision.command, "piece", None)):
        label = say("computer-order", piece=piece, way=label)  # Each piece has a form, and all read alike.
    return Hint(lines=(label,), why=decision.why, command=decision.command.but(prompt=prompt.id))
