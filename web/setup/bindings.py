"""Keeps the table file's pieces, a game's files and the open game in step, and says where they differ."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from functools import reduce
from pathlib import Path

from device.station.binding import is_binding, with_bound, with_own_cards
from engine.base.value import Value
from engine.core.registry import AnyGame, every_game
from engine.files.fields import FileValue
from engine.refusals.errors import BadInput
from engine.table import Piece, Table
from engine.text import Length, Message, say
from web.box import box
from web.setup.contents import Ids, files_of, follow_renames
from web.setup.context import change_club_table, club_table, context, save_club_table, sound
from web.setup.forms import form_of
from web.setup.games import as_last_chosen, coming_game, required_game


class Remark(Value):
    """Why something in a file will not be used as it stands."""

    text: Message
    overruled: str | None = None
    """A piece whose base the table file gives."""
    bound: str | None = None
    """A piece that is bound to a card."""
    shared_ids: tuple[int, ...] = ()


def change_open_game(change: Callable[[Table], Table]) -> None:
    station = box().station
    if not station.referee.moment.result:
        station.referee.change_table(lambda table: sound(change(table)))
        station.settle()


@contextmanager
def rebinding(pieces: Sequence[Piece]) -> Iterator[None]:
    """Round a change to these pieces' cards in the club's table. The open game then takes them too."""
    former = former_names(pieces)
    yield
    names = {piece.name for piece in pieces}
    bound = _renamed((piece for piece in required_game().table.pieces if piece.name in names), former)
    if bound:
        change_open_game(lambda table: reduce(with_bound, (p for p in bound if table.piece(p.name)), table))


def save_and_release(table: Table) -> None:
    """Save the club's table. A piece of the open game that it no longer binds goes back to its own card."""
    station = box().station
    with context().writing:
        before = station.table.pieces if station.table else ()
        gone = [piece for piece in before if is_binding(piece) and not table.piece(piece.name)]
        former = former_names(gone)
        save_club_table(table)
        moment = station.referee.moment
        if moment.saved and gone:
            own = [
                one.but(pieces=_renamed(one.pieces, former)) for one in _as_it_would_open(moment.match.game)
            ]
            change_open_game(lambda playing: with_own_cards(playing, _renamed(gone, former), own))


def former_names(pieces: Iterable[Piece]) -> dict[str, str]:
    """What the open game calls those that were renamed after it began. They are known by their cards."""
    station = box().station
    match = station.referee.moment.match
    playing = match.board.table
    if not (absent := [piece for piece in pieces if piece.markers and not playing.piece(piece.name)]):
        return {}
    in_files = {name for file in files_of(match.game) for name in file.pieces}
    in_use = in_files | {piece.name for piece in club_table().pieces}
    retired = {_card(piece): piece.name for piece in playing.pieces if piece.name not in in_use}
    return {
        piece.name: retired[_card(piece)]
        for piece in absent
        if piece.name in in_files and _card(piece) in retired
    }


def carry_over(game: AnyGame, path: Path | None, renames: Mapping[str, str]) -> list[Message]:
    """After pieces were renamed in the file at a path, give them their cards. Says what became of each."""
    club = box().station.table
    others = [(one, file) for one in every_game() for file in files_of(one) if file.path != path]
    rename_in_options(game, path, renames)
    if club is None:
        return []
    bound = {was: now for was, now in renames.items() if club.piece(was)}
    keepers = {was: file.name for _, file in others for was in bound if was in file.pieces}
    moved = {was: now for was, now in bound.items() if was not in keepers}
    names = [one.name for one in club.terrain] + [one.name for one in club.pieces]
    # A name that is not vacated cannot be taken, which in turn leaves another not vacated.
    for _ in bound:
        staying = {name.casefold() for name in names if name not in moved}
        moved = {was: now for was, now in moved.items() if now.casefold() not in staying}
    if moved:
        change_club_table(lambda table: table.but(pieces=_renamed(table.pieces, moved)))

    def told(was: str, now: str) -> Message:
        if was in keepers:
            return say("setup-renamed-card-stays", was=was, now=now, file=keepers[was])
        if was in moved:
            return say("setup-renamed-card-kept", was=was, now=now)
        return say("setup-renamed-name-taken", was=was, now=now)

    return [told(was, now) for was, now in bound.items()]


def rename_in_options(game: AnyGame, path: Path | None, renames: Mapping[str, str]) -> None:
    """A name that another of the game's files still has is left as it was chosen."""
    still_used = {name for file in files_of(game) if file.path != path for name in file.pieces}
    followed = {was: now for was, now in renames.items() if was not in still_used}
    notes = context().notes
    options = deepcopy(notes.current.options)
    model: type[FileValue] = game.options_type
    follow_renames(form_of(model, game.topic), options.get(game.name), followed)
    notes.update(options=options)


def remarks_on_file(
    game: AnyGame, path: Path | None, pieces: Ids, models: Sequence[Piece]
) -> Iterator[Remark]:
    club = box().station.table
    lenders = {piece.name: piece for piece in club.pieces if piece.name in pieces} if club else {}
    as_given = [(model.name, model.base, model.hull, model.markers) for model in models]
    for name, lender in lenders.items():
        if (name, lender.base, lender.hull, lender.markers) in as_given:
            continue
        ids = tuple(str(number) for number in sorted(marker.id for marker in lender.markers))
        if lender.lends == "model":
            length, width = (Length(mm=side, unit="mm") for side in lender.base.extent_mm)
            yield Remark(text=say("setup-overruled", name=name, length=length, width=width), overruled=name)
        else:
            text = say("setup-bound", name=name, count=len(ids), ids=ids, lends=lender.lends)
            yield Remark(text=text, bound=name if is_binding(lender) else None)
    rivals = () if game.variants else files_of(game)  # two whole games never share a table
    users = [(say("setup-user-file", file=f.name), f.pieces) for f in rivals if f.path != path]
    users.append((say("setup-user-tokens"), {"": set(game.token_ids)}))
    if club:
        on_table = {piece.name: {marker.id for marker in piece.markers} for piece in club.pieces}
        apart = (one for one in every_game() if one is not game or game.variants)
        elsewhere = {name for one in apart for file in files_of(one) for name in file.pieces}
        on_table = {name: ids for name, ids in on_table.items() if name not in elsewhere}
        users.append((say("setup-user-table"), {"": club.reserved_ids, **on_table}))
    for user, theirs in users:
        # A piece of the same name is the same model, on the same card.
        shared = {
            number
            for name, own in pieces.items()
            for other, others_ids in theirs.items()
            if other != name and name not in lenders
            for number in own & others_ids
        }
        if numbers := tuple(sorted(shared)):
            text = say("setup-ids-shared", user=user, count=len(numbers), ids=tuple(map(str, numbers)))
            yield Remark(text=text, shared_ids=numbers)


def remarks_on_table(table: Table) -> Iterator[Remark]:
    if names := tuple(piece.name for piece in table.pieces if piece.lends != "model"):
        yield Remark(text=say("setup-only-cards", names=names))


def _as_it_would_open(game: AnyGame) -> list[Table]:
    """The open game as it was last chosen, then whichever is chosen now."""
    tables = []
    for opened in (lambda: as_last_chosen(game), coming_game):
        with suppress(BadInput):
            tables += [coming.table] if (coming := opened()) else []
    return tables


def _card(piece: Piece) -> frozenset[int]:
    return frozenset(marker.id for marker in piece.markers)


def _renamed(pieces: Iterable[Piece], names: Mapping[str, str]) -> tuple[Piece, ...]:
    return tuple(piece.but(name=names.get(piece.name, piece.name)) for piece in pieces)
