"""pydantic's validation errors, in the user's language."""

import json

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from carambola.text import later, tr

_NEEDS_WHOLE = later("a whole number is needed, not {input}")
_NEEDS_NUMBER = later("a number is needed, not {input}")
_NEEDS_FLAG = later("true or false is needed, not {input}")
_NEEDS_LIST = later("a list is needed, not {input}")
_NEEDS_FIELDS = later("a group of fields is needed, not {input}")
_NEEDS_DATE = later("a date written as 2026-12-31 is needed, not {input}")
_NOT_ALLOWED = later("{input} is not one of {expected}")
_UNKNOWN = later("this field is not known")
_COMPLAINTS = {
    "missing": later("this is missing"),
    "extra_forbidden": _UNKNOWN,
    "unexpected_keyword_argument": _UNKNOWN,
    "int_type": _NEEDS_WHOLE,
    "int_parsing": _NEEDS_WHOLE,
    "int_from_float": _NEEDS_WHOLE,
    "float_type": _NEEDS_NUMBER,
    "float_parsing": _NEEDS_NUMBER,
    "finite_number": _NEEDS_NUMBER,
    "bool_type": _NEEDS_FLAG,
    "bool_parsing": _NEEDS_FLAG,
    "string_type": later("a text is needed, not {input}"),
    "list_type": _NEEDS_LIST,
    "tuple_type": _NEEDS_LIST,
    "dict_type": _NEEDS_FIELDS,
    "model_type": _NEEDS_FIELDS,
    "dataclass_type": _NEEDS_FIELDS,
    "date_type": _NEEDS_DATE,
    "date_parsing": _NEEDS_DATE,
    "date_from_datetime_parsing": _NEEDS_DATE,
    "date_from_datetime_inexact": _NEEDS_DATE,
    "enum": _NOT_ALLOWED,
    "literal_error": _NOT_ALLOWED,
    "greater_than": later("it must be more than {gt}, not {input}"),
    "greater_than_equal": later("it must be at least {ge}, not {input}"),
    "less_than": later("it must be less than {lt}, not {input}"),
    "less_than_equal": later("it must be at most {le}, not {input}"),
    "string_too_short": later("it cannot be empty"),
    "string_too_long": later("it is longer than the limit of {max_length} characters"),
    "too_short": later("it needs at least {min_length} items"),
    "too_long": later("it has more than the limit of {max_length} items"),
    "value_error": "{error}",
}
_LONGEST_QUOTE = 40


def complaint(fault: ErrorDetails) -> str:
    """What is wrong with a value, in lower case, to follow the name of its place."""
    quoted = json.dumps(fault["input"], ensure_ascii=False, default=str)
    if len(quoted) > _LONGEST_QUOTE:
        quoted = quoted[:_LONGEST_QUOTE] + "…"
    context = dict(fault.get("ctx", {}))
    if "expected" in context:
        context["expected"] = context["expected"].replace(" or ", ", ")
    template = _COMPLAINTS.get(fault["type"], later("{input} cannot be used here"))
    return tr(template).format(**context | {"input": quoted})


def first_complaint(error: ValidationError) -> str:
    return complaint(error.errors(include_url=False)[0])
