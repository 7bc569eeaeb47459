"""The `parameters` block of a W&B sweep file, as grid points or seeded draws."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from random import Random
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from lit_parnet.errors import UserError, unknown

Point = dict[str, Any]
_RANGES = ("int_uniform", "uniform", "log_uniform", "log_uniform_values", "inv_log_uniform", "inv_log_uniform_values")
_QUANTISED = ("q_uniform", "q_log_uniform", "q_log_uniform_values", "q_normal", "q_log_normal", "q_beta")
_DISTRIBUTIONS = ("constant", "categorical", "categorical_w_probabilities", "normal", "log_normal", "beta")
_LARGEST_EXPONENT = 50


class Parameter(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    value: Any = None
    values: list[Any] | None = Field(None, min_length=1)
    probabilities: list[float] | None = None
    parameters: dict[str, "Parameter"] | None = None
    distribution: str | None = None
    min: int | float | None = None
    max: int | float | None = None
    mu: float = 0
    sigma: float = Field(1, ge=0)
    a: float = Field(1, gt=0)
    b: float = Field(1, gt=0)
    q: int | float = Field(1, gt=0)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if "value" in self.model_fields_set:
            self.values = [self.value]
        if self.probabilities and len(self.probabilities) != len(self.values or ()):
            raise ValueError("it needs one probability for each of its values")
        if self.values or self.parameters:
            return self
        whole = isinstance(self.min, int) and isinstance(self.max, int)
        self.distribution = self.distribution or ("int_uniform" if whole else "uniform")
        if self.distribution not in (known := (*_RANGES, *_QUANTISED, *_DISTRIBUTIONS)):
            raise unknown("distribution", self.distribution, known)
        if not self.distribution.endswith(("normal", "beta")):
            if self.min is None or self.max is None or self.min > self.max or "uniform" not in self.distribution:
                raise ValueError("it needs a value, values, or a min and a max that is no lower")
            if self.distribution.endswith("_values") and self.min <= 0:
                raise ValueError(f"{self.distribution} needs a min above 0")
            if self.distribution.endswith("log_uniform") and max(-self.min, self.max) > _LARGEST_EXPONENT:
                raise ValueError(f"the bounds of {self.distribution} are exponents. Use {self.distribution}_values")
        return self

    def choices(self, name: str) -> Sequence[Any]:
        if self.parameters:
            return list(grid(self.parameters))
        if self.distribution == "int_uniform" and not self.values:
            return range(int(self.min or 0), int(self.max or 0) + 1)
        if not self.values:
            raise UserError(f"a grid needs a list of values for {name}. For a distribution, use method: random.")
        return self.values

    def draw(self, seed: str) -> Any:
        if self.parameters:
            return draw(self.parameters, seed)
        rng, kind, low, high = Random(seed), str(self.distribution).removeprefix("q_"), self.min or 0, self.max or 0
        if self.values:
            return rng.choices(self.values, self.probabilities)[0]
        match kind:
            case "int_uniform":
                return rng.randint(int(low), int(high))
            case "uniform":
                value = rng.uniform(low, high)
            case "log_uniform" | "inv_log_uniform":
                value = math.exp(rng.uniform(low, high) * (-1 if kind.startswith("inv") else 1))
            case "log_uniform_values" | "inv_log_uniform_values":
                value = low * (high / low) ** rng.random()
            case "beta":
                value = rng.betavariate(self.a, self.b)
            case _:
                value = (rng.normalvariate if kind == "normal" else rng.lognormvariate)(self.mu, self.sigma)
        # Rounded, so that the last bit of another machine's exp cannot make it another trial.
        return float(f"{value:.6g}") if kind == self.distribution else round(round(value / self.q) * self.q, 12)


def grid_size(parameters: Mapping[str, Parameter]) -> int:
    sizes = (grid_size(own.parameters) if own.parameters else len(own.choices(key)) for key, own in parameters.items())
    return math.prod(sizes)


def grid(parameters: Mapping[str, Parameter]) -> Iterator[Point]:
    for values in product(*(parameter.choices(name) for name, parameter in parameters.items())):
        yield dict(zip(parameters, values, strict=True))


def draw(parameters: Mapping[str, Parameter], seed: str) -> Point:
    """Each key has its own stream, so the order of the keys does not matter."""
    return {name: parameter.draw(f"{seed} {name}") for name, parameter in parameters.items()}
