from collections import Counter
from pathlib import Path

import pytest
import torch
from PIL import Image
from torch.utils.data import DataLoader, TensorDataset

from helpers import quiet_trainer
from lit_parnet import ImageDataModule, LitParNet, ProgressiveLearning
from lit_parnet.callbacks.ramp import Ramp
from lit_parnet.config.settings import ProgressiveSettings
from lit_parnet.data.stage import Stage
from lit_parnet.errors import UserError


def ramp(final, **settings):
    return Ramp(ProgressiveSettings(start_size=128, start_dropout=0.1, **settings), final)


def columns(stages):
    return [[stage.size[0] for stage in stages], *map(list, list(zip(*stages, strict=True))[2:])]


def test_the_papers_rule_for_efficientnetv2_m():
    sizes, magnitudes, mixups, _, dropouts = columns(ramp(Stage(1, (380, 380), 20, 0.2, 0, 0.4)).stages)
    assert sizes == [128, 212, 296, 380]
    assert magnitudes + mixups + dropouts == pytest.approx(
        [5, 10, 15, 20, 0, 0.2 / 3, 0.4 / 3, 0.2, 0.1, 0.2, 0.3, 0.4]
    )


def test_the_released_codes_rule_for_efficientnetv2_s():
    sizes, magnitudes, _, _, dropouts = columns(ramp(Stage(1, (300, 300), 10, 0, 0, 0.2), rule="code").stages)
    assert (sizes, dropouts) == ([171, 214, 257, 300], [0.2] * 4)
    assert magnitudes == pytest.approx([5, 20 / 3, 25 / 3, 10])


def test_constant_regularisation():
    stages = ramp(Stage(1, (224, 224), 9, 0.2, 1, 0.3), constant_regularisation=True).stages
    assert columns(stages) == [[128, 160, 192, 224], [9] * 4, [0.2] * 4, [1] * 4, [0.3] * 4]


def test_random_sizes_keep_their_own_strength():
    random = ramp(Stage(1, (224, 224), 15), rule="random", draws=40)
    drawn = [random.at(step, 400) for step in range(400)]
    assert set(drawn) == set(random.stages)
    assert drawn != sorted(drawn)
    assert drawn[::10] == drawn[9::10]


@pytest.mark.parametrize("steps", [1, 2, 4, 7, 400])
def test_stages_are_equal_and_the_run_ends_in_the_last(steps):
    numbers = [ramp(Stage(1, (224, 224))).at(step, steps).number for step in range(steps)]
    assert (numbers == sorted(numbers), numbers[-1]) == (True, 4)
    assert all(abs(Counter(numbers)[number] - steps / 4) < 1 for number in range(1, 5))


class Spy(LitParNet):
    def __init__(self):
        super().__init__("parnet_cifar_tiny", 2, width=0.125, dropout=0.3)
        self.trained, self.validated = [], set()

    def training_step(self, batch, batch_idx):
        self.trained.append((*batch, self.network.head.dropout.p))
        return super().training_step(batch, batch_idx)

    def validation_step(self, batch, batch_idx):
        self.validated.add(batch[0].shape[2:])
        super().validation_step(batch, batch_idx)


@pytest.fixture
def flat_grey():
    """Crops and mixing leave these images as they are, so any change is RandAugment's."""
    for split, count in ("train", 128), ("val", 2):
        for name in "ab":
            Path("grey", split, name).mkdir(parents=True)
            for index in range(count):
                Image.new("RGB", (40, 36), (200, 200, 200)).save(f"grey/{split}/{name}/{index}.png")
    return "grey"


