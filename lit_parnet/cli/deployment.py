"""The `export` and `benchmark` commands."""

import json
from pathlib import Path

from lit_parnet.cli.command import Call
from lit_parnet.config.commands import BenchmarkConfig, ExportConfig
from lit_parnet.errors import UserError
from lit_parnet.imports import load
from lit_parnet.messages import say
from lit_parnet.report.summary import describe_export


def export(call: Call) -> None:
    """Write a fused model as ONNX, OpenVINO or pt2, and check it in its runtime.

    The file takes one normalised float32 NCHW batch of any length, and carries the class names and preprocessing.
    """
    config, operands = call.parse(ExportConfig)
    if len(operands) != 1:
        raise UserError("export takes one MODEL, as in: lit-parnet export RUN_FOLDER --format onnx")
    report = load("deploy.export").export(operands[0], config, "--int8" in call.switches)
    print(json.dumps(report) if "--json" in call.switches else describe_export(report))


def benchmark(call: Call) -> None:
    """Time models side by side: unfused, fused, and in each installed runtime.

    With --data.root, each row's accuracy is measured too. A detector's NMS is timed apart.
    """
    config, operands = call.parse(BenchmarkConfig)
    if not operands:
        raise UserError("benchmark takes MODELs, as in: lit-parnet benchmark parnet_l resnet50")
    rows, faults = load("deploy.benchmark").benchmark(operands, config, "--int8" in call.switches)
    if rows:
        report = load("report.latency")
        print(json.dumps(rows) if "--json" in call.switches else report.latency_table(rows).markdown().rstrip())
        if report.draw_latency(rows, Path(config.plot).expanduser()):
            say(f"Latency against accuracy is drawn in {config.plot}.")
    if faults:
        raise UserError("\n".join(faults))
