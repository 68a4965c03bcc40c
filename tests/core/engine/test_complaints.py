import pytest
from pydantic import ValidationError

from carambola.engine.complaints import first_complaint
from carambola.engine.setup import Setup


@pytest.mark.parametrize("typed", ["03/04/2026", "2026-02-30", "2026-03-04T10:30", [2026]])
def test_a_date_that_cannot_be_read_is_told_how_to_be_written(typed):
    with pytest.raises(ValidationError) as error:
        Setup(played_on=typed)
    assert first_complaint(error.value).startswith("a date written as 2026-12-31 is needed, not ")
