import itertools

import pytest

from tests.support.boxes import joined_client
from web.app import create_app


def every_route(box):
    rules = [rule for rule in create_app(box).url_map.iter_rules() if rule.rule.startswith("/api/setup")]
    assert len(rules) > 30
    return [
        (method, rule.rule.replace("<name>", "no-such-game"))
        for rule in rules
        for method in rule.methods - {"OPTIONS", "HEAD"}
    ]


@pytest.mark.parametrize("standing", [{"role": "table"}, {"role": "spectator"}, None])
def test_only_an_owner_gets_past_any_route_but_the_photos_however_bad_the_request(idle, standing):
    phone = joined_client(idle.box, **standing) if standing else create_app(idle.box).test_client()
    for method, path in every_route(idle.box):
        if standing == {"role": "table"} and path.startswith("/api/setup/photo") and "simulate" not in path:
            continue
        response = phone.open(path, method=method, data=b"{nonsense", content_type="application/json")
        assert response.status_code == (403 if standing else 401), (method, path)
    assert not idle.station.folder.table.exists()


@pytest.mark.parametrize("fixture", ["bare", "api"])
def test_no_route_fails_on_a_senseless_request(request, fixture):
    api = request.getfixturevalue(fixture)
    bodies = [b"", b"[]", b"null", b'{"name": [], "tracing": 3, "step": "x"}']
    for (method, path), body in itertools.product(every_route(api.box), bodies):
        response = api.client.open(path, method=method, data=body, content_type="application/json")
        assert response.status_code != 500, (method, path)
