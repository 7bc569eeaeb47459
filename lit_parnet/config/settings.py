"""Every setting of `train`, with its type, default and meaning."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, ConfigDict, Field, model_validator

from lit_parnet.config.studies import ScaleSettings, SpaceSettings, StudySettings
from lit_parnet.config.types import (
    Amount,
    Cost,
    Count,
    Folder,
    ImageSize,
    Integer,
    Method,
    Plugin,
    Positive,
    Rate,
    Settings,
    Share,
    Text,
    Whole,
    split_at_commas,
)
from lit_parnet.files import FORMAT_VERSION
from lit_parnet.scores import Task


class WeightSettings(Settings):
    activation: Literal["silu", "relu"] | None = None
    """ParNet's activation; silu by default. The authors' checkpoints do not record theirs."""
    pretrained: bool | None = None
    """Start from published weights. By default timm/NAME.TAG does; for eval and predict, any timm/NAME."""
    trust: Text | None = None
    """The class path of your own network, to let a stored model import it; or pt2, to run another's package."""

    def options(self) -> dict[str, Any]:
        """The keyword arguments for loading or building the network."""
        given = self.model_dump(exclude={"name", "members", "params", "macs"}, exclude_none=True)
        return given.pop("args", {}) | given


class NetworkSettings(WeightSettings):
    width: Annotated[Positive, Field(le=64)] | None = None
    """Multiplies the network's widths."""
    small_images: bool | None = None
    """The form for 32 px input of an ImageNet network: it halves the resolution less often."""
    streams: Annotated[Count, Field(le=4)] | None = None
    """ParNet's parallel streams, 1 to 4; 3 by default. Depth stays 12."""
    sse: bool | None = None
    """ParNet's gates; on by default. Off gives plain RepVGG blocks."""
    multi_branch: bool | None = None
    """Train ParNet's 1x1 branches beside the 3x3 ones; on by default."""
    dropout: Rate | None = None
    """Dropout before the classifier; by default the model's own."""
    args: dict[str, Any] = {}
    """Further arguments of the network's constructor."""


class ModelSettings(NetworkSettings):
    name: Text = "parnet_l"
    """A model name, timm/NAME or a class path; or a run folder, checkpoint or model file to fine-tune."""
    members: Annotated[Count, Field(ge=2, le=100)] | None = None
    """Train an ensemble of this many such networks."""
    params: Cost | Literal["base"] | dict[str, Any] | None = None
    """A budget that the width is solved for: a number such as 55M; base, for the size without the variant; or keys
    such as {streams: 3}, for the size with those."""
    macs: Cost | Literal["base"] | dict[str, Any] | None = None
    """Likewise, a budget of multiply-adds at the evaluated size."""

    @model_validator(mode="after")
    def _has_one_budget(self) -> "ModelSettings":
        if self.params is not None and self.macs is not None:
            raise ValueError("one width cannot meet budgets of both params and macs")
        return self


class ReadingSettings(Settings):
    batch_size: Count = 64
    """Images in a batch, on each device."""
    workers: Annotated[Whole, Field(le=256)] | None = None
    """Loader processes for each device; by default chosen from the data and the cores. Results do not depend on it."""
    image_size: ImageSize | None = None
    """The evaluated size, and by default training's, as a side or [height, width]; by default the model's own."""
    crop_fraction: Annotated[Positive, Field(le=1)] | None = None
    """The evaluated crop's share of the resized image. Training's default is 0.875, or 1 with shifted crops."""


class SourceSettings(ReadingSettings):
    root: Folder | None = None
    """Class folders, Parquet files, torchvision's CIFAR or Fashion-MNIST files, or COCO's or Market-1501's layout."""
    dataset: Literal["digits", "cifar10", "cifar100", "fashion_mnist"] | None = None
    """The data to use when there is no root. digits is bundled; the others download."""
    label_column: Text | None = None
    """The Parquet column with the labels, where several could be."""
    eval_images: Count | None = None
    """Evaluate on a stratified subset of this size."""
    split_seed: Whole = 0
    """Seeds the hold-out and the subsets, so that runs with different seeds see the same images."""
    cache_dir: Folder | None = None
    """Where downloads and decoded images are kept; by default the user's cache folder."""

    def source(self) -> "SourceSettings":
        """Only the keys that say which data this is."""
        return SourceSettings(**self.model_dump(include={"root", "dataset", "label_column", "cache_dir"}))


