import io

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import ks_2samp
from timm.data import auto_augment
from torchvision.transforms import v2
from torchvision.transforms.v2 import functional as vision

from helpers import smooth_photo
from lit_parnet import Preprocessing
from lit_parnet.config.settings import AugmentSettings
from lit_parnet.data.builtin import Arrays
from lit_parnet.data.crops import WholeImage, as_batch, random_box, random_resized_crops, shifted
from lit_parnet.data.images import ImageSet
from lit_parnet.data.mixing import erase_, light_, mix_
from lit_parnet.data.randaugment import OPERATIONS, rand_augment_

PHOTOS = [smooth_photo(40, 56, seed) for seed in range(4)]
LEVELS = np.array([0.9, -0.5, 0.26, 1.0])
WARP = {"interpolation": v2.InterpolationMode.BILINEAR, "fill": 128}


def batch(photos=PHOTOS):
    return as_batch(np.stack(photos))


def affine(image, translate=(0, 0), shear=(0, 0)):
    return vision.affine(image, 0, list(translate), 1, np.degrees(np.arctan(shear)).tolist(), center=[0, 0], **WARP)


TORCHVISION = {
    "autocontrast": lambda image, level: vision.autocontrast(image),
    "equalize": lambda image, level: vision.equalize(image),
    "invert": lambda image, level: vision.invert(image),
    "posterize": lambda image, level: vision.posterize(image, int(4 * abs(level))),
    "solarize": lambda image, level: vision.solarize(image, int(256 * abs(level))) if level < 1 else image,
    "colour": lambda image, level: vision.adjust_saturation(image, 0.1 + 1.8 * abs(level)),
    "contrast": lambda image, level: vision.adjust_contrast(image, 0.1 + 1.8 * abs(level)),
    "brightness": lambda image, level: vision.adjust_brightness(image, 0.1 + 1.8 * abs(level)),
    "sharpness": lambda image, level: vision.adjust_sharpness(image, 0.1 + 1.8 * abs(level)),
    "rotate": lambda image, level: vision.rotate(image, 30 * level, **WARP),
    "shear_x": lambda image, level: affine(image, shear=(0.3 * level, 0)),
    "shear_y": lambda image, level: affine(image, shear=(0, 0.3 * level)),
    "translate_x": lambda image, level: affine(image, translate=(-0.45 * level * 56, 0)),
    "translate_y": lambda image, level: affine(image, translate=(0, -0.45 * level * 40)),
}


@pytest.mark.parametrize("name", TORCHVISION)
def test_operations_equal_torchvisions(name):
    images = batch()
    expected = torch.stack(
        [TORCHVISION[name](image, level) for image, level in zip(images, LEVELS.tolist(), strict=True)]
    )
    gaps = (OPERATIONS[name](images.clone(), LEVELS).float() - expected).abs()
    if name.startswith(("rotate", "shear", "translate")):
        # torchvision fades twice across the picture's edge, so the one-pixel rim differs.
        assert (gaps > 1).float().mean() < 0.06
    else:
        assert gaps.max() <= 1


@pytest.mark.parametrize(
    ("name", "theirs"), list(zip(sorted(OPERATIONS), sorted(auto_augment._RAND_TRANSFORMS), strict=True))
)
def test_the_magnitude_scale_is_timms(monkeypatch, name, theirs):
    monkeypatch.setattr(auto_augment, "_randomly_negate", lambda value: value)
    operation = auto_augment.AugmentOp(theirs, prob=1, magnitude=7, hparams={"interpolation": 2})
    gaps = OPERATIONS[name](batch(), np.full(4, 0.7)).float() - batch([operation(photo) for photo in PHOTOS])
    assert gaps.abs().mean() < 1.5


def test_each_image_draws_its_own_operations():
    images = batch(PHOTOS[:1] * 400)
    rand_augment_(images, 9, AugmentSettings(), np.random.default_rng(0))
    untouched = (images == batch(PHOTOS[:1])).flatten(1).all(1).float().mean()
    assert 0.19 < untouched < 0.31  # two operations, each with a chance of a half
    assert len(images.flatten(1).unique(dim=0)) > 200


@given(st.integers(8, 90), st.integers(8, 90), st.integers(8, 40), st.sampled_from([0.875, 0.95, 1.0]))
def test_evaluation_pixels_equal_torchvisions(height, width, size, fraction):
    photo, preprocessing = smooth_photo(height, width), Preprocessing((size, size), fraction)
    resized = vision.resize(photo, int(size / fraction))
    expected = vision.normalize(
        vision.to_image(vision.center_crop(resized, size)) / 255, preprocessing.mean, preprocessing.std
    )
    torch.testing.assert_close(preprocessing.normalise(batch([preprocessing.centre_crop(photo)]))[0], expected)
    corners = [crop.tobytes() for crop in preprocessing.ten_crops(photo)]
    assert corners == [crop.tobytes() for crop in vision.ten_crop(resized, size)]


