"""Detection data in COCO's JSON."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NotRequired

import numpy as np
from pydantic import FiniteFloat, PositiveInt, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from lit_parnet.data.decoding import Picture
from lit_parnet.data.files import Files
from lit_parnet.data.images import Collection, ImageSet, digest, split_named_in
from lit_parnet.errors import UserError

_BOX = np.dtype([("row", int), ("label", int), ("xywh", float, 4), ("area", float), ("is_crowd", bool)])


class _Image(TypedDict):
    id: int | str
    file_name: str
    width: PositiveInt
    height: PositiveInt


class _Annotation(TypedDict):
    image_id: int | str
    category_id: int
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]
    area: NotRequired[FiniteFloat | None]
    iscrowd: NotRequired[bool | None]


class _Category(TypedDict):
    id: int
    name: str


class _Document(TypedDict):
    images: list[_Image]
    annotations: NotRequired[list[_Annotation]]
    categories: list[_Category]


class CocoFiles(Files):
    """One annotation file's images, in the order of their ids. `boxes` are as the file has them."""

    def __init__(self, file: Path, class_names: Sequence[str] | None = None) -> None:
        document = _read(file)
        images = sorted(document["images"], key=lambda image: (isinstance(image["id"], str), image["id"]))
        self.image_ids = [image["id"] for image in images]
        self.sizes = np.array([(image["width"], image["height"]) for image in images])
        names = [image["file_name"].replace("\\", "/") for image in images]
        folder = _image_folder(file, names[0])
        super().__init__([str(folder / name) for name in names])

        annotations = document.get("annotations", [])
        used = {own["category_id"] for own in annotations}
        categories = sorted(document["categories"], key=lambda own: own["id"])
        self.category_ids: dict[str, int] = {}
        for own in sorted(categories, key=lambda own: own["id"] not in used):  # Roboflow adds an unused namesake
            if self.category_ids.setdefault(own["name"], own["id"]) != own["id"] and own["id"] in used:
                raise UserError(f"{file} has two categories named '{own['name']}'.")
        self.class_names = tuple(class_names or dict.fromkeys(own["name"] for own in categories))
        self.boxes = self._tabulate(file, annotations)
        self._starts = np.searchsorted(self.boxes["row"], np.arange(len(images) + 1))

    def read(self, row: int) -> bytes:
        content, (width, height) = super().read(row), self.sizes[row]
        if (size := Picture(content).size) != (height, width):
            raise ValueError(f"it is {size[1]}x{size[0]} px, and its annotations say {width}x{height}")
        return content

    def outline(self) -> str:
        return digest(super().outline(), self.boxes.tobytes())

    def boxes_of(self, row: int) -> np.ndarray:
        return self.boxes[self._starts[row] : self._starts[row + 1]]

    def targets(self, row: int) -> tuple[np.ndarray, np.ndarray]:
        """What trains: corners as shares of the image, and labels."""
        boxes = self.boxes_of(row)
        corners, trains = self._clipped(boxes)
        return corners[trains].astype(np.float32), boxes["label"][trains]

    def count_boxes(self, rows: np.ndarray) -> dict[str, int]:
        boxes = self.boxes[np.isin(self.boxes["row"], rows)]
        trains = self._clipped(boxes)[1]
        near, far = boxes["xywh"][:, :2], boxes["xywh"][:, :2] + boxes["xywh"][:, 2:]
        juts_out = ((near < 0) | (far > self.sizes[boxes["row"]] + 1e-6)).any(1)
        return {
            "kept": int(trains.sum()),
            "clipped": int((trains & juts_out).sum()),
            "dropped_as_crowd": int(boxes["is_crowd"].sum()),
            "dropped_with_no_area": int((~trains & ~boxes["is_crowd"]).sum()),
            "images_with_none": len(rows) - len(np.unique(boxes["row"][trains])),
        }

    def _clipped(self, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        near, extent, sizes = boxes["xywh"][:, :2], boxes["xywh"][:, 2:], self.sizes[boxes["row"]]
        corners = np.hstack([near / sizes, (near + extent) / sizes]).clip(0, 1)
        return corners, (corners[:, 2:] > corners[:, :2]).all(1) & ~boxes["is_crowd"]

    def _tabulate(self, file: Path, annotations: Sequence[_Annotation]) -> np.ndarray:
        row_of = {image_id: row for row, image_id in enumerate(self.image_ids)}
        if len(row_of) < len(self.image_ids):
            raise UserError(f"{file} has two images with the id {Counter(self.image_ids).most_common(1)[0][0]}.")
        name_of = {category: name for name, category in self.category_ids.items()}
        label_of = {name: label for label, name in enumerate(self.class_names)}
        boxes = []
        for own in annotations:
            image, category, box = own["image_id"], own["category_id"], own["bbox"]
            if image not in row_of:
                raise UserError(f"{file} has a box in the image {image}, which is not among its images.")
            if category not in name_of:
                raise UserError(f"{file} has a box of the category {category}, which is not among its categories.")
            if name_of[category] not in label_of:
                raise UserError(f"{file} has the category '{name_of[category]}', which the training split lacks.")
            area = box[2] * box[3] if own.get("area") is None else own["area"]
            boxes.append((row_of[image], label_of[name_of[category]], box, area, bool(own.get("iscrowd"))))
        table = np.array(boxes, _BOX)
        return table[table["row"].argsort(kind="stable")]


def annotation_files(root: Path) -> list[Path]:
    """As COCO keeps them, or as Roboflow does. COCO's come in one archive, also for images that one did not fetch."""
    files = sorted(root.glob("annotations/instances*.json")) or sorted(root.glob("*/_annotations.coco.json"))
    return [file for file in files if own_folder(file)] or files


def own_folder(file: Path) -> Path | None:
    """The folder of images that is named after an annotation file's split."""
    root, word = file.parent.parent, _split_word(file)
    return next(filter(Path.is_dir, [root / word, root / "images" / word]), None) if word else None


def open_coco(root: Path, files: Sequence[Path]) -> Collection:
    by_split: dict[str, Path] = {}
    for file in files:
        split = split_named_in(_split_word(file)) or "all"
        if by_split.setdefault(split, file) != file or (split == "all" and len(files) > 1):
            raise UserError(
                f"{root} should have one annotation file for each of train, val and test, not {file.name} too."
            )
    sources: dict[str, CocoFiles] = {}
    for split in sorted(by_split, key=lambda split: split != "train"):
        first = next(iter(sources.values()), None)
        source = CocoFiles(by_split[split], first.class_names if first else None)
        if len(source.boxes):
            source.check_all_exist(f"{by_split[split]} names")
            sources[split] = source
        elif split != "test" or len(files) == 1:  # a competition's test images have none
            raise UserError(f"{by_split[split]} has no boxes.")
    splits = {split: ImageSet.whole(source, np.zeros(len(source.sizes)), "detect") for split, source in sources.items()}
    return Collection(root.name, next(iter(sources.values())).class_names, splits, "detect")


def _split_word(file: Path) -> str:
    """What an annotation file's images are called, such as val2017."""
    return file.stem.removeprefix("instances").lstrip("_-") if file.parent.name == "annotations" else file.parent.name


def _image_folder(file: Path, first_name: str) -> Path:
    root = file.parent.parent
    places = [own_folder(file) or root, root / "images", root]
    return next((place for place in places if (place / first_name).exists()), next(filter(Path.is_dir, places)))


def _read(file: Path) -> _Document:
    try:
        document = TypeAdapter(_Document).validate_json(file.read_text("utf-8-sig"))
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        raise UserError(f"{file} is not COCO's JSON: {'.'.join(map(str, fault['loc']))} {fault['msg']}.") from None
    except UnicodeDecodeError:
        raise UserError(f"{file} is not in UTF-8, as JSON must be.") from None
    if not document["images"]:
        raise UserError(f"{file} has no images.")
    return document
