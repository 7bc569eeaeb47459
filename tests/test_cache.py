import errno
import os
import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import torch

from lit_parnet import ImageDataModule, Preprocessing
from lit_parnet.data import batches, cache
from lit_parnet.data.cache import ImageCache
from lit_parnet.data.crops import CentreCrop
from lit_parnet.data.folders import open_folders
from lit_parnet.errors import UserError

CROP = CentreCrop(Preprocessing((16, 16)))  # 768 bytes an image


@pytest.fixture
def root(colours):
    return Path(shutil.copytree(colours, "data")).resolve()


def cached(root, decoder=CROP, budget_gb=1):
    images = open_folders(root).splits["train"]
    stored = ImageCache(Path("cache"), budget_gb, workers=lambda count: 0).decoded(images, decoder)
    assert np.array_equal(stored.source.as_array(), [images.load(index, decoder) for index in range(len(images))])
    return stored


def packs():
    return {path: path.stat().st_ino for path in Path("cache").glob("*.pack*")}


def test_the_cache_is_built_once_and_leaves_the_data_alone(root):
    files = sorted(root.rglob("*"))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(cached, [root] * 4))
    before = packs()
    cached(root)
    assert (len(before), packs(), sorted(root.rglob("*"))) == (1, before, files)


@pytest.mark.parametrize(
    "damage", [lambda old: b"", lambda old: old[:-9], lambda old: old[768:], lambda old: old[::-1]]
)
def test_a_damaged_cache_is_rebuilt(root, damage):
    cached(root)
    (path,) = packs()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    cached(root)
    assert path.read_bytes() == whole


def test_a_foreign_or_stale_cache_is_not_read(root):
    cached(root)
    (first,) = packs()
    cached(root, CentreCrop(Preprocessing((16, 16), crop_fraction=0.5)))
    (other,) = packs().keys() - {first}
    other.replace(first)
    cached(root)
    shutil.copyfile(root / "train/red/00.png", root / "train/blue/00.png")
    assert cached(root).source.read(0)[..., 0].mean() > 150


def test_old_packs_make_room(root):
    for fraction in 0.5, 0.6, 0.7:
        cached(root, CentreCrop(Preprocessing((16, 16), fraction)), budget_gb=90e-6)
    assert len(packs()) == 2


def test_a_full_disk_gives_a_message_and_leaves_nothing(root, monkeypatch):
    def fill_up(file, *_):
        file.write(b"half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(cache, "write_pack", fill_up)
    with pytest.raises(UserError, match=r"No space left on device.*--data\.cache_dir"):
        cached(root)
    assert not packs()


def test_threads_pack_large_images_in_order(root):
    images, decoder = open_folders(root).splits["train"], CentreCrop(Preprocessing((300, 300)))
    stored = ImageCache(Path("cache"), 1, workers=lambda count: 2).decoded(images, decoder)
    assert all(np.array_equal(stored.source.read(index), images.load(index, decoder)) for index in range(48))


def test_a_spawned_worker_gets_no_copy_of_the_pixels(root):
    stored = cached(root, CentreCrop(Preprocessing((64, 64))))
    sent = pickle.dumps(stored)
    assert len(sent) < stored.source.as_array().nbytes / 10
    assert np.array_equal(pickle.loads(sent).source.read(5), stored.source.read(5))


@pytest.mark.parametrize("crop", ["resized", "shift"])
def test_batches_are_the_same_however_the_images_are_kept(root, monkeypatch, crop):
    def epoch(**settings):
        augment = {"crop": crop, "magnitude": 9, "erasing": 0.5, "mixup": 1, "cutmix": 1}
        data = ImageDataModule({"root": str(root), "image_size": 16, "batch_size": 8, **settings}, augment)
        seen = [*data.train_dataloader(), *data.val_dataloader()]
        data.teardown("fit")
        return seen

    in_memory = epoch(cache_gb=0)
    for module in cache, batches:
        monkeypatch.setattr(module, "SMALL_BYTES", 0)
    for budget_gb, workers in (1, 0), (1, 2), (67e-6, 0), (0, 2):  # decoded, twice; encoded; in place
        torch.testing.assert_close(epoch(cache_gb=budget_gb, workers=workers), in_memory, atol=0, rtol=0)


def test_alternate_flips_show_each_image_both_ways(root):
    settings = {"root": str(root), "image_size": 16, "batch_size": 48}
    loader = ImageDataModule(settings, {"crop": "shift", "shift": 0, "flip": "alternate"}).train_dataloader()
    first, second, third = (next(loader.batches(epoch))[0] for epoch in range(3))

    def contents(images):
        return {image.numpy().tobytes() for image in images}

    assert contents(first) == contents(second.flip(3)) == contents(third) != contents(second)
