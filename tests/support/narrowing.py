"""Finds what one snapshot of stored shapes allows, and another no longer does."""

import itertools

from tests.support.shapes import CORE, members

_SAMPLES = {"int": 1, "float": 1.5, "str": "a", "bool": True, "null": None, "any": {}}


def losses(old, new, upgraded=lambda game, name, data: None, renamed=()):
    """`upgraded` loads old data that has a hook, or raises. With none, it gives None."""
    found = []
    for game, stored in old["stored"].items():
        today = {**new["stored"].get(CORE, {}), **new["stored"].get(game, {})}
        for name, fields in stored.items():
            comparison = _Comparison(old["records"], new["records"])
            faults = comparison.records(fields, today[name], "") if name in today else [" is gone"]
            if faults and not any("default changed" in fault for fault in faults):
                faults = _after_upgrade(faults, upgraded, game, name, examples(old, game, name))
            found += [f"{game} {name}{fault}" for fault in faults]
    for name, given in old["messages"].items():
        needed = new["messages"].get(dict(renamed).get(name, name))
        if needed is None:
            found.append(f"message {name} is gone")
        elif lacking := sorted(set(needed.split()) - set(given.split())):
            found.append(f"message {name} needs {', '.join(lacking)}, which stored ones lack")
    return found


def _after_upgrade(faults, upgraded, game, name, samples):
    try:
        return faults if any(upgraded(game, name, data) is None for data in samples) else []
    except (ValueError, LookupError, TypeError) as error:
        return [*faults, f" does not load once upgraded: {error!r}"]


class _Comparison:
    def __init__(self, old_records, new_records):
        self._old, self._new, self._open = old_records, new_records, set()

    def records(self, old, new, at):
        faults = [
            f"{at}.{name} is new and has no default" for name in new if name not in old and len(new[name]) < 2
        ]
        for name, (kind, *default) in old.items():
            if name not in new:
                faults.append(f"{at}.{name} is gone")
                continue
            todays_kind, *todays_default = new[name]
            if default and not todays_default:
                faults.append(f"{at}.{name} is now required")
            elif default and name != "format" and not _means_the_same(default, todays_default):
                faults.append(f"{at}.{name} has its default changed")
            faults += self._types(kind, todays_kind, f"{at}.{name}")
        return faults

    def _types(self, old, new, at):
        faults = []
        for one in _alternatives(old):
            tries = [found for other in members(new) if (found := self._fit(one, other, at)) is not None]
            faults += min(tries, key=len, default=[f"{at} no longer takes {one}"])
        return faults

    def _fit(self, old, new, at):
        """None when the two are not even of one sort."""
        match old, new:
            case (_, "any") | ("int", "float"):
                return []
            case str(), str() if old in self._old and new in self._new:
                return self._named(old, new, at)
            case {"one of": [value]}, {"one of": values}:
                return [] if any(value == one and type(value) is type(one) for one in values) else None
            case {"one of": [value]}, str():
                return self._fit("null" if value is None else type(value).__name__, new, at)
            case {"list": item}, {"list": other}:
                return self._types(item, other, at)
            case {"row": items}, {"list": other}:
                return [fault for item in items for fault in self._types(item, other, at)]
            case ({"row": items}, {"row": others}) | ({"map": items}, {"map": others}) if len(items) == len(
                others
            ):
                return [fault for pair in zip(items, others, strict=True) for fault in self._types(*pair, at)]
        return [] if old == new else None

    def _named(self, old, new, at):
        if (old, new) in self._open:  # a message holds messages
            return []
        self._open.add((old, new))
        faults = self.records(self._old[old], self._new[new], at)
        self._open.remove((old, new))
        return faults


def _alternatives(kind):
    for one in members(kind):
        is_literal = isinstance(one, dict) and "one of" in one
        yield from ({"one of": [value]} for value in one["one of"]) if is_literal else [one]


def _means_the_same(old, new):
    """A default that is a record may gain fields, but an empty mapping stays empty."""
    if isinstance(old, dict) and isinstance(new, dict) and old:
        return all(key in new and _means_the_same(part, new[key]) for key, part in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_means_the_same, old, new))
    return old == new


def examples(snapshot, game, name):
    """Data of a pinned shape. Between them they hold each literal and each member of each union."""

    def of_record(fields, inside):
        columns = {key: of(kind, inside) for key, (kind, *_) in fields.items()}
        return [dict(zip(columns, row, strict=True)) for row in _side_by_side(columns.values())]

    def of(kind, inside):
        match kind:
            case {"either": kinds}:
                return [value for one in kinds for value in of(one, inside)]
            case {"one of": values}:
                return values
            case {"list": item}:
                return [[], *([value] for value in of(item, inside))]
            case {"row": items}:
                return [list(row) for row in _side_by_side([of(item, inside) for item in items])]
            case {"map": pair}:
                return [{}, *({str(k): v} for k, v in _side_by_side([of(part, inside) for part in pair]))]
            case str() if kind in _SAMPLES:
                return [_SAMPLES[kind]]
        # A step has examples of its own, and a record is not put inside itself.
        return (
            [] if kind == "step" or kind in inside else of_record(snapshot["records"][kind], {*inside, kind})
        )

    return of_record(snapshot["stored"][game][name], set())


def _side_by_side(columns):
    """As few rows as use every value of every column."""
    longest = max(map(len, columns), default=0)
    return (
        list(itertools.islice(zip(*map(itertools.cycle, columns), strict=False), longest))
        if columns
        else [()]
    )


def unpinned(snapshots, today):
    """What today's code stores that no snapshot holds."""
    pinned = {(game, name) for one in snapshots for game, stored in one["stored"].items() for name in stored}
    return [
        f"{game} {name}"
        for game, stored in today["stored"].items()
        for name in stored
        if (game, name) not in pinned
    ]
