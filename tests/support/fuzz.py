"""Seeded damage to a file, for holding any reader to "a value or a clear refusal"."""

import random
import re

from engine.refusals.errors import WeathergageError
from engine.text import LANGUAGES, Wording

_NUMBERS = ["nan", "-inf", "1e999", "1e-320", "-1", "0", "0.5", "4+", "1,524", "2,5", "9" * 23, "9" * 5000]
_STRINGS = ['""', '" "', '"<b>{ $x }"', '"../x"', '"\\u0000"', '"\\ud800"', '"1/0"', '"3 in"']
_VALUES = [*_NUMBERS, *_STRINGS, "true", "null", "[]", "{}", "[[]]", "[1]", "{a=1}", "1805-10-21"]
_SCRAPS = [*"[]{}=,.#\"'\\\n\r\t\0 “”é\u00a0\ufeff\u0301²٣", '"""', "[[", "]]"]
_VALUE = re.compile(rb'"[^"\n]*"|-?\d[\d.]*|true|false|\[[^\[\]]*\]|\{[^{}]*\}')


def mutated(content, rng):
    """`content`, TOML or JSON, with one thing done to it."""
    lines = content.split(b"\n")
    at, line, other = rng.randint(0, len(content)), rng.randrange(len(lines)), rng.randrange(len(lines))
    values = list(_VALUE.finditer(content))
    match rng.randrange(11):
        case 0:
            return content[:at]
        case 1:
            return content[:at] + content[at + rng.randint(1, 6) :]
        case 2:
            return content[:at] + rng.randbytes(1) + content[at + 1 :]
        case 3 | 4:
            return content[:at] + rng.choice(_SCRAPS).encode() + content[at:]
        case 5:
            del lines[line]
        case 6:
            lines.insert(other, lines[line])
        case 7:
            lines[line], lines[other] = lines[other], lines[line]
        case _ if values:
            old = rng.choice(values)
            new = rng.choice(_VALUES).encode() if rng.random() < 0.7 else rng.choice(values)[0]
            return content[: old.start()] + new + content[old.end() :]
    return b"\n".join(lines)


def mutants(content, count, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        mutant = content
        for _ in range(rng.choice((1, 1, 2, 4))):
            mutant = mutated(mutant, rng)
        yield mutant


def fuzz(read, content, count=300, seed=0):
    """Feed `read` damaged copies of `content`, and return the values that it accepted.

    It may only fail by a refusal that is worded, on one line, in every language.
    """
    accepted, refused = [], 0
    for mutant in mutants(content, count, seed):
        try:
            accepted.append(read(mutant))
        except WeathergageError as error:
            refused += 1
            for language in LANGUAGES:
                sentence = Wording(language)(error.message)
                assert " " in sentence, f"{sentence} is not worded in {language}"
                assert "\n" not in sentence, sentence
        except Exception as error:
            error.add_note(f"while reading {mutant[:4000]!r}")
            raise
    assert refused, "No damage was refused, so the reader cannot be reading it."
    return accepted
