"""The turn, the result and the name by which a saved game is listed and reported."""

from engine.games.signal_close_action.game import GAME
from tests.support.boxes import client_with_key, running_box
from tests.support.playout import press_next


def test_the_list_and_the_report_follow_the_turn_and_tell_imports_apart(tmp_path):
    with running_box(tmp_path, GAME) as box:
        api, referee = client_with_key(box), box.station.referee
        while referee.moment.match.state.turn.phase != "morale":
            press_next(referee)
        referee.submit({"type": "fail-morale", "ship": "Halberd"})
        press_next(referee)
        assert [(game["turn"], game["copy"]) for game in api.get("/api/games").json["games"]] == [(2, None)]
        last = api.get("/api/log?last=1").json["entries"][0]
        assert (last["turn"], last["line_turns"]) == (2, [1, 2])
        before, after = api.get("/api/games/1/report").text.split("<h2>Turn 2</h2>")
        assert (last["lines"][0] in before, "Turn 2 begins." in after) == (True, True)

        export = api.get("/api/games/1/export").data
        referee.submit({"type": "concede", "side": "red"})
        referee.submit({"type": "tape", "firer": "Merganser", "target": "Ardesia", "range_mm": 90})
        for _ in range(2):
            api.post("/api/games/import", data=export)
        assert [(game["copy"], game["result"]) for game in api.get("/api/games").json["games"]] == [
            (3, None),
            (2, None),
            (1, "Blue wins: the enemy concedes."),
        ]
