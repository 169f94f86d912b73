"""Reads TOML as people type it, and remembers the line of every value.

`tomllib` does the parsing, but it has no positions, limits or translations and forgives nothing. So one
pass goes over the text first, mending slips of typing in place and noting where each key stands.
"""

import json
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NoReturn

from engine.files.fields import KeyPath
from engine.files.reading import line_at, located
from engine.files.spelling import clean_text, excerpt, folded
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import Message, say

_SPACE = re.compile(r"(?:[^\S\n]|[\u200b\u2060\ufeff])*+")
_SPACE_AND_COMMENTS = re.compile(r"(?:[\s\u200b\u2060\ufeff]|#.*)*+")
_COMMENT = re.compile(r"(?:#.*)?")
_BARE_KEY = re.compile(r"[\w\u0300-\u036f-]++(?:[^\S\n]++[\w\u0300-\u036f-]++)*+")
_TOML_KEY = re.compile(r"[A-Za-z0-9_-]+")

_STRING = re.compile(
    r'''"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{3,5}|"(?!"")(?:[^"\\\n]|\\.)*+"|'''
    r"""'''(?:[^']|'(?!''))*+'{3,5}|'(?!'')[^'\n]*+'"""
)
_DOUBLE_QUOTES, _SINGLE_QUOTES = '"“”„«»', "'\u2018\u2019\u201a"
# A word processor's quotation ends at the first mark of its kind that ends a value or a key.
_QUOTATIONS = {
    mark: re.compile(rf".(.*?)[{marks}](?=[^\S\n]*+(?:[,\]}}#=]|$))", re.MULTILINE)
    for marks in (_DOUBLE_QUOTES, _SINGLE_QUOTES)
    for mark in marks
}

_BARE_ON_LINE = re.compile(r"[^\n#]*+")
_BARE_IN_LIST = re.compile(r"[^\n#,\]}]*+")
# In braces a comma leads to a key, so one between digits with no "=" after it is a decimal comma.
_BARE_IN_BRACES = re.compile(r"[^\n#,\]}]*+(?:(?<=\d),\d[^\n#,\]}=]*+(?!=))?")
_TOML_SCALAR = re.compile(
    r"true|false|[+-]?(?:inf|nan|(?:0|[1-9](?:_?\d)*)(?:\.\d(?:_?\d)*)?(?:[eE][+-]?\d(?:_?\d)*)?)"
    r"|0x[\da-fA-F](?:_?[\da-fA-F])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*",
    re.ASCII,
)
_NOT_ONE_VALUE = re.compile(r'[=\[\]{}]|(?<![\d½¼¾ ])["“”»]|["“”»].')
_UNEVEN_COMMAS = re.compile(r"""(?s)\[(?=[^\[{"'#]*+$)(?=.*?\d,\d)(?=.*?\d, +[+-]?\d).*""")
_LONGEST_BARE_VALUE = 200


