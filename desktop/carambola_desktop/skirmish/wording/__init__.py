"""The skirmish in words."""

from carambola.skirmish import effects  # noqa: F401
from carambola.skirmish.blows import ADJUSTED
from carambola.skirmish.sample_texts import SAMPLE_TEXTS
from carambola.skirmish.team_cards import TEAM_CARDS
from carambola.skirmish.traits import TRAITS
from carambola.skirmish.words import KINDS, STATS
from carambola.text import later, tr
from carambola_desktop.skirmish.wording.card_notes import CARD_NOTES
from carambola_desktop.skirmish.wording.notes import NOTES
from carambola_desktop.skirmish.wording.scenarios import SCENARIO_WORDING
from carambola_desktop.skirmish.wording.terms import STEPS, TERMS
from carambola_desktop.skirmish.wording.why_cards import CARD_RULES
from carambola_desktop.skirmish.wording.why_match import MATCH_RULES
from carambola_desktop.skirmish.wording.why_throws import THROW_RULES
from carambola_desktop.wording.vocabulary import Wording

_FROM_CARDS = {
    f"named.{ADJUSTED}": later("Adjusted by the players"),
    **{f"why.{stat.replace('_', '-')}": title for stat, (title, *_) in STATS.spellings.items()},
    **{f"skill.{name}": kind.title for name, kind in TRAITS.items()},
    **{f"named.{kind.title}": kind.title for kind in TRAITS.values()},
    **{f"named.{card.title}": card.title for card in TEAM_CARDS.values()},
    **{f"named.{kind}": title for kind, (title, *_) in KINDS.spellings.items()},
    **{f"sample.{text}": text for text in SAMPLE_TEXTS},
}
_HIGHLIGHTS = {
    "damaged",
    "damaged-with-trait",
    "attack-missed",
    "knocked-out",
    "incapacitated",
    "woke",
    "attack-cancelled",
    "attack-lost",
}
_CLEAR_WAY, _NO_FALL = later("nothing else is in the way"), later("nobody falls")
_USUAL = {
    "usual.path": _CLEAR_WAY,
    "usual.rest-of-path": _CLEAR_WAY,
    "usual.push": later("the push meets nothing, and ends in no fall"),
    "usual.landing": _NO_FALL,
    "usual.drop": _NO_FALL,
    "usual.standing-on": _NO_FALL,
}
WORDING = (
    Wording(
        notes=NOTES | CARD_NOTES,
        terms=TERMS | _FROM_CARDS | _USUAL,
        steps=STEPS,
        rules=MATCH_RULES | THROW_RULES | CARD_RULES,
        highlights=_HIGHLIGHTS,
        uneventful={"end-activation"},
    )
    | SCENARIO_WORDING
)


def term(group: str, code: str) -> str:
    return tr(TERMS[f"{group}.{code}"])