@pytest.mark.parametrize("size", [(375, 500), (40, 400)])
def test_random_boxes_are_distributed_as_torchvisions(size):
    torch.manual_seed(0)
    crop, image = v2.RandomResizedCrop(8), torch.empty(3, *size)
    theirs = np.array([list(crop.make_params([image]).values()) for _ in range(1500)])
    ours = np.array(
        [random_box(size, 0.08, draws) for draws in np.random.default_rng(0).random((1500, 10, 4)).tolist()]
    )
    assert ks_2samp(ours, theirs).pvalue.min() > 0.001


def test_a_crop_is_the_same_from_pixels_and_from_a_jpeg_decoded_small():
    class Jpeg:
        def read(self, row):
            file = io.BytesIO()
            photo.save(file, "JPEG", quality=98)
            return file.getvalue()

    photo = smooth_photo(601, 803)
    crops = [
        random_resized_crops(ImageSet.whole(source, [0]), np.zeros(8, int), (24, 32), 0.08, np.random.default_rng(0))
        for source in (Arrays("photo", np.asarray(photo)[None]), Jpeg())
    ]
    top, left, height, width = random_box((601, 803), 0.08, np.random.default_rng(0).random((10, 4)).tolist())
    expected = batch([vision.resized_crop(photo, top, left, height, width, [24, 32])])[0]
    assert (crops[0][0].float() - expected).abs().max() <= 1
    assert (crops[0].float() - crops[1]).abs().mean() < 4  # the box moves by under one output pixel
    assert WholeImage((24, 32), 0.08)(Jpeg().read(0)).shape == (151, 201, 3)


def test_shifts_are_windows_of_the_padded_image():
    images = batch(PHOTOS[:1] * 200)
    padded = vision.pad(images[0], 2)
    windows = {padded[:, y : y + 40, x : x + 56].numpy().tobytes() for y in range(5) for x in range(5)}
    assert {image.numpy().tobytes() for image in shifted(images, 2, np.random.default_rng(0))} == windows


def test_lighting_shifts_colours_along_the_principal_components():
    images = torch.zeros(4000, 3, 2, 2)
    light_(images, 0.1, (0.5, 0.5, 0.5), np.random.default_rng(0))
    assert (images == images[..., :1, :1]).all()
    deviations = torch.linalg.eigvalsh(images[..., 0, 0].T.cov()).sqrt()
    assert deviations.tolist() == pytest.approx([0.2 * value for value in (0.0045, 0.0188, 0.2175)], rel=0.05)


def test_erasing_is_distributed_as_torchvisions():
    torch.manual_seed(0)
    ours = torch.zeros(1500, 3, 30, 40).contiguous(memory_format=torch.channels_last)
    erase = v2.RandomErasing(0.4, (0.02, 1 / 3), (0.3, 1 / 0.3), "random")
    theirs = torch.stack([erase(image) for image in ours])
    erase_(ours, 0.4, np.random.default_rng(0))
    for axes in (1, 2), (1, 3):
        assert ks_2samp(*((images != 0).any(axes).sum(1) for images in (ours, theirs))).pvalue > 0.001
    assert ours[ours != 0].std() == pytest.approx(1, abs=0.1)


@given(st.integers(1, 9), st.sampled_from([0, 0.2, 1]), st.sampled_from([0, 1]), st.integers(0, 99))
def test_targets_say_how_much_of_each_image_is_there(count, mixup, cutmix, seed):
    labels = torch.arange(count)
    images = torch.eye(count)[:, :, None, None].repeat(1, 1, 7, 9)  # image i is 1 in channel i alone
    targets = mix_(images, labels, count, mixup, cutmix, np.random.default_rng(seed))
    torch.testing.assert_close(images.mean((2, 3)), targets if mixup or cutmix else torch.eye(count)[targets])


@pytest.mark.parametrize(("mixup", "cutmix", "theirs"), [(0.4, 0, v2.MixUp), (0, 0.4, v2.CutMix)])
def test_mixing_is_distributed_as_torchvisions(mixup, cutmix, theirs):
    torch.manual_seed(0)
    labels, transform = torch.arange(1000) // 500, theirs(alpha=0.4, num_classes=2)
    own_shares = np.array([transform(torch.zeros(2, 1, 20, 20), torch.arange(2))[1][0, 0] for _ in range(1000)])
    targets = mix_(torch.zeros(1000, 1, 20, 20), labels, 2, mixup, cutmix, np.random.default_rng(0))
    expected = np.maximum(own_shares, 1 - own_shares) if mixup else own_shares
    assert ks_2samp(targets[torch.arange(1000), labels].numpy().round(4), expected.round(4)).pvalue > 0.001
