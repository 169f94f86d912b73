from vision.printing.tints import mat_named
from web.setup.notes import NotesFile


def test_the_colour_is_remembered_and_printed(api):
    plain = api.send("GET", "print.pdf", part="spares").data
    assert api("GET", "tint")["tint"] == "white"
    state = api("PUT", "tint", {"tint": "sand"})
    assert (state["paper"], len(state["advice"])) == (state["mat"], 1)
    assert api.send("GET", "print.pdf", part="spares").data != plain
    api.refused(400, "PUT", "tint", {"tint": "tartan"})
    assert NotesFile(api.station.folder.path / "guide.json").current.tint == "sand"
    api("PUT", "tint", {"tint": "white"})
    assert api.send("GET", "print.pdf", part="spares").data == plain


def test_the_camera_gives_the_mats_colour_once_it_sees_the_mat(api):
    api.look()
    red, green, blue = mat_named(api("POST", "tint/camera")["tint"])
    assert red < green < blue