class DataSettings(SourceSettings):
    train_size: ImageSize | None = None
    """Training's final size, where it is below the evaluated one."""
    squash: bool | None = None
    """Evaluate on images resized without regard to their aspect; by default as the model was."""
    train_images: Count | None = None
    """Train on a stratified subset of this size."""
    holdout: Annotated[Positive, Field(lt=1)] | None = None
    """Keep this share of each class out of training, to validate on; 0.1 by default where one is needed."""
    selects: bool = False
    """Something chooses by the val_ figures, so keep them off the reported split. Sweeps and callbacks set it."""
    blind: bool = False
    """Never read the reported split: report the one that selects. search sets it."""
    crops: Literal[1, 10] = 1
    """Crops of each image in the final evaluation."""
    cache_gb: Amount = 50
    """The disk budget of the image cache; 0 turns it off."""
    mean: tuple[Share, Share, Share] | None = None
    """Subtracted from pixels in 0..1; by default the model's own, or ImageNet's."""
    std: tuple[Positive, Positive, Positive] | None = None
    """Divides the pixels; by default the model's own, or ImageNet's."""
    module: Plugin | None = None
    """Your own LightningDataModule, in place of root and the augment section."""


class AugmentSettings(Settings):
    crop: Literal["resized", "shift"] = "resized"
    """A random part of the image, resized, as on ImageNet; or the whole image, shifted, as on CIFAR."""
    min_area: Annotated[Positive, Field(le=1)] = 0.08
    """The smallest share of the image in a resized crop."""
    shift: Whole = 4
    """The largest shift, in pixels at the final size."""
    flip: bool | Literal["alternate"] = True
    """Mirror half of the images. With alternate, each image is mirrored in every second epoch."""
    magnitude: Annotated[Amount, Field(le=30)] = 0
    """RandAugment's magnitude, on timm's and EfficientNet's scale, where 10 turns by 30 degrees. 0 is off."""
    magnitude_std: Amount = 0.5
    """The deviation of the magnitude from operation to operation."""
    operations: Annotated[Count, Field(le=16)] = 2
    """RandAugment operations drawn for each image."""
    operation_chance: Share = 0.5
    """The chance that a drawn operation is applied: 0.5 in timm, 1 in EfficientNetV2."""
    lighting: Amount = 0
    """The deviation of AlexNet's colour shift along ImageNet's principal components."""
    erasing: Share = 0
    """The chance of filling a random box with noise."""
    mixup: Amount = 0
    """Mixup's alpha. 0 is off."""
    cutmix: Amount = 0
    """CutMix's alpha. 0 is off. With mixup on too, each takes half of the batch."""


class DetectSettings(Settings):
    neck_width: Annotated[Count, Field(le=4096)] = 256
    """Channels of each level of the detector's neck."""
    mosaic: Share = 0.5
    """The chance that a training image is made of four."""
    scale: Annotated[Amount, Field(ge=1, le=8)] = 1.5
    """Each training image is enlarged or shrunk by up to this factor."""


