"""Results as a few lines of text."""

from collections.abc import Mapping
from typing import Any

from lit_parnet.messages import duration
from lit_parnet.scores import LABELS, headline


def describe_scores(result: Mapping[str, Any]) -> str:
    """What `train` and `eval` both report."""
    scores = ", ".join(f"{label} {result[key]:.2f}%" for key, label in LABELS.items() if key in result)
    crops = f", {result['crops']} crops" if result.get("crops", 1) > 1 else ""
    height, width = result["image_size"]
    return (
        f"Accuracy  {scores}\n"
        f"Data      {result['dataset']}, {result['split']} split, {result['images_evaluated']:,} images "
        f"at {height}x{width}{crops}\n"
        f"Network   {result['model']}{', fused' if result['fused'] else ''}: {result['params']:,} parameters, "
        f"{result['macs']:,} multiply-adds, depth {result['depth']}"
    ) + (
        f"\nEngine    {result['engine']}, {result['engine_precision']}"
        if result.get("engine", "eager") != "eager"
        else ""
    )


def describe_search(found: Mapping[str, Any]) -> str:
    best = found["best"]
    latency = f", {best['latency_ms']:.3g} ms" if "latency_ms" in best else ""
    return (
        f"Winner    {' '.join(best['choices'])}\n"
        f"Network   fused: {best['params']:,} parameters, {best['macs']:,} multiply-adds, "
        f"depth {best['depth']}{latency}\n"
        f"Score     top-1 {best['val_top1']:.2f}% on {found['images_evaluated']:,} images of {found['split']}. "
        "It chose the winner, so it is no result: train that\n"
        f"Search    {len(found['candidates']):,} networks in {duration(found['seconds'])}"
    )


def describe_export(report: Mapping[str, Any]) -> str:
    height, width = report["image_size"]
    lines = [
        f"File      {report['path']}: {report['format']}, {report['precision']}, {report['megabytes']:g} MB",
        f"Network   {report['model']}, fused{'' if report['trained'] else ', untrained'}: "
        f"normalised float32 batches of N x 3 x {height} x {width}",
        f"Check     in float32 the logits differ by at most {report['absolute_error']:.1e}",
    ]
    if report["precision"] == "int8":
        change = f"untrained, so only the logits were compared: they differ by {report['int8_error']:.1%}"
        if key := headline(report):
            change = f"{LABELS[key]} {report[f'{key}_float32']:.2f}% before and {report[key]:.2f}% after"
        lines.append(f"Layers    {report['int8_layers']} convolutions in int8, {report['float_layers']} kept in float")
        lines.append(
            f"int8      {change}, on {report['images_evaluated']:,} images ({report['dataset']}, {report['split']})"
        )
    return "\n".join(lines)
