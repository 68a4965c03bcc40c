import codecs
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from carambola import cli, limits
from carambola.engine.answers import Answer
from carambola.engine.notes import note
from carambola.engine.setup import Setup
from carambola.files import formats
from carambola.files.errors import UnusableFile
from carambola.files.opening import open_file
from support.matches import file_of
from support.situations import begun, case, states

TITLE = "Final de Logroño <b>«Ana»</b>"
FUZZ = settings(derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck))


def saved():
    """A match with history, and a throw in progress."""
    match = begun("skirmish/page-example")
    with match.edit(note("edited-setup")) as play:
        play.state.update(Setup, title=TITLE)
    match.answer(Answer(dice=(6, 5)))
    return file_of(match).decode()


def changed(change):
    data = json.loads(saved())
    change(data)
    return json.dumps(data).encode()


@pytest.fixture
def path(tmp_path):
    (tmp_path / "año 2").mkdir()
    return tmp_path / "año 2" / "partida ñ.carambola"


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.encode("utf-16-le"),
        lambda text: text.encode("utf-32"),
        lambda text: text.encode("cp1252"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    ],
)
def test_it_opens_at_the_same_step_however_it_was_saved(path, encode):
    path.write_bytes(encode(saved()))
    match = open_file(path).document
    assert (match.state.get(Setup).title, match.step.name, len(match.done)) == (TITLE, "agility", 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "the file is empty"),
        (lambda: b"\0" * 4096, "the file is empty"),
        (lambda: saved().encode()[:900], r"line \d+, column \d+: the file is cut short"),
        (lambda: saved().replace('"history"', "history").encode(), r"line \d+, column 3: the file is damaged here"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "line 3, column 1: it is not text"),
        (lambda: b"dear diary", "not a Carambola file"),
        (lambda: b'{"name": "left-pad", "version": 1}', "not a Carambola file"),
        (lambda: b"[1, 2]", "not a Carambola file"),
        (lambda: b"[" * 100_000, "nested more than 32 levels"),
        (lambda: b'{"a":' * 40 + b"1" + b"}" * 40, "nested more than 32 levels"),
        (lambda: b'{"a": "a", "b": [{}, {"a": 1, "a": 2}]}', r": b\[1\]\.a: the field “a” is given twice"),
        (lambda: b'{"NaN": 1.5e3, "a": NaN}', ": a: “NaN” is not a usable number"),
        (lambda: b"// my throw\n{}", "comments are not allowed"),
        (lambda: b'{"a": 1e999}', "not a usable number"),
        (lambda: b'{"a": %s}' % (b"9" * 9000), "not a usable number"),
        (lambda: b'{"a": "\\ud800"}', "half of a character"),
        (lambda: changed(lambda data: data.update(version=99)), "version: it was saved by a newer Carambola"),
        (lambda: changed(lambda data: data.update(game="chess")), "game: the game must be one of"),
        (lambda: changed(lambda data: data.pop("history")), "history: this is missing"),
        (lambda: changed(lambda data: data["state"].pop("team")), "state: "),
        (
            lambda: changed(lambda data: data["state"]["team"][1].update(colour="red")),
            r"state.team\[1\].colour: a whole",
        ),
        (
            lambda: changed(lambda data: data["state"]["setup"][0].update(title="x")),
            r"history\[0\]: the history does not",
        ),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_left_untouched(path, content, message):
    path.write_bytes(content())
    with pytest.raises(UnusableFile, match=message) as raised:
        open_file(path, back_up=True)
    assert path.name in str(raised.value)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], content())


def test_an_oversized_file_is_refused_unread(path):
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(UnusableFile, match="larger than the limit of 200 MB"):
        open_file(path)


def test_a_throw_whose_dice_no_longer_fit_starts_again(path):
    path.write_bytes(changed(lambda data: data["in_progress"]["answers"][0]["answer"].update(dice=[1, 2, 3])))
    opened = open_file(path)
    assert (opened.document.step.name, len(opened.document.done)) == ("hit", 1)
    assert "starts again" in opened.warnings[0]


