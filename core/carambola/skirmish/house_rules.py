"""The settings for what no published source gives."""

from typing import Annotated, Literal

from pydantic import Field

from carambola import limits
from carambola.engine.values import NUMERIC, Record, Stat


class HouseRules(Record):
    kind = "house-rules"

    id: Literal[""] = ""
    critical: Literal["none", "doubles"] = "none"
    defensive_improvement_cost: Stat = 1
    safe_fall: Annotated[float, Field(ge=0, le=limits.STAT), NUMERIC] = 2
    fall_step: Annotated[float, Field(ge=0.1, le=limits.STAT), NUMERIC] = 2
    rounds: Annotated[int, Field(ge=1, le=limits.STAT), NUMERIC] = 6
    initiative_counters: Annotated[int, Field(ge=1, le=limits.STAT), NUMERIC] = 3
    stand_up_cost: Stat = 1
    overload_buys: Literal["either", "both"] = "either"
    passes: Stat = 0
    spray_length: Annotated[float, Field(ge=1, le=limits.STAT), NUMERIC] = 8
    spray_width: Annotated[float, Field(ge=0.5, le=limits.STAT), NUMERIC] = 3
    deployment_depth: Annotated[float, Field(ge=3, le=18), NUMERIC] = 6
