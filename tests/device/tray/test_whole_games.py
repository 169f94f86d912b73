"""Real games, in which every roll goes through the camera."""

from engine.core.log import readable_events
from engine.core.registry import find_game, library_of
from tests.support.playout import show, start, tidy
from tests.support.tray import Roller, die
from vision.simulated.dice import RED, WHITE


def own_dice(name, **options):
    game = find_game(name)
    return start(game, game.demo(library_of(game)).options.but(dice="own", **options))


def play(referee, until):
    """The faces that were rolled for each step that the tray made."""
    roller, rolled = Roller(referee), {}
    while not until(referee.moment, rolled):
        moment = referee.moment
        show(referee, moment.match.game.simulated_moves(moment.match.state, moment.situation))
        prompt = referee.moment.prompts[0]
        if prompt.roll:
            faces = roller.make(prompt.roll)
            assert referee.moment.revision > moment.revision
            rolled[referee.moment.revision] = faces
        else:
            firing = (choice for choice in prompt.choices if getattr(choice.command, "target", None))
            referee.submit(next(firing, prompt.choices[0]).command)
        tidy(referee)
    assert roller.kept.keys() == rolled.keys()
    return rolled


def faces_in(referee, revision):
    events = readable_events(referee.moment.match.game, referee.journal.entry(revision))
    return next(list(event.faces) for event in events if event.type == "rolled")


def test_a_whole_full_game_is_played_by_rolling_into_the_tray():
    referee = own_dice("dreadfleet", last_turn=2)
    rolled = play(referee, until=lambda moment, _: moment.result)
    assert len(rolled) > 12
    assert {revision: sorted(faces_in(referee, revision)) for revision in rolled} == {
        revision: sorted(faces) for revision, faces in rolled.items()
    }


def test_each_seat_s_ability_roll_has_its_white_die_first():
    referee = own_dice("signal-close-action")
    rolled = play(referee, until=lambda moment, _: len(moment.match.state.turn.rolls) == 2)
    rolls = referee.moment.match.state.turn.rolls.values()
    assert [(roll.faces[0], roll.total) for roll in rolls] == [(f[0], sum(f)) for f in rolled.values()]


def test_a_roll_off_gives_each_side_the_die_of_its_colour():
    game = find_game("boarding-action")
    referee = start(game, game.options_type(dice="own"))
    roller = Roller(referee)
    roller.roll(die(2, body=(190, 70, 30), pip=WHITE), die(5, body=RED, pip=WHITE))
    assert referee.moment.match.state.actor == "red"
    assert len(roller.kept) == 1


def test_a_roll_that_has_no_keypad_of_its_own_is_read_too():
    game = find_game("mississippi-queen")
    referee = start(game, game.demo(library_of(game)).options.but(die="own"))
    [faces] = play(referee, until=lambda _, rolled: rolled).values()
    river = referee.moment.match.state.river
    referee.submit(referee.moment.undo)
    assert referee.moment.match.state.river != river
    referee.submit(referee.moment.prompts[0].roll.with_faces(faces))
    assert referee.moment.match.state.river == river
