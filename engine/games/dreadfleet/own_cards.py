"""Which cards the camera may read, and where those laid in Light mode go."""

from engine.core.cards import DeckInPlay
from engine.core.prompts import CardDue, Prompt
from engine.games.dreadfleet.commands import EndMove, Fire, GiveDamage
from engine.games.dreadfleet.state import State
from engine.text import say


def decks_of(state: State) -> dict[str, DeckInPlay]:
    return {
        "fate": DeckInPlay(say("dread-a-fate-card"), state.terms.fate),
        "damage": DeckInPlay(say("dread-a-damage-card"), state.terms.damage),
    }


def open_to_damage(state: State, prompt: Prompt) -> Prompt:
    """A shot is called, and often rolled, before the press that records it, so that one comes first."""
    if state.mode != "light" or not state.agenda or state.agenda[0].kind == "damage":
        return prompt
    # The shot of a piece that has not moved is only on offer: nobody has rolled for it.
    is_called = bool(prompt.rulings) or state.activation is not None
    sent = [choice.command for choice in prompt.choices[:1] if is_called]
    called = next((command.target for command in sent if isinstance(command, EndMove | Fire)), None)
    new, old = _due(state, called), _due(state, state.last_target)
    due = new.but(earlier=old) if new and old and new != old else new if called else old
    return prompt.but(card=due) if due else prompt


def _due(state: State, target: str | None) -> CardDue | None:
    if target is None or not state.is_afloat(target):
        return None
    command = GiveDamage(piece=target, card=0).model_dump(include={"type", "piece"})
    return CardDue(deck="damage", command=command, occasion=f"{state.turns_begun} {target}", count=None)
