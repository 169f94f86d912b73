"""What can be given to the box, and the giving and taking back."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from engine.base.value import Value
from engine.core.commands import TableCommand
from engine.core.computer.captain import Role
from engine.core.computer.strength import Strength
from engine.core.draft import Draft
from engine.core.events import RolesGiven
from engine.core.game import Game
from engine.core.prompts import Prompt
from engine.files.spelling import excerpt, same_word
from engine.refusals.errors import AgainstRules, BadInput
from engine.text import Message, say

_MOST_ROLES = 16


class GiveRoles(TableCommand):
    """Have the box play these. With no strength, take them back."""

    type: Literal["computer"] = "computer"
    roles: tuple[str, ...] = Field(min_length=1, max_length=_MOST_ROLES)
    strength: Strength | None


class RoleShown(Value):
    name: str
    label: Message
    strength: Strength | None
    """None while people play it."""


def roles_of(game: Game[Any, Any, Any], state: Any) -> tuple[Role, ...]:
    return game.captain.roles(state, game.seats(state)) if game.captain else ()


def roles_shown(game: Game[Any, Any, Any], state: Any, given: Mapping[str, Strength]) -> list[RoleShown]:
    return [
        RoleShown(name=name, label=label, strength=given.get(name)) for name, label in roles_of(game, state)
    ]


def role_named(game: Game[Any, Any, Any], state: Any, typed: str) -> Role:
    roles = {role.name: role for role in roles_of(game, state)}
    if not roles:
        raise AgainstRules(say("computer-cannot-play", game=game.title))
    if not (name := same_word(typed, roles)):
        raise BadInput(say("computer-no-such-role", role=excerpt(typed), known=tuple(roles)))
    return roles[name]


def role_asked(
    game: Game[Any, Any, Any], state: Any, given: Mapping[str, Strength], prompt: Prompt
) -> Role | None:
    """The one for which the box answers one of the game's own prompts, if it does."""
    if not (given and game.captain):
        return None
    roles = {role.name: role for role in roles_of(game, state) if role.name in given}
    return next((roles[name] for name in game.captain.roles_for(state, prompt) if name in roles), None)


def give_roles(draft: Draft[Any], game: Game[Any, Any, Any], command: GiveRoles) -> None:
    named = dict(role_named(game, draft.state, typed) for typed in command.roles)
    changed = {
        name: label
        for name, label in named.items()
        if draft.match.board.computer.get(name) != command.strength
    }
    if game.result(draft.state):
        raise AgainstRules(say("referee-game-over"))
    if not changed:
        raise AgainstRules(say("computer-no-change", roles=tuple(named.values())))
    draft.emit(RolesGiven(roles=tuple(changed), labels=tuple(changed.values()), strength=command.strength))