class OptimSettings(Settings):
    name: Literal["sgd", "adamw", "muon", "rmsprop"] = "sgd"
    """The optimiser. muon is Muon for convolutions and AdamW for the rest, at one rate. rmsprop is TensorFlow's."""
    lr: Amount = 0.1
    """The peak learning rate, for a global batch of lr_batch_size."""
    lr_batch_size: Count | None = 256
    """The rate is scaled by batch size x devices x accumulation / this. null leaves it unscaled."""
    momentum: Rate = 0.9
    """SGD's momentum, or the first beta of the others."""
    nesterov: bool = True
    """Nesterov momentum for SGD."""
    weight_decay: Amount = 1e-4
    """Applied to kernels and matrices, not to norms and biases."""
    decay_all: bool = False
    """Decay norms and biases too, as RegNet's and DHM's recipes do."""
    schedule: Literal["cosine", "linear", "steps", "exponential"] = "cosine"
    """How the rate falls after the warm-up."""
    warmup: Rate = 0.04
    """The share of the run over which the rate rises linearly."""
    warmup_start: Share = 0
    """The share of the peak rate from which it rises."""
    milestones: tuple[Share, ...] = (0.25, 0.5, 0.75)
    """For steps: the shares of the run at which the rate drops."""
    drop_every: Annotated[Positive, Field(le=1)] = 0.1
    """For exponential: the share of the run between drops."""
    gamma: Share = 0.1
    """What each drop multiplies the rate by."""


class LossSettings(Settings):
    label_smoothing: Rate = 0
    """Of the built-in cross-entropy."""
    module: Plugin | None = None
    """Your own loss: an nn.Module called with logits and targets."""


class ProgressiveSettings(Method):
    rule: Literal["paper", "code", "random"] = "paper"
    """Sizes grow by EfficientNetV2's Algorithm 1, grow as in its released code, or are drawn at random."""
    constant_regularisation: bool = False
    """Change only the size; regularise at the final strength throughout."""
    stages: Annotated[Count, Field(le=1000)] = 4
    """The run is cut into this many equal stages."""
    draws: Count = 44
    """For the random rule: how often in a run the stage is drawn. The paper draws every 8 of 350 epochs."""
    start_size: ImageSize | None = None
    """Rises to data.image_size; by default from 4/7 of it, as from 128 to 224."""
    start_magnitude: Amount = 5
    """Rises to augment.magnitude. Like the other starts, it is capped at its final value."""
    start_mixup: Amount = 0
    """Rises to augment.mixup."""
    start_cutmix: Amount = 0
    """Rises to augment.cutmix."""
    start_dropout: Rate = 0
    """Rises to model.dropout."""


class DhmSettings(Method):
    mode: Literal["baseline", "dsl", "dhm", "mutual"] = "dhm"
    """No side branches; branches that learn from the labels alone; branches that also mimic; or separate networks."""
    weight: Amount = 1
    """Of the mimicking terms. Mutual learning divides it by the number of peers."""
    temperature: Positive = 1
    """Softens the predictions that are mimicked."""
    direction: Literal["both", "top-down", "bottom-up"] = "both"
    """Who teaches: every head, only the deeper of each pair, or only the shallower."""
    forks: Annotated[tuple[int, ...], Field(min_length=1)] | None = None
    """The stages, counted from 1, after which branches fork; by default the network's late and early fork."""
    peers: tuple[Text, ...] = ()
    """For mutual: the other networks' names; by default one more like the main network."""


class PreciseBnSettings(Method):
    images: Count = 8192
    """Training images, on each device, from which the norms' statistics are estimated after each epoch."""


class EmaSettings(Method):
    decay: Rate = 0.9999
    """The decay that the average warms up to."""


class FusionSettings(Method):
    tolerance: Positive = 1e-3
    """The largest change of a logit that fusion may cause, relative to the largest logit."""


class SpeedSettings(Settings):
    compile: bool | Literal["auto"] = "auto"
    """Compile each block. auto does where that is quicker and the run is long enough to repay it."""
    cuda_graphs: bool | Literal["auto"] = False
    """Replay each step's passes as one CUDA graph. auto does on one GPU, unless the step runs code of your own."""
    channels_last: bool = True
    """Keep kernels channels last."""
    fused_optimiser: bool = True
    """Update all weights in one call. Gradient clipping and float16 turn it off."""


