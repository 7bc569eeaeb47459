import io
import json
import pickle
import shutil
import struct
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps
from torchvision.datasets import cifar

from helpers import rows, same_weights, smooth_photo, weights, write_class_folders
from lit_parnet.config.settings import DataSettings
from lit_parnet.data.builtin import Arrays
from lit_parnet.data.decoding import Picture
from lit_parnet.data.discovery import open_collection
from lit_parnet.data.images import Collection, ImageSet
from lit_parnet.data.splits import limit, split_for_evaluation, split_for_training
from lit_parnet.errors import UserError


def opened(root, **settings):
    return open_collection(DataSettings(root=str(root), **settings))


def contents(images):
    return [(int(label), images.picture(index).tobytes()) for index, label in enumerate(images.labels)]


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_a_messy_copy_gives_the_same_result(cli, small_run, colours, finished):
    root = Path(shutil.copytree(colours, "m\u00e9ss y"))
    (root / "val").rename(root / "Validation")
    junk = "train/.ipynb_checkpoints/a.png train/red/._00.png train/red/Thumbs.db __MACOSX/train/a.png README.md "
    junk += "train/$RECYCLE.BIN/a.png train/notes/todo.txt train/labels.csv Validation/.DS_Store train/preview.png"
    for name in junk.split():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("junk")
    (root / "train/red/15.png").rename(root / "train/red/15.JPEG")
    (root / "train/blue/loop").symlink_to((root / "train/blue").resolve())
    (root / "train/blue/up").symlink_to("../..")
    (root / "train/blue/more photos").mkdir()
    (root / "train/blue/15.png").rename(root / "train/blue/more photos/caf\u00e9.PNG")
    (root / "train/green").rename("elsewhere")
    (root / "train/green").symlink_to(Path("elsewhere").resolve())
    Image.open("elsewhere/00.png").convert("RGBA").save("elsewhere/00.png")
    Image.open("elsewhere/01.png").save("elsewhere/01.png", "WEBP", lossless=True)
    (exif := Image.Exif())[0x0112] = 6
    Image.open("elsewhere/02.png").transpose(Image.Transpose.ROTATE_90).save("elsewhere/02.png", exif=exif)
    assert cli(*small_run, "--data.root", root, "--output", "run").code == 0
    assert same_weights(weights("run"), weights(finished))
    assert rows("run") == rows(finished)


def test_a_class_behind_a_dead_link_is_not_passed_over():
    root = write_class_folders(Path("data"), {"train": 1})
    (root / "train/pink").symlink_to("/nowhere/pink")
    with pytest.raises(UserError, match="pink is a link to /nowhere/pink"):
        opened(root)


@pytest.mark.parametrize("names", [("train", "val"), ("ILSVRC2012_img_train", "ILSVRC2012_img_val")])
@pytest.mark.parametrize("partly_arranged", [False, True])
def test_imagenets_flat_validation_folder_is_explained(names, partly_arranged):
    root = write_class_folders(Path("data"), dict.fromkeys(names[: 1 + partly_arranged], 1))
    (root / names[1]).mkdir(exist_ok=True)
    smooth_photo(8, 8).save(root / names[1] / "ILSVRC2012_val_00000001.JPEG")
    with pytest.raises(UserError, match=r"Move each into a folder .*LOC_val_solution"):
        opened(root)


def test_labels_go_by_name():
    root = write_class_folders(Path("data"), {"train": 2, "val": 1})
    shutil.rmtree(root / "val/blue")
    (root / "train/empty").mkdir()
    assert opened(root).splits["val"].labels.tolist() == [2, 3]
    (root / "val/red").rename(root / "val/pink")
    with pytest.raises(UserError, match="'pink', which the training split lacks"):
        opened(root)


def test_a_class_may_be_called_train():
    root = write_class_folders(Path("data"), {".": 2})
    (root / "red").rename(root / "train")
    assert (opened(root).class_names, list(opened(root).splits)) == (("blue", "green", "train"), ["all"])


