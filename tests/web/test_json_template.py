import json

import pytest

from engine.base.value import Value
from engine.text import ENGLISH, Message, verbatim
from web.json_template import JsonTemplate


class Gap(Value):
    label: Message
    mm: float


class Name(Value):
    label: Message


class Card(Value):
    line: Name | Gap
    title: Message


@pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")
@pytest.mark.parametrize("mm", [0.5, 0, "odd"])
def test_each_sentence_keeps_its_place_when_a_union_is_dumped_more_than_once(mm):
    card = Card(line=Gap(label=verbatim("gap"), mm=1).but(mm=mm), title=verbatim("title"))
    worded = json.loads(JsonTemplate(card).worded(ENGLISH))
    assert worded == {"line": {"label": "gap", "mm": mm}, "title": "title"}
