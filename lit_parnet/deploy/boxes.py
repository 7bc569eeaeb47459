"""`predict` for a detector: a file of COCO results, and the boxes drawn."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from lit_parnet.config.commands import PredictConfig
from lit_parnet.data.coco import CocoFiles, annotation_files, own_folder
from lit_parnet.data.decoding import Picture
from lit_parnet.data.images import ImageSet
from lit_parnet.deploy.inference import Model, runner_for
from lit_parnet.files import file_name, replacing
from lit_parnet.judges.detection import detect

RESULTS_FILE = "detections.json"
_COLOURS = "#d62728", "#1f77b4", "#2ca02c", "#9467bd", "#ff7f0e", "#8c564b", "#e377c2", "#17becf"


def predict_boxes(model: Model, images: ImageSet, config: PredictConfig) -> Iterator[dict[str, Any]]:
    """Each image's confident boxes. The file gets all that AP counts."""
    names = model.card.class_names or tuple(map(str, range(model.card.num_classes)))
    own_ids = dict(zip(names, model.card.category_ids or range(len(names)), strict=True))
    runner, loader = runner_for(model, config, images, config.data)
    (folder := Path(config.output).expanduser()).mkdir(parents=True, exist_ok=True)
    known = cache(partial(_known_images, read=cache(CocoFiles)))
    taken, separator = set[int | str](), b""
    with replacing(folder / RESULTS_FILE) as file:
        file.write(b"[")
        for index, outputs in enumerate(own for batch, _ in loader for own in runner(batch)):
            path, picture = Path(images.source.describe(index)), images.load(index, Picture)
            unknown = int(path.stem) if path.stem.isdecimal() else path.stem, own_ids
            image_id, category_ids = known(path.parent).get(path.name, unknown)
            taken.add(image_id := str(path) if image_id in taken else image_id)
            shown = []
            for box, score, label in zip(*(own.tolist() for own in detect(outputs, picture.size[::-1])), strict=True):
                if names[label] in category_ids:
                    result = {
                        "image_id": image_id,
                        "category_id": category_ids[names[label]],
                        "bbox": box,
                        "score": score,
                    }
                    file.write(separator + b"\n" + json.dumps(result).encode())
                    separator = b","
                if score >= config.threshold:
                    shown.append({"class": names[label], "score": round(score, 6), "bbox": box})
            if index < config.drawn:
                drawing = draw_boxes(picture.decode(), shown, names)
                drawing.save(folder / f"{index + 1:03}_{file_name(path.stem)[:100]}.jpg", quality=90)
            yield {"path": str(path), "image_id": image_id, "boxes": shown}
        file.write(b"\n]\n")


def draw_boxes(image: Image.Image, boxes: Sequence[dict[str, Any]], names: Sequence[str]) -> Image.Image:
    pen, unit = ImageDraw.Draw(image), max(1, round(max(image.size) / 320))
    for own in reversed(boxes):
        (left, top, width, height), colour = own["bbox"], _COLOURS[names.index(own["class"]) % len(_COLOURS)]
        label = own["class"] + (f" {own['score']:.0%}" if "score" in own else "")
        pen.rectangle((left, top, left + width, top + height), outline=colour, width=unit)
        pen.rectangle(pen.textbbox((left + unit, top), label, font_size=7 * unit), fill=colour)
        pen.text((left + unit, top), label, "white", font_size=7 * unit)
    return image


def _known_images(folder: Path, read: Callable[[Path], CocoFiles]) -> dict[str, tuple[int | str, dict[str, int]]]:
    """The ids of a folder's images and their categories, if it is part of a data set that has annotations."""
    folder = folder.absolute()
    known: dict[str, Any] = {}
    for file in (file for root in [folder, *folder.parents[:4]] for file in annotation_files(root)):
        if folder.is_relative_to(own_folder(file) or folder):
            source = read(file)
            pairs = ((Path(source.describe(row)), image_id) for row, image_id in enumerate(source.image_ids))
            known |= {path.name: (image_id, source.category_ids) for path, image_id in pairs if path.parent == folder}
    return known
