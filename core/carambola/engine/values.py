"""The immutable, validated values that everything stored is made of."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from carambola import limits
from carambola.text import tr


def _not_true_or_false(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(tr("a number is needed here, not true or false"))
    return value


NUMERIC = BeforeValidator(_not_true_or_false)
"""Put it last in an annotated number: pydantic would otherwise read `true` as 1."""

Id = Annotated[str, Field(min_length=1, max_length=limits.NAME_LENGTH)]
Name = Annotated[str, Field(max_length=limits.NAME_LENGTH)]
Text = Annotated[str, Field(max_length=limits.TEXT_LENGTH)]
Stat = Annotated[int, Field(ge=0, le=limits.STAT), NUMERIC]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A changed copy, unchecked: for rules. The gateway checks what is committed."""
        return self.model_copy(update=changes)

    def edited(self, **changes: Any) -> Self:
        """A changed copy, checked: for anything that a person typed."""
        return self.model_validate(dict(self) | changes)


class Record(Value):
    """The unit of state and of history. A kind that exists once keeps the empty id."""

    kind: ClassVar[str]
    id: str = ""
