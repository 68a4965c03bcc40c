"""A match with miniatures that keeps POW, uses and turns."""

from pathlib import Path

from carambola.engine.answers import Answer
from carambola.engine.game import MatchPlan
from carambola.engine.match import Match
from carambola.engine.notes import note
from carambola.files.opening import open_file
from carambola.skirmish import edits
from carambola.skirmish.attacks import UseAttack
from carambola.skirmish.cards import Attack, Card, Squad
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.moves import PayForMove
from carambola.skirmish.pieces import Figure
from carambola.skirmish.rounds import EndActivation, NextRound
from carambola.skirmish.turn import Phase, Turn, keeps_count

RELEASED = Path(__file__).parents[1] / "files" / "data" / "skirmish-miniatures-attack-format-1.carambola"
SHOT = UseAttack(by="red-1", attack="Shot", at="blue-1")


def play(match, action, *answers):
    match.begin(action)
    for answer in answers:
        match.answer(Answer(choice=answer) if isinstance(answer, str) else Answer(dice=answer))
    assert match.step is None


def started():
    shot = Attack(name="Shot", reach="ranged", range=8, cost=3, frequency="unique")
    squads = [Squad(name=name, members=[Card(name=name, attacks=[shot])]) for name in ("Red", "Blue")]
    match = Match.new(GAME, MatchPlan(rosters=squads, house_rules=HouseRules(), board=False, counted=True))
    play(match, NextRound(), "red", "red")
    return match


def refusals(match, who):
    return {(each.name, each.subject): [why.code for why in each.why_not] for each in GAME.prospects(match.state, who)}


def test_an_attack_is_only_its_dice_and_a_move_only_its_pow():
    match = started()
    play(match, SHOT, (8, 8))
    play(match, PayForMove(by="red-1", cost=2))
    assert [(each.pow, each.damage) for each in match.state.all(Figure)] == [(7 - 3 - 2, 0), (7, 2)]
    assert refusals(match, "red-1")["paid-move", "1"] == ["already-moved"]


def test_a_round_refills_pow_and_draws_from_the_bag_but_a_unique_attack_stays_spent():
    match = started()
    assert refusals(match, "blue-1")["attack", "Shot"] == ["not-their-turn"]
    play(match, SHOT, (1, 2))
    play(match, EndActivation(by="red-1"))
    play(match, EndActivation(by="blue-1"))
    assert match.state.get(Turn).phase is Phase.FINAL
    play(match, NextRound(), "blue", "red")
    left = HouseRules().initiative_counters - 1
    assert (match.state.get(Turn).bag, match.state.get(Figure, "red-1").pow) == ({"red": left, "blue": left}, 7)
    assert refusals(match, "red-1")["attack", "Shot"] == ["used-this-match"]


def test_a_released_match_waits_at_its_question_and_plays_on_uncounted_until_told_to_count():
    match = open_file(RELEASED).document
    assert match.step.name == "range" and not keeps_count(match.state)
    pow = match.state.get(Figure, "red-2").pow
    match.answer(Answer(facts={"distance": 5}))
    match.roll_to_end()
    assert match.step is None and match.state.get(Figure, "red-2").pow == pow
    with match.edit(note("counting")) as draft:
        edits.start_counting(draft.state)
    play(match, PayForMove(by="red-2", cost=1))
    assert (match.state.get(Turn).active, match.state.get(Figure, "red-2").pow) == ("red-2", pow - 1)


def hurt(match, who, amount):
    match.enter(lambda draft: edits.add_damage(draft, who, amount))


def test_repeated_entries_are_one_deed_that_says_what_changed():
    match = started()
    for who in ("red-1", "red-1", "red-1", "blue-1"):
        hurt(match, who, 1)
    assert [deed.headline for deed in match.done[1:]] == [
        note("set.damage", who="red-1", was=0, now=3),
        note("set.damage", who="blue-1", was=0, now=1),
    ]
    hurt(match, "blue-1", -1)
    assert len(match.done) == 2 and not match.can_redo()
    match.undo()
    assert match.state.get(Figure, "red-1").damage == 0


def test_an_entry_keeps_its_warning_and_the_action_in_progress():
    match = started()
    match.begin(SHOT)
    for amount in (9, 1, 1, 1):
        hurt(match, "blue-1", amount)
    assert [(deed.headline.args["now"], [each.code for each in deed.entries]) for deed in match.done[1:]] == [
        (10, ["third-zone"]),
        (12, []),
    ]
    assert match.step.name == "hit"