@pytest.mark.parametrize("crop", ["resized", "shift"])
@pytest.mark.parametrize(
    "length", [{"max_epochs": 4}, {"max_epochs": 1}, {"max_steps": 8, "accumulate_grad_batches": 2}]
)
def test_training_step_gets_each_stage_with_two_workers(flat_grey, crop, length):
    data = ImageDataModule(
        {"root": flat_grey, "image_size": 32, "batch_size": 64, "workers": 2, "mean": [0] * 3, "std": [1] * 3},
        {
            "crop": crop,
            "shift": 0,
            "magnitude": 9,
            "magnitude_std": 0,
            "operations": 1,
            "operation_chance": 1,
            "mixup": 3,
        },
    )
    task = Spy()
    quiet_trainer(callbacks=[ProgressiveLearning(start_size=8, start_magnitude=0)], **length).fit(task, data)
    per_stage = len(task.trained) // 4
    assert per_stage == (1 if length == {"max_epochs": 1} else 4)
    for index, (images, targets, dropout) in enumerate(task.trained):
        stage = index // per_stage
        assert images.shape == (64, 3, 8 + 8 * stage, 8 + 8 * stage)
        assert dropout == pytest.approx(0.1 * stage)
        assert targets.ndim == (2 if stage else 1)
        assert ((images * 255 - 200).abs().max() > 1) == (stage > 0)
    assert task.validated == {(32, 32)}
    assert task.network.head.dropout.p == 0.3


def test_the_magnitude_that_reaches_training_step_is_the_stages(flat_grey):
    data = ImageDataModule(
        {"root": flat_grey, "image_size": 16, "batch_size": 256, "workers": 2, "mean": [0] * 3, "std": [1] * 3},
        {"magnitude": 4.5, "magnitude_std": 0, "operations": 1, "operation_chance": 1},
    )
    task = Spy()
    quiet_trainer(callbacks=[ProgressiveLearning(start_magnitude=1.5)], max_epochs=4).fit(task, data)
    for magnitude, (images, _, _) in zip([1.5, 2.5, 3.5, 4.5], task.trained, strict=True):
        # Of the flat results, 55 is inverted and 128 and 192 are posterized. The one left shows the brightness.
        flat = images[images.flatten(1).std(1) < 1e-6][:, 0, 0, 0].mul(255).round()
        (dimmed,) = set(flat[(flat > 56) & (flat < 190)].tolist()) - {128}
        assert dimmed == pytest.approx(200 * (0.1 + 0.18 * magnitude), abs=1)


def test_a_users_own_loader_is_resized_and_mixed():
    loader = DataLoader(TensorDataset(torch.randn(32, 3, 20, 32), torch.arange(32) % 2), 8)
    task = Spy()
    quiet_trainer(callbacks=[ProgressiveLearning(start_size=8, mixup=1)], max_epochs=1).fit(task, loader, loader)
    assert [images.shape[2:] for images, *_ in task.trained] == [(8, 8), (12, 16), (16, 24), (20, 32)]
    assert [targets.ndim for _, targets, _ in task.trained] == [1, 2, 2, 2]
    assert task.validated == {(20, 32)}
    with pytest.raises(UserError, match="RandAugment only with"):
        quiet_trainer(callbacks=[ProgressiveLearning(magnitude=9)], max_epochs=1).fit(Spy(), loader)


@pytest.mark.parametrize(("dhm", "rate"), [({"mode": "dhm"}, 0.3), ({"mode": "mutual", "peers": ["mobilenetv2"]}, 0.2)])
def test_side_branches_follow_the_dropout_and_peers_keep_their_own(dhm, rate):
    task = LitParNet("parnet_cifar_tiny", 2, width=0.125, dropout=0.3, dhm=dhm)
    batches = DataLoader(TensorDataset(torch.randn(4, 3, 16, 16), torch.arange(4) % 2), 4)
    seen = []
    head = next(own for own in task.companions.modules() if isinstance(own, torch.nn.Dropout))
    head.register_forward_pre_hook(lambda layer, _: seen.append(layer.p))
    quiet_trainer(max_epochs=2, limit_val_batches=0, callbacks=[ProgressiveLearning(stages=2)]).fit(task, batches)
    assert seen == [0 if dhm["mode"] == "dhm" else rate, rate]
