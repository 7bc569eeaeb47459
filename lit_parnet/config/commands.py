"""The settings of the commands other than `train`."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PositiveInt

from lit_parnet.config.settings import NetworkSettings, ReadingSettings, SourceSettings, WeightSettings
from lit_parnet.config.types import Count, Positive, Settings, Share, Text, Whole, split_at_commas

Engine = Literal["unfused", "fused", "half", "graph", "streams", "gpus", "pt2", "onnx", "openvino"]


class ModelsConfig(Settings):
    """`models` has no settings."""


class InferenceConfig(Settings):
    device: Text | None = None
    """cpu, cuda, cuda:1 and so on; by default a GPU if there is one. cuda:0,cuda:1,cuda:2 gives each stream a GPU."""
    fast: bool | Literal["auto"] = "auto"
    """Compile for a CPU, or replay a CUDA graph in float16. auto does where the job repays the set-up."""
    model: WeightSettings = WeightSettings()


class EvalConfig(InferenceConfig):
    """The settings of `eval`."""

    crops: Literal[1, 10] = 1
    """10 averages the probabilities of the corners and the centre, and of their mirror images."""
    data: SourceSettings = SourceSettings()


class PredictConfig(InferenceConfig):
    """The settings of `predict`."""

    top: PositiveInt = 3
    """How many classes, or images of the gallery, to show for each image."""
    threshold: Share = 0.3
    """The least score of a box that is listed and drawn. The file of COCO results has the others too."""
    gallery: Text | None = None
    """The images in which to find each query's person; by default bounding_box_test, beside the queries."""
    output: Text = "predictions"
    """The folder for a detector's results and drawn boxes, or for the picture of matches."""
    drawn: Whole = 100
    """How many of the images are drawn."""
    data: ReadingSettings = ReadingSettings()


class DeploymentConfig(Settings):
    batch_size: Annotated[Count, Field(le=4096)] = 1
    """The batch size that is timed, and that a pt2 file is quickest at."""
    device: Text | None = None
    """For torch and pt2: cpu, cuda and so on; by default a GPU if there is one."""
    model: NetworkSettings = NetworkSettings()
    data: SourceSettings = SourceSettings()


class ExportConfig(DeploymentConfig):
    """The settings of `export`."""

    format: Literal["onnx", "openvino", "pt2"] | None = None
    """By default from the output's ending: .onnx, .xml or .pt2."""
    output: Text | None = None
    """The file, or a folder for it; by default the working folder."""


class BenchmarkConfig(DeploymentConfig):
    """The settings of `benchmark`."""

    engines: Annotated[tuple[Engine, ...], BeforeValidator(split_at_commas), Field(min_length=1)] | None = None
    """Any of unfused, fused, pt2, onnx, openvino and, on GPUs, half, graph, streams and gpus; by default all."""
    seconds: Annotated[Positive, Field(le=3600)] = 3
    """How long each row is timed."""
    plot: Text = "latency.png"
    """Where latency is drawn against accuracy, if any accuracy is known."""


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
    records: Text | None = None
    """Copy each run's config and result to this folder, with no weights or machine paths, and put the tables there."""


class CheckDataConfig(Settings):
    """The settings of `check-data` itself. Any other flag is one of `train`'s."""

    output: Text = "check-data.png"
    """Where the sheet of augmented images is drawn."""