@pytest.mark.parametrize(
    "names", [("seg_train", "seg_val"), ("ILSVRC2012_img_train", "ILSVRC2012_img_val"), ("train", "dev")]
)
def test_splits_under_other_names(names):
    collection = opened(write_class_folders(Path("data"), dict(zip(names, (2, 1), strict=True))))
    assert {name: len(images) for name, images in collection.splits.items()} == {"train": 6, "val": 3}


def test_folders_that_may_be_splits_or_classes_are_refused():
    with pytest.raises(UserError, match="may be splits or classes"):
        opened(write_class_folders(Path("data"), {"learn": 1, "check": 1}))


def test_no_image_silently_turns_black():
    assert Picture(encoded(Image.new("RGBA", (2, 2)))).decode().getpixel((0, 0)) == (255, 255, 255)
    with pytest.raises(ValueError, match="unknown range"):
        Picture(encoded(Image.new("F", (2, 2), 0.5), "TIFF")).decode()


def test_a_broken_image_is_named():
    root = write_class_folders(Path("data"), {".": 1})
    (root / "red/00.png").write_bytes(encoded(smooth_photo(64, 64), "JPEG")[:-100])
    with pytest.raises(UserError, match=r"cannot read .*red/00\.png: .*truncated"):
        contents(opened(root).splits["all"])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_photos_are_turned_upright(kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    content = encoded(smooth_photo(12, 20), kind, exif=exif)
    expected, picture = ImageOps.exif_transpose(Image.open(io.BytesIO(content))), Picture(content)
    assert picture.size == expected.size[::-1]
    assert np.array_equal(picture.decode(), expected)


def test_every_pixel_format_becomes_rgb():
    photo = smooth_photo(16, 16)
    grey = np.asarray(photo.convert("L"))
    assert np.array_equal(Picture(encoded(Image.fromarray(grey * np.uint16(257)))).decode(), np.dstack([grey] * 3))
    for mode, kind in ("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"):
        decoded = np.asarray(Picture(encoded(photo.convert(mode), kind, quality=100)).decode())
        assert abs(decoded - np.asarray(photo, float)).mean() < 20
    assert Picture(encoded(photo, "JPEG", exif=b"Exif\0\0garbage")).decode().size == (16, 16)


def write_parquet(path, images, labels, names=None):
    table = pa.table({"image": [{"bytes": encoded(image), "path": None} for image in images], "label": labels})
    if names:
        table = table.replace_schema_metadata(
            {"huggingface": json.dumps({"info": {"features": {"label": {"names": names}}}})}
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    pq.write_table(table, path, row_group_size=2)


def test_parquet_in_the_hugging_face_layout():
    photos, names = [smooth_photo(8, 8, seed) for seed in range(7)], ["zebra", "ant"]
    write_parquet(Path("hub/data/train-00000-of-00002.parquet"), photos[:3], [0, 1, 0], names)
    with pytest.raises(UserError, match="one of 2 files"):
        opened("hub")
    write_parquet(Path("hub/data/train-00001-of-00002.parquet"), photos[3:6], [1, 1, 0], names)
    write_parquet(Path("hub/data/validation-00000-of-00001.parquet"), photos[6:], [1], names)
    write_parquet(Path("hub/data/test-00000-of-00001.parquet"), photos[6:], [-1], names)
    collection = opened("hub")
    assert (collection.class_names, sorted(collection.splits)) == (("zebra", "ant"), ["train", "val"])
    assert contents(collection.splits["train"]) == list(
        zip([0, 1, 0, 1, 1, 0], [p.tobytes() for p in photos], strict=False)
    )


def test_parquet_with_text_labels():
    write_parquet(Path("plain/pets.parquet"), [smooth_photo(8, 8)] * 3, ["dog", "cat", "dog"])
    assert (opened("plain").class_names, opened("plain").splits["all"].labels.tolist()) == (("cat", "dog"), [1, 0, 1])
    with pytest.raises(UserError, match="Did you mean 'label'"):
        opened("plain", label_column="lable")


def test_real_parquet(outside_data):
    collection = opened(outside_data / "cifar100-part")
    assert (len(collection.class_names), collection.class_names[1]) == (100, "aquarium_fish")
    assert set(np.bincount(collection.splits["train"].labels)) == {200}
    assert collection.splits["test"].picture(3999).size == (32, 32)


@pytest.mark.parametrize(("name", "build"), [("cifar10", cifar.CIFAR10), ("cifar100", cifar.CIFAR100)])
def test_torchvision_cifar_files(monkeypatch, name, build):
    folder = Path("data", build.base_folder)
    folder.mkdir(parents=True)
    planes = np.repeat(np.array([[10, 20, 30]], np.uint8), 1024, axis=1)
    for file, _ in build.train_list + build.test_list:
        (folder / file).write_bytes(pickle.dumps({"data": planes, "labels": [1]}))
    (folder / build.meta["filename"]).write_bytes(pickle.dumps({build.meta["key"]: ["a", "b"]}))
    with pytest.raises(UserError, match="incomplete or damaged"):  # these pickles are not the published ones
        opened("data")
    monkeypatch.setattr(cifar, "check_integrity", lambda *_: True)
    for root in "data", folder:
        collection = opened(root)
        assert (collection.name, collection.class_names) == (name, ("a", "b"))
        assert collection.splits["test"].picture(0).getpixel((5, 7)) == (10, 20, 30)


def test_torchvision_fashion_mnist_files():
    folder = Path("data/FashionMNIST/raw")
    folder.mkdir(parents=True)
    for split in "train", "t10k":
        (folder / f"{split}-images-idx3-ubyte").write_bytes(struct.pack(">4i", 0x803, 1, 28, 28) + bytes([9] * 784))
        (folder / f"{split}-labels-idx1-ubyte").write_bytes(struct.pack(">2i", 0x801, 1) + bytes([1]))
    collection = opened("data")
    assert collection.class_names[collection.splits["train"].labels[0]] == "Trouser"
    assert collection.splits["train"].picture(0).getpixel((0, 0)) == (9, 9, 9)
    with pytest.raises(UserError, match="holds fashion_mnist"):
        opened("data", dataset="cifar10")


def collection_of(labels, *splits):
    images = ImageSet.whole(Arrays("made", np.zeros((len(labels), 1, 1), np.uint8)), labels)
    return Collection("made", tuple("abcde"), dict.fromkeys(splits, images))


@given(st.lists(st.integers(2, 60), min_size=2, max_size=5), st.floats(0.05, 0.5), st.integers(0, 9))
def test_the_holdout_is_stratified_seeded_and_found_again(counts, share, seed):
    collection = collection_of(np.random.default_rng(0).permutation(np.repeat(range(len(counts)), counts)), "all")
    splits = split_for_training(collection, DataSettings(holdout=share, split_seed=seed))
    held = splits.reported.images
    assert sorted([*splits.train.rows, *held.rows]) == list(range(sum(counts)))
    assert (abs(np.bincount(held.labels) - share * np.array(counts)) < 1).all()
    assert np.array_equal(split_for_evaluation(collection, splits.holdout).images.rows, held.rows)


@pytest.mark.parametrize(
    ("found", "selects", "watched", "reported"),
    [
        (["train", "test"], False, "test", "test"),
        (["train", "val"], True, "holdout", "val"),
        (["train", "val", "test"], True, "val", "test"),
        (["train"], False, "holdout", "holdout"),
        (["all"], True, "second holdout", "holdout"),
    ],
)
def test_nothing_selects_on_the_reported_split(found, selects, watched, reported):
    splits = split_for_training(collection_of(np.arange(100) % 5, *found), DataSettings(), selects)
    assert (splits.watched.name, splits.reported.name) == (watched, reported)
    assert (len(splits.train) == 100) == ("holdout" not in watched)


def test_a_subset_keeps_the_proportions():
    images = collection_of(np.repeat([0, 1, 2], [60, 30, 10]), "all").splits["all"]
    assert np.bincount(limit(images, 10).labels).tolist() == [6, 3, 1]