@dataclass(frozen=True)
class ParsedToml:
    data: dict[str, Any]
    text: str
    offsets: dict[KeyPath, int]

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a value or, if it is absent, of the nearest table that would hold it."""
        while path and path not in self.offsets:
            path = path[:-1]
        return line_at(self.text, self.offsets[path]) if path else None


def parse_toml(text: str, source: str) -> ParsedToml:
    mender = _Mender(text, source)
    try:
        return ParsedToml(tomllib.loads(mender.mended()), text, mender.offsets)
    except tomllib.TOMLDecodeError as error:
        lines = text.split("\n")
        where = re.search(r"at line (\d+)", str(error))
        line = min(int(where[1]), len(lines)) if where else len(lines)
        if re.match("Unescaped|Invalid hex|Escaped", str(error)):
            cause = say("file-backslash")
        else:
            cause = say("file-not-toml", text=excerpt(lines[line - 1].strip()))
        raise BadInput(located(source, line, cause)) from None


class _Mender:
    """A recursive descent that copies the text through, mended. Every statement stays on its line."""

    def __init__(self, text: str, source: str) -> None:
        self.offsets: dict[KeyPath, int] = {}
        self._text, self._source = text, source
        self._at = self._copied = 0
        self._output: list[str] = []
        self._defined: set[KeyPath] = set()
        self._last_index: dict[KeyPath, int] = {}
        self._heading_spellings: dict[tuple[KeyPath, str], str] = {}
        self._lines_owed = 0

    def mended(self) -> str:
        table: KeyPath = ()
        while self._at < len(self._text):
            self._space()
            if self._next() == "[":
                table = self._heading()
            elif self._next() not in ("", "\n", "#"):
                self._pair(table, _BARE_ON_LINE)
            self._end_line()
        return "".join(self._output) + self._text[self._copied :]

    def _end_line(self) -> None:
        self._space()
        self._match(_COMMENT)
        if self._next() and not self._take("\n"):
            self._refuse(say("file-trailing-text", text=self._rest()))
        if self._lines_owed:
            self._rewrite(self._at, "\n" * self._lines_owed)
            self._lines_owed = 0

    def _heading(self) -> KeyPath:
        start = self._at
        closing = "]]" if self._text.startswith("[[", start) else "]"
        self._at += len(closing)
        path: KeyPath = ()
        while not path or self._take("."):
            if path in self._last_index:
                path = (*path, self._last_index[path])
            self._space()
            key_start, key = self._at, self._key()
            # [[Piece]] and [[piece]] must add to one list, in order.
            first = self._heading_spellings.setdefault((path, folded(key)), key)
            path = self._note((*path, first), start)
            if first != key:
                self._rewrite(key_start, _quoted(first))
            self._space()
        if not self._take(closing):
            self._refuse(say("file-unclosed-bracket", bracket=closing))
        if closing == "]]" and path not in self._defined:
            self._last_index[path] = self._last_index.get(path, -1) + 1
            return self._note((*path, self._last_index[path]), start)
        self._define(path)
        return path

    def _pair(self, path: KeyPath, bare: re.Pattern[str]) -> None:
        start = self._at
        while self._at == start or self._take("."):
            path = self._note((*path, self._key()), start)
            self._space()
        if not self._take("="):
            self._at = start
            self._refuse(say("file-expected-equals", text=self._rest()))
        self._define(path)
        self._space()
        self._value(path, bare)

    def _key(self) -> str:
        self._space()
        start = self._at
        if self._next() in _QUOTATIONS:
            try:
                return str(tomllib.loads(f"key = {self._string()}")["key"])
            except tomllib.TOMLDecodeError:
                self._refuse(say("file-backslash"))
        key = self._match(_BARE_KEY)
        if not key:
            self._refuse(say("file-expected-key", text=self._rest()))
        if not _TOML_KEY.fullmatch(key):
            self._rewrite(start, _quoted(key))
        return key

    def _value(self, path: KeyPath, bare: re.Pattern[str]) -> None:
        if self._next() == "[":
            self._list(path)
        elif self._next() == "{":
            self._braces(path)
        elif self._next() in _QUOTATIONS:
            self._string()
        else:
            self._bare(bare)

    def _list(self, path: KeyPath) -> None:
        start = self._at
        self._items("]", lambda index: self._value(self._note((*path, index), self._at), _BARE_IN_LIST))
        # [6,5, 12] is valid TOML, but probably not the three values that TOML makes of it.
        if _UNEVEN_COMMAS.fullmatch(self._text[start : self._at]):
            self._at = start
            self._refuse(say("file-list-commas"))

    def _braces(self, path: KeyPath) -> None:
        self._items("}", lambda _: self._pair(path, _BARE_IN_BRACES))

    def _items(self, closing: str, read_item: Callable[[int], None]) -> None:
        """Line breaks, comments and a last comma are dropped, since TOML 1.0 has none of them in braces."""
        start, count = self._at, 0
        self._at += 1
        self._gap()
        while not self._take(closing):
            self._check_still_open(start, closing)
            read_item(count)
            count += 1
            self._gap()
            if self._next() == ",":
                comma = self._at
                self._at += 1
                self._lines_owed += self._match(_SPACE_AND_COMMENTS).count("\n")
                self._rewrite(comma, "" if self._next() == closing else ",")
            elif self._next() != closing:
                line_start = self._text.rfind("\n", 0, self._at) + 1
                if not self._text[line_start : self._at].strip() and self._starts_statement(closing):
                    self._refuse_unclosed(start, closing)
                self._check_still_open(start, closing)
                self._refuse(say("file-expected-comma", bracket=closing, text=self._rest()))

    def _starts_statement(self, closing: str) -> bool:
        heading_or_key = r"\[\[?[^\W\d]" if closing == "}" else r"\[\[?[^\W\d]|[\w-]+\s*="
        return re.match(heading_or_key, self._rest()) is not None

    def _check_still_open(self, start: int, closing: str) -> None:
        if not self._next():
            self._refuse_unclosed(start, closing)

    def _refuse_unclosed(self, start: int, closing: str) -> NoReturn:
        self._at = start
        self._refuse(say("file-unclosed-bracket", bracket=closing))

    def _string(self) -> str:
        start = self._at
        if literal := self._match(_STRING):
            return literal
        quotation = _QUOTATIONS[self._next()].match(self._text, start)
        if quotation is None or self._text.startswith(('"""', "'''"), start):
            self._refuse(say("file-unclosed-quote"))
        self._at = quotation.end()
        literal = _quoted(quotation[1].replace('\\"', '"'))
        self._rewrite(start, literal)
        return literal

    def _bare(self, pattern: re.Pattern[str]) -> None:
        """Whatever TOML cannot read, such as 2,5 or 4+ or 60 in, becomes text for its field to read."""
        start = self._at
        written = self._match(pattern)
        value = clean_text(written)
        if not value:
            self._refuse(say("file-expected-value"))
        if len(value) > _LONGEST_BARE_VALUE or _NOT_ONE_VALUE.search(value):
            self._refuse(say("file-needs-quotes", text=excerpt(value)))
        if _TOML_SCALAR.fullmatch(value):
            self._rewrite(start, value)
            return
        if re.match(r"#\d", self._text[self._at : self._at + 2]):  # Cog #2 is a name, not a comment
            self._refuse(say("file-needs-quotes", text=excerpt(written + self._rest())))
        if pattern is _BARE_IN_LIST and (second := re.search(r"\d\s+(\d+)(?![\d/])", value)):
            self._refuse(say("file-expected-comma", bracket="]", text=second[1]))
        self._rewrite(start, _quoted(value))

    def _note(self, path: KeyPath, offset: int) -> KeyPath:
        self.offsets.setdefault(path, offset)
        if len(path) > limits.NESTING:
            self._refuse(say("file-too-deep", most=limits.NESTING), TooLarge)
        if len(self.offsets) > limits.DOCUMENT_VALUES:
            self._refuse(say("file-too-many-values", most=limits.DOCUMENT_VALUES), TooLarge)
        return path

    def _define(self, path: KeyPath) -> None:
        if path in self._defined or path in self._last_index:
            self._refuse(say("file-key-twice", key=excerpt(str(path[-1]))))
        self._defined.add(path)

    def _space(self) -> None:
        start = self._at
        if not self._match(_SPACE).isascii():
            self._rewrite(start, " ")

    def _gap(self) -> None:
        start = self._at
        if gap := self._match(_SPACE_AND_COMMENTS):
            self._lines_owed += gap.count("\n")
            self._rewrite(start, "")

    def _next(self) -> str:
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        found = self._text.startswith(mark, self._at)
        self._at += len(mark) * found
        return found

    def _match(self, pattern: re.Pattern[str]) -> str:
        match = pattern.match(self._text, self._at)
        if match is None:
            return ""
        self._at = match.end()
        return match[0]

    def _rest(self) -> str:
        return excerpt(self._text[self._at :].partition("\n")[0].strip())

    def _rewrite(self, start: int, replacement: str) -> None:
        """Put `replacement` in place of everything read since `start`."""
        if start < self._copied:  # a heading's key, quoted and then respelt
            self._output[-1] = replacement
        else:
            self._output += (self._text[self._copied : start], replacement)
        self._copied = self._at

    def _refuse(self, cause: Message, error: type[BadInput] = BadInput) -> NoReturn:
        raise error(located(self._source, line_at(self._text, self._at), cause))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