def test_an_unknown_action_in_progress_loses_nothing_else(path):
    path.write_bytes(changed(lambda data: data["in_progress"]["action"].update(do="juggle")))
    opened = open_file(path)
    assert (opened.document.step, opened.document.state.get(Setup).title) == (None, TITLE)
    assert "declare it again" in opened.warnings[0]


def test_an_old_action_opens_and_undoes_without_its_rule(path):
    match = begun("skirmish/page-example")
    match.answer(Answer(dice=(6, 5)))
    match.answer(Answer(dice=(7, 6)))
    path.write_bytes(file_of(match).replace(b'"do":"throw"', b'"do":"forgotten"'))
    again = open_file(path).document
    assert (states(again)["drax"], again.can_go_back()) == ("knocked-down", False)
    again.undo()
    assert states(again)["drax"] == "standing"


def test_an_older_format_is_backed_up_and_migrated(path, monkeypatch):
    path.write_bytes(old := changed(lambda data: data.update(deeds=data.pop("history"), version=1)))
    rename = [lambda data: {"history" if name == "deeds" else name: value for name, value in data.items()}]
    monkeypatch.setitem(formats.MIGRATIONS, "carambola-match", rename)
    match = open_file(path, back_up=True).document
    assert json.loads(file_of(match))["version"] == 2
    assert len(match.done) == 1
    assert path.with_name("partida ñ.format-1.carambola").read_bytes() == old


VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-300, 300)
    | st.floats(-1e9, 1e9)
    | st.sampled_from(["", "hulk", "ogre", "ko", "é"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "at", "code"]), inner, max_size=2)
    ),
    max_leaves=4,
)


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def played(name):
    match = begun(name)
    match.rng.seed(1)
    match.roll_to_end()
    match.begin(match.latest_run().action)
    return json.loads(file_of(match))


@pytest.mark.parametrize("name", ["skirmish/enemy-at-enemy", "brutal-ball/carambola"])
@pytest.mark.parametrize(("command", "source"), [("read", played), ("resolve", case)])
def test_a_mangled_file_is_read_or_refused_but_never_crashes(tmp_path, capsysbinary, command, source, name):
    original = json.dumps(source(name))

    @FUZZ
    @given(st.integers(0, 10**6), VALUES, st.booleans())
    def mangle(which, value, delete):
        data = json.loads(original)
        found = list(places(data))
        node, key = found[which * 7919 % len(found)]
        if delete:
            del node[key]
        else:
            node[key] = value
        (tmp_path / "mangled.json").write_text(json.dumps(data), encoding="utf-8")
        status = cli.main([command, str(tmp_path / "mangled.json")])
        out, err = capsysbinary.readouterr()
        assert (status, bool(out), bool(err)) in ((0, True, False), (2, False, True))

    mangle()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data["characters"][0].update(strenght=3), r"characters\[0\].strenght: .*did you mean “strength”"),
        (lambda data: data["characters"][0].update(size=True), r"characters\[0\].size: a number is needed"),
        (lambda data: data["answers"][0].update(step="hti"), r"answers\[0\]: there is no step called “hti”; try: hit"),
        (lambda data: data["answers"][1].update(who="groot"), r"answers\[1\].who: there is no piece called “groot”"),
        (lambda data: data["answers"][1].update(dice=[1, 2, 3]), r"answers\[1\]: this roll takes 2 dice, not 3"),
        (lambda data: data["answers"][0].update(d8=3), r"answers\[0\]: .* with “dice” alone"),
        (lambda data: data.update(house_rules={"safe_fal": 3}), "house_rules.safe_fal: .*“safe_fall”"),
    ],
)
def test_a_slip_in_a_situation_is_placed(tmp_path, change, message):
    change(data := case("skirmish/page-example"))
    Path(tmp_path, "slip.json").write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(UnusableFile, match=message):
        open_file(tmp_path / "slip.json")
