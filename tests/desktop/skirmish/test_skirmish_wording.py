"""Missing wording is a warning, and warnings fail tests."""

import ast
from pathlib import Path
from random import Random

import pytest

import carambola.skirmish
from carambola.engine.match import Match
from carambola.engine.notes import Mark, Rule
from carambola.engine.questions import Question
from carambola.engine.rolls import Roll
from carambola.engine.steps import Choice, Refusal
from carambola.skirmish import rules
from carambola.skirmish.game import GAME
from carambola.skirmish.house_rules import HouseRules
from carambola.skirmish.traits import TRAITS
from carambola.text import LANGUAGES, tr, use_language
from carambola_desktop.skirmish.ui import UI
from carambola_desktop.wording.common import COMMON
from carambola_desktop.wording.phrasebook import Phrasebook
from support.matches import wild_answer
from support.skirmish_play import random_action, random_plan, random_throw

RULES = [each for each in vars(rules).values() if isinstance(each, Rule)]
OF_TRAITS = [kind.rule for kind in TRAITS.values() if kind.rule not in RULES]


def notes_on(step):
    yield from (*step.reminders, *step.unapplied)
    if isinstance(step, Roll):
        yield from (*step.effects.values(), *(offer.label for offer in step.offers))
    if isinstance(step, Question):
        yield from (field.label for field in step.fields())
    if isinstance(step, Refusal):
        yield from step.reasons
    if isinstance(step, Choice):
        yield from (each for option in step.options for each in (option.label, option.effect) if each)


def sentences(match, action, rng):
    words = Phrasebook(UI.wording, lambda id: GAME.piece_name(match.live_state, id), str)
    match.begin(action)
    while step := match.step:
        yield from map(words.say, notes_on(step))
        yield from (words.modifier(each) for each in getattr(step, "own", ()) + getattr(step, "against", ()))
        yield words.step_title(step)
        match.answer(wild_answer(step, rng))
    for deed in match.done[-1:]:
        yield from map(words.say_marked, (deed.headline, *deed.entries))


@pytest.mark.parametrize("language", LANGUAGES)
def test_random_play_can_be_put_into_words(language):
    use_language(language)
    rng, said = Random(language), set()
    for _ in range(20):
        state, throw = random_throw(rng)
        said.update(sentences(Match(GAME, state), throw, rng))
    for _ in range(12):
        match = Match.new(GAME, random_plan(rng))
        while not GAME.standing(match.state).finished:
            said.update(sentences(match, random_action(match.state, rng), rng))
    assert len(said) > 200
    assert not [text for text in said if "None" in text or "{" in text]


def test_every_code_that_the_rules_name_has_wording():
    codes = set()
    for path in Path(carambola.skirmish.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "attr", getattr(node.func, "id", ""))
            if name in ("note", "log") and node.args and "library" not in path.parts[-2:]:
                first = node.args[0]
                choices = (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,)
                codes.update(each.value for each in choices if isinstance(each, ast.Constant))
    assert len(codes) > 80
    assert codes <= (COMMON | UI.wording).notes.keys()


def test_every_rule_says_why_and_where_from():
    assert {rule.name for rule in RULES + OF_TRAITS} == UI.wording.rules.keys()
    for rule in RULES + OF_TRAITS:
        words = UI.wording.rules[rule.name]
        assert words.source if rule.mark in (Mark.PAGE, Mark.PUBLISHED) else words.reason


@pytest.mark.parametrize(("language", "folder"), [("en", "docs"), ("es", "docs/es")])
def test_the_manual_gives_every_rule_as_the_window_does(language, folder):
    use_language(language)
    page = "".join(
        (Path(__file__).parents[3] / folder / f"skirmish-{name}.md").read_text(encoding="utf-8")
        for name in ("rulings", "cards")
    )
    texts = [tr(text) for words in UI.wording.rules.values() for text in (words.title, words.text, words.reason)]
    assert [text for text in (*texts, *HouseRules.model_fields.keys() - {"id"}) if text not in page] == []


def test_every_house_rule_has_a_sentence():
    assert {each.name for each in UI.house_rule_inputs()} == HouseRules.model_fields.keys() - {"id"}
