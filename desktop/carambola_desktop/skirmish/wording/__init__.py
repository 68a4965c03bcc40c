"""The skirmish in words."""

from carambola.skirmish.sample_texts import SAMPLE_TEXTS
from carambola.skirmish.words import SKILLS, STATS
from carambola.text import tr
from carambola_desktop.skirmish.wording.notes import NOTES
from carambola_desktop.skirmish.wording.terms import STEPS, TERMS
from carambola_desktop.skirmish.wording.why_match import MATCH_RULES
from carambola_desktop.skirmish.wording.why_throws import THROW_RULES
from carambola_desktop.wording.vocabulary import Wording

_FROM_CARDS = {
    **{f"why.{stat.replace('_', '-')}": title for stat, (title, *_) in STATS.spellings.items()},
    **{f"skill.{skill}": title for skill, (title, *_) in SKILLS.spellings.items()},
    **{f"sample.{text}": text for text in SAMPLE_TEXTS},
}
_HIGHLIGHTS = {"damaged", "damaged-with-trait", "attack-missed", "knocked-out", "incapacitated", "woke"}
WORDING = Wording(
    notes=NOTES, terms=TERMS | _FROM_CARDS, steps=STEPS, rules=MATCH_RULES | THROW_RULES, highlights=_HIGHLIGHTS
)


def term(group: str, code: str) -> str:
    return tr(TERMS[f"{group}.{code}"])
