"""A missing or unfillable text raises a warning, which fails the test."""

from pathlib import Path
from random import Random

import pytest

from carambola.brutal_ball import rules
from carambola.brutal_ball.game import GAME
from carambola.engine.answers import Answer
from carambola.engine.driver import Run
from carambola.engine.notes import Mark, Rule
from carambola.engine.questions import PickField, PieceField, Question
from carambola.engine.rolls import Roll
from carambola.engine.steps import Choice
from carambola.text import tr, use_language
from carambola_desktop.brutal_ball.ui import UI
from carambola_desktop.wording.phrasebook import Phrasebook
from support.brutal_ball_play import random_action, random_plan, random_throw

WORDS = Phrasebook(UI.wording, str, str)


def random_facts(question, rng):
    facts = {}
    for field in question.fields():
        if isinstance(field, PickField):
            facts[field.name] = rng.choice(field.options).value
        elif isinstance(field, PieceField) and field.candidates:
            facts[field.name] = [field.candidates[0]] if field.many else rng.choice(field.candidates)
    return Answer(facts=facts) if question.fits(Answer(facts=facts)) else Answer(facts={"meets": "nothing"})


def play_in_words(state, action, rng):
    run, notes = Run(state, action), [action.headline()]
    while (step := run.step) is not None:
        assert WORDS.step_title(step) and WORDS.step_name(step.name)
        assert not step.stage or not UI.stages(action) or step.stage in UI.stages(action)
        notes += step.reminders
        answer = step.automatic(run.has_board)
        if isinstance(step, Roll):
            notes += [*step.effects.values(), *(offer.label for offer in step.offers)]
            assert all(WORDS.modifier(each) for each in (*step.own, *step.against))
            answer = answer or step.rolled(rng, Answer(spends=tuple(each.name for each in step.spends()[:1])))
        elif isinstance(step, Choice):
            notes += [text for option in step.options for text in (option.label, option.effect) if text]
            answer = answer or Answer(choice=rng.choice(step.options).value)
        elif isinstance(step, Question):
            for field in step.fields():
                notes += [field.label, *(option.label for option in getattr(field, "options", ()))]
            answer = random_facts(step, rng) if not answer or (step.fields() and rng.random() < 0.2) else answer
        run.send(answer)
    assert all(WORDS.say(each) for each in (*notes, *run.play.entries))
    assert not GAME.faults(run.state), (action, run.play.entries)
    return run.state


@pytest.mark.parametrize("language", ["en", "es"])
def test_whatever_happens_has_words_and_leaves_a_legal_table_even_when_the_board_is_overruled(language):
    use_language(language)
    rng = Random(language)
    for _ in range(300):
        play_in_words(*random_throw(rng), rng)
    for _ in range(10):
        state = GAME.new_match(random_plan(rng))
        while not GAME.standing(state).finished:
            state = play_in_words(state, random_action(state, rng), rng)


def test_every_rule_says_why_or_where_from():
    every = [rule for rule in (*vars(rules).values(), *rules.OF_A_TRICK.values()) if isinstance(rule, Rule)]
    assert {rule.name for rule in every} == UI.wording.rules.keys()
    for rule in every:
        assert WORDS.rule(rule).source if rule.mark in (Mark.PAGE, Mark.PUBLISHED) else WORDS.rule(rule).reason


def test_every_house_rule_has_a_sentence():
    assert {each.name for each in UI.house_rule_inputs()} == GAME.house_rules.model_fields.keys() - {"id"}


@pytest.mark.parametrize(("language", "folder"), [("en", "docs"), ("es", "docs/es")])
def test_the_manual_gives_every_rule_as_why_does(language, folder):
    use_language(language)
    page = " ".join((Path(__file__).parents[3] / folder / "brutal-ball-rulings.md").read_text(encoding="utf-8").split())
    assert [name for name, words in UI.wording.rules.items() if tr(words.text) not in page] == []
