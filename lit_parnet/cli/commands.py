"""The commands."""

import json

from lit_parnet.cli.command import JSON, Call, Command
from lit_parnet.cli.data import check_data
from lit_parnet.cli.deployment import benchmark, export
from lit_parnet.cli.prediction import predict
from lit_parnet.cli.search import search
from lit_parnet.cli.studies import sweep, table
from lit_parnet.cli.training import train
from lit_parnet.config.commands import (
    BenchmarkConfig,
    CheckDataConfig,
    EvalConfig,
    ExportConfig,
    ModelsConfig,
    PredictConfig,
    SweepConfig,
    TableConfig,
)
from lit_parnet.config.search import SearchConfig
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.report.summary import describe_scores


def evaluate(call: Call) -> None:
    """Measure a model's accuracy, AP or rank-1, by its task.

    The model brings its class names and preprocessing. The test split is scored if there is one, or else val.
    """
    config, operands = call.parse(EvalConfig)
    if len(operands) != 1:
        raise UserError("eval takes one MODEL, as in: lit-parnet eval RUN_FOLDER --data.root FOLDER")
    result = load("deploy.evaluation").evaluate(operands[0], config)
    print(json.dumps(result) if "--json" in call.switches else describe_scores(result))


def models(call: Call) -> None:
    """List the model names with their sizes, or only the names that contain TEXT."""
    _, operands = call.parse(ModelsConfig)
    rows = load("models.catalogue").catalogue(" ".join(operands))
    if "--json" in call.switches:
        print(json.dumps(list(rows)))
        return
    print(f"{'Model':20}{'Size':>5}{'Classes':>9}{'Parameters':>14}{'Multiply-adds':>17}{'Depth':>7}")
    for row in rows:
        print("{model:20}{image_size:5}{classes:9}{params:14,}{macs:17,}{depth:7}".format(**row))


COMMANDS = {
    "train": Command(
        train,
        "--config FILE [--config FILE]...",
        Config,
        {"--json": "Print only result.json on standard output.", "--print-config": "Print the resolved config."},
    ),
    "eval": Command(evaluate, "MODEL --data.root FOLDER", EvalConfig),
    "predict": Command(predict, "MODEL PATH...", PredictConfig),
    "export": Command(
        export,
        "MODEL --format onnx|openvino|pt2 [--int8] [--output PATH]",
        ExportConfig,
        JSON | {"--int8": "Quantise, with images from --data.root."},
    ),
    "benchmark": Command(
        benchmark, "MODEL... [--batch-size N] [--int8]", BenchmarkConfig, JSON | {"--int8": "Time int8 files as well."}
    ),
    "sweep": Command(
        sweep,
        "SWEEP.yaml... --output FOLDER [--config FILE]...",
        SweepConfig,
        {"--json": "Print only the tables' rows, as JSON.", "--dry-run": "Check and list the trials, and train none."},
    ),
    "table": Command(table, "FOLDER", TableConfig),
    "search": Command(
        search,
        "--config FILE [--config FILE]...",
        SearchConfig,
        {"--json": "Print only search.json on standard output.", "--print-config": "Print the resolved config."},
    ),
    "models": Command(models, "[TEXT]", ModelsConfig),
    "check-data": Command(check_data, "FOLDER [--config FILE]...", CheckDataConfig),
}
