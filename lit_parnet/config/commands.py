"""The settings of the commands other than `train`."""

from typing import Literal

from pydantic import PositiveInt

from lit_parnet.config.settings import ReadingSettings, SourceSettings, WeightSettings
from lit_parnet.config.types import Count, Settings, Text


class ModelsConfig(Settings):
    """`models` has no settings."""


class InferenceConfig(Settings):
    device: Text | None = None
    """cpu, cuda, cuda:1 and so on; by default a GPU if there is one."""
    model: WeightSettings = WeightSettings()


class EvalConfig(InferenceConfig):
    """The settings of `eval`."""

    crops: Literal[1, 10] = 1
    """10 averages the probabilities of the corners and the centre, and of their mirror images."""
    data: SourceSettings = SourceSettings()


class PredictConfig(InferenceConfig):
    """The settings of `predict`."""

    top: PositiveInt = 3
    """How many classes to show for each image."""
    data: ReadingSettings = ReadingSettings()


class SweepConfig(Settings):
    """The settings of `sweep` itself. Any other flag is one of `train`'s."""

    output: Text | None = None
    """The folder for the runs and the table; by default runs/SWEEP."""
    count: Count | None = None
    """Trials of a random sweep, or at most this many of a grid; by default the file's run_cap."""


class TableConfig(Settings):
    """The settings of `table`."""

    baseline: Text | None = None
    """A row's label, or KEY=VALUE; by default study.baseline, or else the first row."""
