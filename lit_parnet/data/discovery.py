"""Which kind of data a folder holds."""

from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from lit_parnet.config.settings import SourceSettings
from lit_parnet.data.builtin import TORCHVISION_SETS, open_digits, open_torchvision
from lit_parnet.data.coco import annotation_files, open_coco
from lit_parnet.data.folders import open_folders
from lit_parnet.data.images import Collection
from lit_parnet.data.market import market_folder, open_market
from lit_parnet.errors import UserError
from lit_parnet.scores import TASK_NAMES, Task

Opener = Callable[[SourceSettings], Collection]
RECIPES = {"classify": "parnet_l.yaml", "detect": "parnet_detect_tiny.yaml", "reid": "reid_resnet50.yaml"}
_LAYOUTS = {
    "detect": "COCO's JSON, as in annotations/instances_train.json",
    "reid": "the folders bounding_box_train, query and bounding_box_test",
}


def cache_folder(settings: SourceSettings) -> Path:
    return Path(settings.cache_dir) if settings.cache_dir else user_cache_path("lit-parnet")


def open_collection(settings: SourceSettings) -> Collection:
    if settings.root is not None:
        return _open_root(Path(settings.root), settings)
    if settings.dataset is None:
        raise UserError("no data was given. Add --data.root FOLDER.")
    if settings.dataset == "digits":
        return open_digits()
    return open_torchvision(settings.dataset, cache_folder(settings) / "downloads", download=True)


def open_for(task: Task, settings: SourceSettings, open_data: Opener = open_collection) -> Collection:
    """The data, if it is for that task."""
    root = Path(settings.root or "")
    if task != "classify" and root.is_dir() and settings.root and not (annotation_files(root) or market_folder(root)):
        raise UserError(f"{TASK_NAMES[task]} needs {_LAYOUTS[task]}, which {root} lacks.")
    collection = open_data(settings)
    if collection.task != task:
        raise UserError(
            f"{settings.root or settings.dataset} holds data for {TASK_NAMES[collection.task]}, and the network is for "
            f"{TASK_NAMES[task]}. For that data, train with a recipe such as {RECIPES[collection.task]}."
        )
    return collection


def _open_root(root: Path, settings: SourceSettings) -> Collection:
    if not root.is_dir():
        raise UserError(f"data.root is {root}, which {'is not a folder' if root.exists() else 'does not exist'}.")
    if annotations := annotation_files(root):
        return open_coco(root, annotations)
    if market := market_folder(root):
        return open_market(market)
    present = {
        name: folder
        for name, known in TORCHVISION_SETS.items()
        for folder in (root, root.parent)
        if (folder / known.folder / ("raw" if name == "fashion_mnist" else "")).is_dir()
        and (folder == root or root.name == known.folder)
    }
    if settings.dataset in present:
        return open_torchvision(settings.dataset, present[settings.dataset], download=False)
    if len(present) == 1 and settings.dataset not in TORCHVISION_SETS:
        return open_torchvision(*present.popitem(), download=False)
    if present:
        raise UserError(f"{root} holds {' and '.join(present)}. Choose with --data.dataset {next(iter(present))}.")

    shards = [path for pattern in ("*.parquet", "*/*.parquet") for path in sorted(root.glob(pattern))]
    if shards := [path for path in shards if not path.name.startswith(".")]:
        from lit_parnet.data.parquet import open_parquet

        return open_parquet(root, shards, settings.label_column)
    return open_folders(root)
