"""Made-up cards that between them have every skill, attack effect and known power."""

from inspect import signature

from carambola.skirmish.cards import Attack, Card, Frequency, Power, Reach, Skill, Squad, Zone
from carambola.skirmish.game import GAME  # noqa: F401
from carambola.skirmish.recognition.wordings import POWERS
from carambola.skirmish.stats import Nature
from carambola.skirmish.traits import TRAITS

NAMES = ("Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch", "Maple", "Oak", "Pine", "Rowan", "Yew")


def _written(kind, rng):
    if kind.name == "push-dice":
        return f"Push {rng.randint(1, 2)}D8"
    if kind.of == "name":
        return f"{kind.title} {rng.choice(NAMES)}"
    return kind.title if kind.amount is None else f"{kind.title}/{rng.randint(1, 4)}"


def _some(sort, rng, most):
    kinds = [kind for kind in TRAITS.values() if kind.sort == sort and (sort == "skill" or kind.of != "name")]
    return [_written(kind, rng) for kind in rng.sample(kinds, rng.randint(0, most))]


def _attack(name, rng):
    reach = rng.choices(list(Reach), [4, 4, 1, 1])[0]
    effects = _some("rider", rng, 2) + [
        f"{when}: {each}" for when in ("Overload", "Critical") for each in _some("rider", rng, 1)
    ]
    return Attack(
        name=name,
        cost=rng.randint(1, 3),
        frequency=rng.choices(list(Frequency), [4, 2, 1])[0],
        nature=rng.choice(list(Nature)),
        type=rng.choice(["", "blunt", "electric", "fire or acid"]),
        damage=rng.randint(1, 4),
        reach=reach,
        range={Reach.MELEE: rng.choice([0, 0, 4]), Reach.RANGED: 14, Reach.WAVE: 5}.get(reach, 0),
        text=". ".join(effects),
    )


def _power(name, rng):
    shape = rng.choice([*POWERS.values(), None])
    if callable(shape):
        shape = shape(*(rng.randint(1, 6) for _ in signature(shape).parameters))
    return Power(
        name=name,
        cost=rng.randint(0, 2),
        frequency=rng.choice(list(Frequency)),
        use=rng.choice(["Active", "Reactive", "Active, Reactive"]),
        range=rng.choice([0, 4, 12]),
        text="" if shape else "Something that only the players know.",
        effect=shape,
    )


def random_card(name, rng):
    return Card(
        name=name,
        level=rng.randint(5, 12),
        power=rng.randint(6, 10),
        speed=(rng.randint(4, 6), rng.randint(8, 12)),
        strength=rng.randint(2, 6),
        size=rng.randint(1, 4),
        **{defense: rng.randint(11, 17) for defense in ("defense", "energy_defense", "mental_defense")},
        endurance=(rng.randint(2, 5), 3, 3),
        zones=(Zone(), Zone(changes={"power": -1}), Zone(text=rng.choice(["", "+ Cruel", "- Stealth"]))),
        skills=tuple(rng.sample(list(Skill), 2)),
        toughness=rng.choice([0, 0, 2]),
        resistance=rng.choice([{}, {"physical": 1}, {"fire": 2}]),
        attacks=tuple(_attack(name, rng) for name in ("Snikt", "Nova Pulse", "Third")),
        powers=tuple(_power(f"Power {number}", rng) for number in range(rng.randint(1, 4))),
        other=tuple(_some("skill", rng, 6)),
    )


def random_cards(rng):
    return [random_card(name, rng) for name in NAMES]


def known_shapes():
    """That of every known wording, with 2 for each of its numbers."""
    return [each(*[2] * len(signature(each).parameters)) if callable(each) else each for each in POWERS.values()]


def rich_teams(rng):
    """Two teams of 50 Levels. Each card has three attacks, three powers or more, and five skills or more."""
    cards = []
    for name, level in zip(NAMES, (11, 9, 8, 8, 7, 7) * 2, strict=True):
        while len((card := random_card(name, rng)).powers) < 3 or len(card.other) < 3:
            pass
        cards.append(card.but(level=level, endurance=(6, 5, 4)))
    return [Squad(name="Left", members=cards[:6]), Squad(name="Right", members=cards[6:])]
