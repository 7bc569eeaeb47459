"""The `check-data` command."""

import json
from pathlib import Path

from lit_parnet.cli.command import Call
from lit_parnet.config.commands import CheckDataConfig
from lit_parnet.config.files import SHIPPED
from lit_parnet.config.flags import split_flags, take
from lit_parnet.config.loading import load_config
from lit_parnet.config.resolve import resolve
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.messages import say
from lit_parnet.report.survey import describe_survey


def check_data(call: Call) -> None:
    """Decode every image, and report what is wrong.

    A broken image is a fault, and so is one whose pixels occur in two splits.
    A sheet shows how each stage of --config augments; by default, of a recipe for the data's task.
    Any flag of train applies.
    """
    flags, operands = split_flags(call.words, Config, ["config"])
    sheet = Path(resolve(CheckDataConfig, [{"output": name} for name in take("output", flags)]).output).expanduser()
    files = take("config", flags)
    flags += [*({"data.root": folder} for folder in operands), {"data.module": None}]
    config = load_config(files, flags)
    if len(operands) > 1 or not (config.data.root or config.data.dataset):
        raise UserError("check-data takes one folder, as in: lit-parnet check-data /data/imagenet")
    if sheet.suffix.lower() != ".png":
        raise UserError(f"output is {sheet}. It should name a .png file.")

    discovery = load("data.discovery")
    collection = discovery.open_for(config.task, config.data) if files else discovery.open_collection(config.data)
    config = config if files else load_config([SHIPPED / discovery.RECIPES[collection.task]], flags)
    report, sound = load("data.survey").survey(collection, config.data.root, config.data.workers)
    print(json.dumps(report) if "--json" in call.switches else describe_survey(report), flush=True)
    if images := sound.get("train") or max(sound.values(), key=len):
        load("run.preview").draw_stages(config, collection, images, sheet)
        say(f"\nAugmented images are drawn in {sheet}.")
    counts = {"cannot be read": len(report["broken"]), "occur in more than one split": len(report["in_several_splits"])}
    if faults := [f"{count:,} {fault}" for fault, count in counts.items() if count]:
        raise UserError(f"of the images, {' and '.join(faults)}.")
    say("No fault was found.")
