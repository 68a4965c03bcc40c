from pathlib import Path

from carambola.engine.situation import resolve
from carambola.files.situations import decode_situation
from support.situations import case


def resolved(*answers):
    return resolve(decode_situation(case("skirmish/page-example", answers=list(answers)), Path("example")))


def test_a_spend_on_an_unanswered_roll_is_part_of_the_state_so_far():
    result = resolved({"step": "overload-hit", "who": "hulk", "choice": True})
    assert result["waiting_for"] == {"step": "hit", "who": "hulk"}
    assert (result["pieces"]["hulk"]["pow"], result["unused_answers"]) == (4, 0)


def test_answers_are_matched_by_step_and_piece_and_the_rest_are_counted():
    agility = {"step": "agility", "who": "drax"}
    result = resolved(
        agility | {"dice": [1, 1]}, agility | {"dice": [8, 8]}, {"step": "hit", "who": "hulk", "dice": [6, 5]}
    )
    assert [roll["total"] for roll in result["rolls"]] == [17, 2]
    assert result["unused_answers"] == 1
