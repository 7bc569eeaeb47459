"""The `predict` command."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lit_parnet.cli.command import Call
from lit_parnet.config.commands import PredictConfig
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.messages import say


def predict(call: Call) -> None:
    """Name the likeliest classes of images, or of all images in folders.

    A detector draws its boxes and writes COCO results. A re-identification model ranks --gallery for each image.
    """
    config, operands = call.parse(PredictConfig)
    if len(operands) < 2:
        raise UserError("predict takes a MODEL and images, as in: lit-parnet predict RUN_FOLDER photo.jpg")
    task, predictions = load("deploy.prediction").predict(operands[0], operands[1:], config)
    as_json, first_rows = "--json" in call.switches, []
    for index, row in enumerate(predictions):  # one by one, so that memory stays flat
        print(("," if index else "[") + json.dumps(row) if as_json else "\t".join([row["path"], *_findings(row)]))
        if index < config.drawn:
            first_rows.append(row)
    if as_json:
        print("]")
    if task == "detect":
        say(f"The COCO results and the drawn boxes are in {config.output}.")
    elif task == "reid" and first_rows:
        load("report.matches").draw_matches(first_rows, sheet := Path(config.output).expanduser() / "matches.png")
        say(f"The matches are drawn in {sheet}.")


def _findings(row: Mapping[str, Any]) -> list[str]:
    if "boxes" in row:
        return [f"{count} {name}" for name, count in Counter(box["class"] for box in row["boxes"]).most_common()]
    if "class" in row:
        return [f"{guess['class']} {guess['probability']:.1%}" for guess in row["top"]]
    return [f"{Path(match['path']).name} {match['similarity']:.3f}" for match in row["top"]]
