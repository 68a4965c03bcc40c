"""Who is the bigger follows all seven sizes. Dice, and normally differences, are counted on the page's five."""

from carambola.brutal_ball import rules
from carambola.brutal_ball.records import HouseRules, Signing, is_player, profile_of
from carambola.brutal_ball.sheets import Size
from carambola.engine.notes import Rule
from carambola.engine.state import State

ON_SEVEN = {size: rank for rank, size in enumerate(Size, 1)}
ON_FIVE = dict(zip(Size, (1, 2, 2, 3, 3, 4, 5), strict=True))


def size_of(state: State, piece: str) -> int:
    signing = state.find(Signing, piece)
    return ON_FIVE[signing.profile.size] if signing else state.get(HouseRules).ball_size


def is_bigger(state: State, piece: str, other: str) -> bool:
    return _rank(state, piece) > _rank(state, other)


def size_gap(state: State, piece: str, other: str) -> int:
    """By how much the first is the bigger."""
    measure = _rank if state.get(HouseRules).size_steps == 7 else size_of
    return measure(state, piece) - measure(state, other)


def size_rule(state: State, *pieces: str) -> Rule | None:
    """The house rule that gives one of these its size, if the page does not."""
    if not all(is_player(state, piece) for piece in pieces):
        return rules.BALL_SLAM
    in_between = any(profile_of(state, piece).size in (Size.STUBBY, Size.BURLY) for piece in pieces)
    on_seven = len(pieces) > 1 and state.get(HouseRules).size_steps == 7
    return rules.SEVEN_SIZES if in_between or on_seven else None


def _rank(state: State, piece: str) -> int:
    if signing := state.find(Signing, piece):
        return ON_SEVEN[signing.profile.size]
    size = state.get(HouseRules).ball_size
    return size + (size > ON_FIVE[Size.STUBBY]) + (size > ON_FIVE[Size.BURLY])
