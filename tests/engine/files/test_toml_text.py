import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from engine.files.toml_text import parse_toml
from engine.refusals.errors import BadInput

AWKWARD = '''\
a = """one "quoted" # [word]
two\\
  lines"""" # “comment
'b c'.d = \'\'\'it's {\'\'\'
e = [ # [[x]]
  0xFF, 1_000, -2e-3,
  { f = 1,2 = "“curly”" },
]
tight = [1,2,3]
[[g]]
[[g.h]]
[[g]]
[[g . h]]
[[g.h]]
"i\\u0041" = ""
[j.k]
[j]
l = []
'''


def test_valid_toml_is_left_alone_and_its_lines_are_known():
    toml = parse_toml(AWKWARD, "f")
    assert toml.data == tomllib.loads(AWKWARD)
    paths = [("b c", "d"), ("e", 3, "f"), ("g", 1), ("g", 1, "h", 1, "iA"), ("j", "l"), ("g", 1, "absent")]
    assert [toml.line_of(path) for path in paths] == [4, 7, 12, 15, 18, 12]


_KEYS = st.text('ab1.#="é“[', max_size=3)
_VALUES = st.recursive(
    st.text(max_size=8)
    | st.text("\"'\\\n#,]“", max_size=6)
    | st.integers()
    | st.floats(allow_nan=False)
    | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=10,
)


@given(st.dictionaries(_KEYS, _VALUES, max_size=4), st.booleans())
def test_whatever_a_toml_writer_writes_is_read_as_tomllib_reads_it(data, multiline):
    text = tomli_w.dumps(data, multiline_strings=multiline)
    assert parse_toml(text, "f").data == tomllib.loads(text)


def test_tomllibs_own_refusals_keep_their_line_after_mending():
    with pytest.raises(BadInput, match=r"line 5: “\[a.c\]” is not valid TOML"):
        parse_toml("a = {\n b = [\n1],\n}\n[a.c]\n", "f")
