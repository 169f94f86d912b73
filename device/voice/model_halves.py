"""Cuts a Piper voice's ONNX file in two, where its decoder begins.

The decoder is most of the work, and can then be run on one stretch of a sentence at a time. This needs
only a few fields of the file, so they are read here rather than with the large `onnx` package.
"""

from collections.abc import Iterator
from typing import NamedTuple

# Field numbers, from onnx.proto.
_GRAPH = 7
_NODE, _WEIGHTS, _INPUT, _OUTPUT = 1, 5, 11, 12
_TAKES, _GIVES = 1, 2
_NAME_OF = {_WEIGHTS: 8, _INPUT: 1}
_OF_FLOATS = b"\x12\x04\x0a\x02\x08\x01"
_FIRST_DECODER_WEIGHTS = b"dec.conv_pre.weight"


class _Field(NamedTuple):
    number: int
    content: memoryview
    whole: memoryview


def halves(model: bytes) -> tuple[bytes, bytes] | None:
    """Two models, the first of which feeds the second. None for a voice that is built some other way."""
    outer = list(_fields(memoryview(model)))
    graph = [inner for field in outer if field.number == _GRAPH for inner in _fields(field.content)]
    nodes = [(_texts(f, _TAKES), _texts(f, _GIVES), f.whole) for f in graph if f.number == _NODE]
    cut = next((takes[0] for takes, _, _ in nodes if _FIRST_DECODER_WEIGHTS in takes), None)
    if cut is None:
        return None

    def half(inputs: set[bytes], output: bytes) -> bytes:
        needed, kept = {output}, list[bytes | memoryview]()
        for takes, gives, whole in reversed(nodes):
            if needed.intersection(gives) - inputs:
                needed.update(takes)
                kept.append(whole)
        kept.reverse()
        named = (field for field in graph if field.number in _NAME_OF)
        kept += [field.whole for field in named if needed.intersection(_texts(field, _NAME_OF[field.number]))]
        ends = (*((_INPUT, name) for name in inputs), (_OUTPUT, output))
        kept += [_written(number, _written(1, name) + _OF_FLOATS) for number, name in ends]
        return b"".join([*(f.whole for f in outer if f.number != _GRAPH), _written(_GRAPH, b"".join(kept))])

    return half(set(), cut), half({cut}, b"output")


def _fields(message: memoryview) -> Iterator[_Field]:
    at = 0
    while at < len(message):
        start = at
        key, at = _number(message, at)
        size = {1: 8, 5: 4}.get(key & 7, 0)
        if not size:
            value, at = _number(message, at)
            size = value if key & 7 == 2 else 0
        at += size
        yield _Field(key >> 3, message[at - size : at], message[start:at])


def _number(message: memoryview, at: int) -> tuple[int, int]:
    value = shift = 0
    while message[at] & 128:
        value, shift, at = value | (message[at] & 127) << shift, shift + 7, at + 1
    return value | message[at] << shift, at + 1


def _texts(field: _Field, number: int) -> list[bytes]:
    return [bytes(inner.content) for inner in _fields(field.content) if inner.number == number]


def _written(number: int, content: bytes) -> bytes:
    head, size = [number << 3 | 2], len(content)
    while size > 127:
        head, size = [*head, size & 127 | 128], size >> 7
    return bytes([*head, size]) + content