class WandbSettings(Settings):
    mode: Literal["auto", "online", "offline", "disabled"] = "auto"
    """auto follows WANDB_MODE, and otherwise is online when you are logged in."""
    project: Annotated[Text, Field(max_length=128, pattern=r"^[^/\\#?%:]+$")] | None = None
    """By default WANDB_PROJECT, or lit-parnet."""
    entity: Text | None = None
    """The user or team."""
    group: Text | None = None
    """Groups runs in the W&B interface."""
    tags: Annotated[tuple[Text, ...], BeforeValidator(split_at_commas)] = ()
    """Labels for the run."""
    images: Annotated[Whole, Field(le=108)] = 0
    """Upload this many augmented training images from each stage."""


class TrainerSettings(Settings):
    """Any other plain argument of Lightning's Trainer may stand here too."""

    model_config = ConfigDict(extra="allow")

    max_epochs: Annotated[Integer, Field(ge=-1)] = 100
    """The length of the run; -1 leaves it to max_steps. Schedules stretch to fit."""
    devices: int | tuple[int, ...] | str = 1
    """A count, a list of GPU indices, or auto for all. torchrun and srun bring their own count."""
    accumulate_grad_batches: Count = 1
    """Batches for each optimiser step."""

    @property
    def is_for_one_device(self) -> bool:
        return self.devices == getattr(self, "num_nodes", 1) == 1 and getattr(self, "strategy", "auto") == "auto"

    @model_validator(mode="after")
    def _has_a_length(self) -> "TrainerSettings":
        max_steps = (self.model_extra or {}).get("max_steps", -1)
        if 0 in (self.max_epochs, max_steps) or self.max_epochs == max_steps == -1:
            raise ValueError("max_epochs or max_steps must be positive, and neither may be 0")
        return self


class Config(Settings):
    """The settings of `train`."""

    format_version: int = FORMAT_VERSION
    """The version of this file's format."""
    task: Task = "classify"
    """What the network learns: classes, boxes, or to tell people apart."""
    seed: Annotated[Whole, Field(lt=2**32)] = 0
    """Seeds the initial weights, the data order and the augmentation."""
    output: Text | None = None
    """The run folder; by default runs/MODEL-HASH."""
    checkpoint_minutes: Amount = 10
    """Save this often, besides after each epoch."""
    model: ModelSettings = ModelSettings()
    data: DataSettings = DataSettings()
    augment: AugmentSettings = AugmentSettings()
    detect: DetectSettings = DetectSettings()
    optim: OptimSettings = OptimSettings()
    loss: LossSettings = LossSettings()
    progressive: ProgressiveSettings = ProgressiveSettings(enabled=False)
    dhm: DhmSettings = DhmSettings(enabled=False)
    precise_bn: PreciseBnSettings = PreciseBnSettings(enabled=False)
    ema: EmaSettings = EmaSettings(enabled=False)
    fusion: FusionSettings = FusionSettings()
    callbacks: dict[str, Plugin | None] = {}
    """Your own Lightning callbacks, as NAME: {class_path, args}. null switches one off."""
    speed: SpeedSettings = SpeedSettings()
    wandb: WandbSettings = WandbSettings()
    trainer: TrainerSettings = TrainerSettings()
    then: dict[str, Any] = {}
    """After training, fine-tune with these keys changed, and report that."""
    space: SpaceSettings = SpaceSettings()
    study: StudySettings = StudySettings()
    # These two are worked into the other keys as the config is resolved.
    scale: ScaleSettings = Field(ScaleSettings(), exclude=True)
    variant: dict[str, Any] = Field({}, exclude=True)
    """Keys that change together, as one value of a sweep. They win over files and flags."""

    # These say where and how a run is carried out or shown. They cannot change its result.
    INCIDENTAL: ClassVar[dict[str, Any]] = {
        "output": True,
        "checkpoint_minutes": True,
        "wandb": True,
        "study": True,
        "fusion": {"tolerance"},
        "model": {"trust"},
        "speed": {"cuda_graphs"},
        "data": {"workers", "cache_dir"},
        "trainer": {"enable_progress_bar", "enable_model_summary", "log_every_n_steps", "profiler"},
    }
