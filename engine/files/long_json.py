"""Reads a JSON object that has one very long list, with only a little of it in memory at a time."""

import codecs
import json
from collections.abc import Iterator
from typing import IO, Any

from engine.files.json_files import malformed, parse_json
from engine.files.reading import decode_text, located
from engine.refusals import limits
from engine.refusals.errors import BadInput, TooLarge
from engine.text import say

_STRIDE_BYTES = 1_000_000
_LONGEST_WORD = len(r"\ud83d\ude00") + 1
"""A fault this near the end may only be a word, a number or an escape that goes on."""
_DECODER = json.JSONDecoder()


def members(file: IO[bytes], source: str, long_key: str, limit: int) -> Iterator[tuple[str, Any]]:
    """Each key with its value, and `long_key` once with each item. Each is held to `parse_json`'s limits."""
    text = _Text(file, source, limit)
    if not text.peek():
        raise BadInput(say("file-empty", source=source))
    for _ in text.between("{", "}"):
        key = text.value()
        text.take(":" if isinstance(key, str) else "")
        if key == long_key:
            yield from ((key, text.value()) for _ in text.between("[", "]"))
        else:
            yield key, text.value()
    if text.peek():
        text.take("")


class _Text:
    def __init__(self, file: IO[bytes], source: str, limit: int) -> None:
        self._file, self._source, self._limit = file, source, limit
        self._held, self._at, self._bytes, self._lines = "", 0, 0, 0
        self._decoder: codecs.IncrementalDecoder | None = None

    def peek(self) -> str:
        """The next character that is not a space, or none at the end."""
        while True:
            self._at = json.decoder.WHITESPACE.match(self._held, self._at).end()  # type: ignore[attr-defined]
            if self._at < len(self._held) or not self._read_on():
                return self._held[self._at : self._at + 1]

    def take(self, one_of: str) -> str:
        found = self.peek()
        if not found or found not in one_of:
            raise self._malformed("" if found else "EOF", self._at)
        self._at += 1
        return found

    def between(self, opening: str, closing: str) -> Iterator[None]:
        """Stops at each item, for the caller to read it."""
        self.take(opening)
        if self.peek() == closing:
            self.take(closing)
            return
        yield
        while self.take("," + closing) == ",":
            yield

    def value(self) -> Any:
        """Python's reader only finds where it ends."""
        self.peek()
        while True:
            try:
                _, end = _DECODER.raw_decode(self._held, self._at)
            except RecursionError:
                raise self._malformed("recursion limit", self._at) from None
            except ValueError as error:
                place = getattr(error, "pos", self._at)
                is_cut = str(error).startswith("Unterminated") or len(self._held) - place < _LONGEST_WORD
                if is_cut and self._read_on():
                    continue
                raise self._malformed("EOF" if is_cut else "", place) from None
            if end < len(self._held) or not self._read_on():  # a number might go on
                break
        start, self._at = self._at, end
        return parse_json(self._held[start:end].encode(), self._source)

    def _read_on(self) -> bool:
        """Twice as far each time, so that a long value is not tried many times. False at the end."""
        rest = self._held[self._at :]
        if len(rest) > limits.JSON_BYTES:
            raise TooLarge(say("file-too-large", source=self._source, kilobytes=limits.JSON_BYTES // 1000))
        wanted = max(_STRIDE_BYTES, min(len(rest), limits.JSON_BYTES + 1 - len(rest)))
        if not (content := self._file.read(wanted)):
            return False
        self._bytes += len(content)
        if self._bytes > self._limit:
            raise TooLarge(say("file-too-large", source=self._source, kilobytes=self._limit // 1000))
        self._lines += self._held.count("\n", 0, self._at)
        self._held, self._at = rest + self._decoded(content), 0
        if sum(map(self._held.count, ",[{")) > limits.JSON_VALUES:
            raise TooLarge(located(self._source, None, say("file-too-many-values", most=limits.JSON_VALUES)))
        return True

    def _decoded(self, content: bytes) -> str:
        if self._decoder is None:
            self._decoder = codecs.getincrementaldecoder(json.detect_encoding(content))()
            if len(content) < _STRIDE_BYTES:  # it is all here, so any editor's encoding can be worked out
                return decode_text(content, self._source)
        try:
            return self._decoder.decode(content)
        except UnicodeDecodeError:
            raise BadInput(say("file-not-text", source=self._source)) from None

    def _malformed(self, reason: str, place: int) -> BadInput:
        line = 1 + self._lines + self._held.count("\n", 0, place)
        return malformed(f"{reason} line {line}", self._held, self._source)
