"""The game's team cards: who qualifies for each, what it costs and what it gives."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from carambola import limits
from carambola.engine.state import State
from carambola.files.spreadsheets.cells import folded
from carambola.skirmish.cards import Card, HeldCard, Squad
from carambola.skirmish.pieces import Figure, TimedModifier
from carambola.skirmish.shapes import Influence, Trait
from carambola.skirmish.stats import all_defenses
from carambola.skirmish.words import ALIGNMENTS, plain_name
from carambola.text import later


@dataclass(frozen=True)
class TeamCard:
    name: str
    spellings: tuple[str, ...]
    """Its title, then other names for it and for the mark that catalogues put on its members."""
    levels: int
    needs: int = 0
    among: str = ""
    """The characters that count, parted by commas. After a | come other names, on a card or real, of the same one."""
    bonus: Influence | None = None
    most: int | None = None
    """How many may have the bonus, unless all do."""
    villains_only: bool = False
    nobody_else: bool = False
    is_unknown: bool = False
    """What it gives, or what else, has not been published."""

    @property
    def title(self) -> str:
        return self.spellings[0]

    @property
    def people(self) -> list[list[str]]:
        return [person.split("|") for person in self.among.split(", ") if person]

    def is_named(self, text: str) -> bool:
        return plain_name(text) in map(plain_name, (self.name, *self.spellings))

    def person(self, card: Card) -> str | None:
        """Which of its characters this is. Two cards of one character count once."""
        names = {plain_name(card.name), plain_name(card.real_name)}
        if known := next((person[0] for person in self.people if names & set(map(plain_name, person))), None):
            return known
        heads = (line.partition(":")[0] for line in card.other)
        is_marked = any(head.endswith(" member") and self.is_named(head.removesuffix(" member")) for head in heads)
        return plain_name(card.name) if is_marked else None

    def count(self, members: Sequence[Card]) -> int:
        return len({self.person(card) for card in members} - {None})

    def is_earned_by(self, members: Sequence[Card]) -> bool:
        outsiders = [card for card in members if self.person(card) is None]
        if self.nobody_else and outsiders:
            return False
        bound = outsiders if self is SUICIDE_SQUAD else members
        sides = ({ALIGNMENTS.find(side) for side in card.alignments} for card in bound)
        if self.villains_only and any(each == {"Hero"} for each in sides):
            return False
        return self.count(members) >= self.needs

    def suits(self, members: Sequence[Card]) -> bool:
        """Whether a team qualifies, and would gain by it."""
        if self is HOUSE_PARTY:
            return sum(self.person(card) is not None for card in members) > 1
        return self.is_earned_by(members)


_IRON_MAN = "Iron Man|Invincible Iron Man|Anthony Stark|Tony Stark"
_X_MEN = (
    "Rogue|Pícara, Cyclops|Cíclope|Scott Summers, Colossus|Coloso, Wolverine|Lobezno, Gambit|Gambito, "
    "Nightcrawler|Rondador Nocturno|Kurt Wagner, Jean Grey"
)
HOUSE_PARTY = TeamCard(
    "house-party-protocol",
    (later("House Party Protocol"), "Protocolo Fiesta en Casa", "House Party Protocol with Remote Suits"),
    1,
    among=_IRON_MAN,
)
SUICIDE_SQUAD = TeamCard(
    "suicide-squad",
    (later("Suicide Squad"), "Escuadrón Suicida"),
    0,
    6,
    "Amanda Waller, Captain Boomerang|Capitán Bumerán, Deadshot, Diablo, Enchantress|Encantadora, Harley Quinn, "
    "Katana, Killer Croc, Killer Frost, Slipknot, Rick Flag",
    villains_only=True,
    is_unknown=True,
)
_CARDS = (
    TeamCard(
        "mighty-avengers",
        (later("Mighty Avengers"), "Poderosos Vengadores"),
        3,
        5,
        f"Thor|Mighty Thor|Thor Odinson, Hulk|Incredible Hulk|Bruce Banner, {_IRON_MAN}, Black Widow|Viuda Negra, "
        "Captain America|Capitán América|Steve Rogers, Hawkeye|Ojo de Halcón, Black Panther|Pantera Negra, Vision",
        Influence(changes={"power": 1}),
        3,
    ),
    TeamCard(
        "astonishing-x-men",
        (later("Astonishing X-Men"), "Asombrosos X-Men"),
        2,
        5,
        f"{_X_MEN}, Beast|Bestia, Storm|Tormenta",
        Influence(changes=all_defenses(1)),
        3,
    ),
    TeamCard(
        "uncanny-x-men",
        (later("Uncanny X-Men"), "Imposibles X-Men"),
        1,
        5,
        f"{_X_MEN}, Emma Frost",
        Influence(changes={"stamina": 1}),
    ),
    TeamCard(
        "guardians-of-the-galaxy",
        (later("Guardians of the Galaxy"), "Guardianes de la Galaxia", "Guardian of the Galaxy"),
        1,
        5,
        "Groot, Drax|Drax the Destroyer, Gamora, Starlord, Rocket|Rocket Raccoon|Mapache Cohete, Nova, The Thing|Cosa",
        Influence(changes={"speed": 1}),
        3,
    ),
    TeamCard(
        "brotherhood-of-evil-mutants",
        (later("Brotherhood of Evil Mutants"), "Hermandad de Mutantes Diabólicos", "Brotherhood of Evil"),
        2,
        5,
        "Magneto, Toad|Sapo, Sabretooth|Dientes de Sable, Juggernaut, Pyro, Lady Mastermind, Mystique|Mística, "
        "Blob|Mole",
        Influence(changes={"agility": 1}),
    ),
    TeamCard(
        "dark-avengers",
        (later("Dark Avengers"), "Vengadores Oscuros"),
        1,
        5,
        "Norman Osborn|Iron Patriot|Green Goblin|Duende Verde, Venom|Veneno, Sentry|Vigía, Ms. Marvel, Bullseye, "
        "Daken, Ares",
        Influence(changes={"willpower": 1}),
    ),
    HOUSE_PARTY,
    TeamCard(
        "justice-league",
        (later("Justice League"), "Liga de la Justicia"),
        1,
        3,
        "Superman, Batman, Flash, Wonder Woman, Aquaman, Green Lantern|Linterna Verde, "
        "Martian Manhunter|Detective Marciano",
        Influence(traits=(Trait(name="defensive-teamwork"),)),
        2,
    ),
    SUICIDE_SQUAD,
    TeamCard(
        "sword-of-rao",
        (later("Sword of Rao"), "Espada de Rao"),
        0,
        3,
        "General Zod|Zod, Faora|Faora-Ul, Nam-Ek",
        is_unknown=True,
    ),
    TeamCard(
        "crime-syndicate",
        (later("Crime Syndicate"), "Sindicato del Crimen"),
        0,
        1,
        "Ultraman, Superwoman, Owlman, Johnny Quick, Power Ring",
        nobody_else=True,
        is_unknown=True,
    ),
    TeamCard(
        "dark-knights",
        (later("Dark Knights"), "Caballeros Oscuros"),
        0,
        4,
        "The Batman Who Laughs|Batman que Ríe, Merciless, The Drowned, Red Death",
        villains_only=True,
        is_unknown=True,
    ),
)
TEAM_CARDS = {card.name: card for card in _CARDS}


def team_card_named(text: str) -> TeamCard | None:
    """From its title, or a catalogue's "• The Dark Avengers (Team Bonus)"."""
    return next((card for card in _CARDS if card.is_named(text)), None)


