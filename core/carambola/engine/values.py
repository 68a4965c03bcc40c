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


# What `model_copy` sets, in a quarter of its time: the rules copy a record for every change.
_new = object.__new__
_set_fields, _set_given, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in ("__dict__", "__pydantic_fields_set__", "__pydantic_extra__", "__pydantic_private__")
)


class Value(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def but(self, **changes: Any) -> Self:
        """A changed copy, unchecked: for rules. The gateway checks what is committed."""
        copy = _new(type(self))
        _set_fields(copy, self.__dict__ | changes)
        _set_given(copy, self.__pydantic_fields_set__.union(changes))
        _set_extra(copy, None)
        _set_private(copy, self.__pydantic_private__)
        return copy

    def edited(self, **changes: Any) -> Self:
        """A changed copy, checked: for anything that a person typed."""
        return self.model_validate(dict(self) | changes)


class Record(Value):
    """The unit of state and of history. A kind that exists once keeps the empty id."""

    kind: ClassVar[str]
    id: str = ""
