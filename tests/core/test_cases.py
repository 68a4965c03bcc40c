import json
from pathlib import Path

import pytest

from carambola import cli

CASES = sorted(
    path for game in ("skirmish", "brutal-ball") for path in (Path(__file__).parents[1] / "cases" / game).iterdir()
)


def part_like(expected, got):
    """What `got` has in the places that `expected` names, with positions allowed their tolerance."""
    if isinstance(expected, dict) and isinstance(got, dict):
        return {key: part_like(value, got.get(key, "absent")) for key, value in expected.items()}
    if isinstance(expected, list) and isinstance(got, list) and len(expected) == len(got):
        return [part_like(*pair) for pair in zip(expected, got, strict=True)]
    return pytest.approx(got, abs=0.02) if isinstance(got, float) else got


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case(path, capsysbinary):
    expected = json.loads(path.read_text(encoding="utf-8"))["expect"]
    status = cli.main(["resolve", str(path)])
    out, err = capsysbinary.readouterr()
    if expected == "unusable":
        assert (status, out) == (2, b"")
        assert path.name.encode() in err
    else:
        assert status == 0, err
        assert part_like(expected, json.loads(out)) == expected
