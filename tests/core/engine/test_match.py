from dataclasses import replace
from random import Random

import pytest

from carambola.engine.answers import Answer, ImpossibleAnswer, Outcome
from carambola.engine.document import IllegalChange
from carambola.engine.notes import note
from carambola.engine.questions import overruling
from carambola.engine.setup import Setup, Team
from carambola.engine.sum_roll import SumRoll
from support.matches import reopened
from support.situations import begun, states

HIT, MISS, FAILED_AGILITY = Answer(dice=(6, 5)), Answer(dice=(1, 1)), Answer(dice=(7, 6))


@pytest.fixture
def match():
    return begun("skirmish/page-example")


def codes(match):
    return [entry.code for entry in match.done[-1].entries]


def test_nothing_is_committed_until_the_last_answer(match):
    before = match.state
    match.answer(HIT)
    assert (match.step.name, match.state, match.done) == ("agility", before, [])
    match.answer(FAILED_AGILITY)
    assert states(match) == {
        "hulk": "standing",
        "drax": "knocked-down",
        "rocket": "knocked-down",
        "container": "destroyed",
    }
    assert len(match.done) == 1


def test_cancel_costs_nothing(match):
    before = match.state
    match.answer(HIT)
    match.cancel()
    assert (match.step, match.live_state, match.done) == (None, before, [])


def test_correcting_an_earlier_roll_keeps_the_later_dice(match):
    match.answer(HIT)
    match.answer(FAILED_AGILITY)
    match.back()
    match.back()
    assert (match.step.name, match.earlier_answer, match.done) == ("hit", HIT, [])
    match.answer(Answer(dice=(8, 8)))
    assert match.step is None
    assert [entry.args["dice"] for entry in match.done[-1].entries if entry.code == "roll.sum"] == [[8, 8], [7, 6]]


def test_a_correction_that_ends_the_throw_drops_the_later_dice(match):
    match.answer(HIT)
    match.back()
    match.answer(MISS)
    assert states(match)["container"] == "intact"
    assert [key.step for key in match.done[-1].answers] == ["hit"]


def test_a_hand_edit_in_mid_throw_keeps_the_dice_and_is_undone_after_the_throw(match):
    match.answer(HIT)
    with match.edit(note("edited-setup")) as play:
        play.state.update(Setup, title="Final")
    assert match.step.name == "agility"
    match.answer(FAILED_AGILITY)
    match.undo()
    assert match.state.get(Setup).title == "Final"
    match.undo()
    assert match.state.get(Setup).title != "Final"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(dice=(9, 1)), "cannot show 9"),
        (Answer(dice=(1, 2, 3)), "takes 2 dice, not 3"),
        (Answer(total=17), "2D8 cannot add up to 17"),
        (Answer(dice=(1, 2), spends=("overload-hit",)), "takes 3 dice, not 2"),
        (Answer(dice=(1, 2), spends=("bribe",)), "not on offer"),
        (Answer(total=300, overrule={"own-d8": 201}), "at most 200 dice"),
        (Answer(outcome=Outcome.TIE), "cannot give that result"),
    ],
)
def test_an_impossible_answer_changes_nothing(match, answer, cause):
    revision = match.revision
    with pytest.raises(ImpossibleAnswer, match=cause):
        match.answer(answer)
    assert (match.step.name, match.revision) == ("hit", revision)


@pytest.mark.parametrize("answer", [Answer(total=11), Answer(outcome=Outcome.SUCCESS)])
def test_a_total_or_a_plain_pass_will_do(match, answer):
    match.answer(answer)
    assert match.step.name == "agility"


def test_doubles_need_the_faces_only_on_a_hit():
    match = begun("skirmish/critical")
    assert [match.step.fits(Answer(total=total)) for total in (10, 11)] == [True, False]
    assert match.step.plain_outcomes() == [Outcome.FAILURE]


def test_an_overruled_target_number_is_used_and_logged(match):
    match.answer(replace(MISS, overrule={"against-points": 7}))
    match.answer(FAILED_AGILITY)
    (entry,) = (each for each in match.done[-1].entries if each.code == "overruled")
    assert (entry.args["was"], entry.args["now"], states(match)["rocket"]) == (16, 7, "knocked-down")


def test_overruling_who_is_in_the_way_after_the_throw_replays_it(match):
    match.answer(HIT)
    match.answer(FAILED_AGILITY)
    (path,) = (each for each in match.measurements() if ["drax"] in each.facts.values())
    match.correct({path.key: overruling({name: [] if fact == ["drax"] else fact for name, fact in path.facts.items()})})
    assert (states(match)["drax"], states(match)["rocket"], len(match.done)) == ("standing", "knocked-down", 1)
    assert "overruled-board" in codes(reopened(match))


def test_a_refusal_can_be_waived_and_the_log_says_so():
    match = begun("skirmish/refused-too-far")
    assert [reason.code for reason in match.step.reasons] == ["too-far"]
    match.answer(match.step.waiver())
    match.answer(HIT)
    assert "waived" in codes(match)
    assert states(match)["target"] == "knocked-down"


def test_automatic_dice_play_the_throw_but_wait_where_the_players_went_back():
    match = begun("brutal-ball/kick-a-rival")
    match.rng = Random(3)
    with match.edit(note("edited-setup")) as play:
        play.state.update(Setup, automatic_dice=True)
    assert match.step is None
    assert all(answer.by_product for answer in match.done[-1].answers.values())
    match.back()
    assert reopened(match).step is not None


def test_a_fault_in_a_rule_leaves_the_match_as_it_was(match, monkeypatch):
    match.answer(HIT)
    before = match.state, match.progress, match.revision
    monkeypatch.setattr(SumRoll, "settle", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        match.answer(FAILED_AGILITY)
    assert (match.state, match.progress, match.revision) == before
    monkeypatch.undo()
    match.answer(FAILED_AGILITY)
    assert states(match)["rocket"] == "knocked-down"


def test_an_edit_that_would_break_the_match_is_refused(match):
    before = match.state
    with pytest.raises(IllegalChange), match.edit(note("edited-setup")) as play:
        play.state.remove(play.state.get(Team, "blue"))
    assert (match.state, match.done) == (before, [])


def test_listeners_hear_each_change_once(match):
    heard = []
    match.listeners.append(lambda: heard.append(match.step and match.step.name))
    match.answer(HIT)
    match.answer(FAILED_AGILITY)
    match.back()
    assert heard == ["agility", None, "agility"]
