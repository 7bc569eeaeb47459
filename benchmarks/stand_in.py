"""Makes a stand-in for Market-1501 from BCCD's photographs: each white blood cell is a person, seen by six cameras.

A camera has its own colour, contrast and blur, and each shot its own angle, scale and offset. Training's cells are
from BCCD's training images, and the queries' from its validation images. Red cells are the distractors.
"""

import argparse
import json
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

SIZE, CAMERAS, SHOTS = (64, 128), 6, 12


def shot(photo: Image.Image, box: list[float], camera: int, rng: np.random.Generator) -> Image.Image:
    look = np.random.default_rng(camera)
    gains, gamma, blur = look.uniform(0.7, 1.2, 3), look.uniform(0.7, 1.5), look.uniform(0, 1.2)
    half = max(box[2:]) * rng.uniform(0.35, 0.6)
    x, y = np.add(box[:2], np.divide(box[2:], 2)) + rng.uniform(-0.3, 0.3, 2) * half
    turned = photo.rotate(rng.uniform(-25, 25), Image.Resampling.BILINEAR, center=(x, y))
    view = (
        turned.crop((x - half, y - 2 * half, x + half, y + 2 * half))
        .resize(SIZE)
        .filter(ImageFilter.GaussianBlur(blur))
    )
    return Image.fromarray((255 * gains * (np.asarray(view) / 255) ** gamma).clip(0, 255).astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bccd", type=Path, help="BCCD in COCO's layout")
    parser.add_argument("output", type=Path)
    arguments, rng, persons, frames = parser.parse_args(), np.random.default_rng(0), count(1), count()

    def save(view: Image.Image, folder: str, person: str, camera: int) -> None:
        (arguments.output / folder).mkdir(parents=True, exist_ok=True)
        view.save(arguments.output / folder / f"{person}_c{camera}s1_{next(frames):06}_00.jpg", quality=90)

    for split in "train", "val":
        document = json.loads((arguments.bccd / f"annotations/instances_{split}.json").read_text())
        names = {own["id"]: own["name"] for own in document["categories"]}
        for image in document["images"]:
            photo = Image.open(arguments.bccd / split / image["file_name"]).convert("RGB")
            boxes = [own for own in document["annotations"] if own["image_id"] == image["id"]]
            white, red = (
                [own["bbox"] for own in boxes if names[own["category_id"]] == name] for name in ("WBC", "RBC")
            )
            for box in white[:1]:
                person = f"{next(persons):04}"
                for index in range(SHOTS):
                    folder = "bounding_box_train" if split == "train" else "query" if index < 3 else "bounding_box_test"
                    save(shot(photo, box, camera := index % CAMERAS + 1, rng), folder, person, camera)
            for box, person in zip(red if split == "val" else (), ("0000", "0000", "-1"), strict=False):
                save(
                    shot(photo, box, camera := int(rng.integers(CAMERAS)) + 1, rng), "bounding_box_test", person, camera
                )


if __name__ == "__main__":
    main()
