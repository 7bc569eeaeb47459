"""The sections that make a run one trial of a study."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from lit_parnet.config.types import Amount, Cost, Positive, Settings, Text, Whole

Factor = Annotated[Positive, Field(le=1000)]
SpaceName = Literal["anynetx_a", "anynetx_b", "anynetx_c", "anynetx_d", "anynetx_e", "regnetx", "regnety", "parnet"]


class ScaleSettings(Settings):
    """Factors on what the other keys say, so that one sweep suits any base config."""

    width: Factor = 1
    """Multiplies model.width."""
    size: Factor = 1
    """Multiplies data.image_size and data.train_size."""
    eval_size: Annotated[Factor, Field(ge=1)] = 1
    """Multiplies the evaluated size alone."""
    length: Factor = 1
    """Multiplies trainer.max_epochs and trainer.max_steps."""


class SpaceSettings(Settings):
    name: SpaceName | None = None
    """Train a network drawn from this design space, in place of model.name."""
    sample: Annotated[Whole, Field(lt=10_000)] = 0
    """Which of the space's networks, counted from 0."""
    seed: Whole = 0
    """Seeds the draws."""
    macs: tuple[Cost, Cost] | None = None
    """The window of multiply-adds, as [360M, 400M]; by default 90% to 100% of model.name's."""

    @field_validator("macs")
    @classmethod
    def _is_not_empty(cls, window: tuple[int, int] | None) -> tuple[int, int] | None:
        if window and window[0] > window[1]:
            raise ValueError("the window is empty, since it starts above its end")
        return window


class StudySettings(Settings):
    """How `table` shows the run."""

    name: Text | None = None
    """Runs with one name share a table. A sweep sets it."""
    caption: Text | None = None
    """The table's caption; in a sweep, its description."""
    label: Text | None = None
    """The row's name, in place of the keys that differ."""
    varied: tuple[Text, ...] = ()
    """The keys that the label stands for. A variant sets it."""
    baseline: Text | None = None
    """The label, or the KEY=VALUE, of the rows that the others are compared with."""
    paper_top1: Annotated[Amount, Field(le=100)] | None = None
    """The published figure for this row."""