def held_by(squad: Squad) -> list[tuple[TeamCard, HeldCard]]:
    """Each may be bought once."""
    held = {each.name: each for each in squad.team_cards}
    return [(TEAM_CARDS[name], each) for name, each in held.items() if name in TEAM_CARDS]


def holds(squad: Squad, card: TeamCard) -> bool:
    """Whether it has bought the card, and qualifies."""
    return any(each.name == card.name for each in squad.team_cards) and card.is_earned_by(squad.members)


def levels_by_hand(squad: Squad) -> int:
    """Those spent on bonuses other than its team cards."""
    return max(squad.bonus_levels - _levels_of_cards(squad), 0)


def bonus_levels(squad: Squad) -> int:
    """The team cards count even if a file leaves them out of `Squad.bonus_levels`."""
    return max(squad.bonus_levels, _levels_of_cards(squad))


def with_team_cards(squad: Squad, held: Sequence[HeldCard], by_hand: int) -> Squad:
    changed = squad.but(team_cards=tuple(held))
    return changed.but(bonus_levels=min(_levels_of_cards(changed) + by_hand, limits.STAT))


def receivers(squad: Squad, card: TeamCard, held: HeldCard) -> list[int]:
    """The places in the team of those who have its bonus."""
    if card.bonus is None or not card.is_earned_by(squad.members):
        return []
    if card.most is None:
        return list(range(len(squad.members)))
    return list(places_of(squad, held.given_to))[: card.most]


def give_bonuses(state: State, squad: Squad, ids: Sequence[str]) -> None:
    """`ids` are those of its members' figures, which are new."""
    for card, held in held_by(squad):
        for id in (ids[place] for place in receivers(squad, card, held)):
            assert card.bonus is not None
            figure = state.get(Figure, id)
            lasting = {"who": id, "name": card.title, "source": figure.team, "rounds": None}
            state.put(TimedModifier.model_validate({"id": state.free_id("modifier")} | lasting | dict(card.bonus)))
            state.update(Figure, id, pow=min(figure.pow + card.bonus.changes.get("power", 0), limits.STAT))


def _levels_of_cards(squad: Squad) -> int:
    return sum(card.levels for card, _ in held_by(squad))


def places_of(squad: Squad, names: Sequence[str]) -> Iterator[int]:
    """A name that is given twice is two members."""
    left = [folded(name) for name in names]
    for place, member in enumerate(squad.members):
        if folded(member.name) in left:
            left.remove(folded(member.name))
            yield place
