import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from helpers import with_lively_norms
from lit_parnet import Preprocessing, create_model, fuse, load_model, save_model
from lit_parnet.cli import main
from lit_parnet.config.settings import ReadingSettings, SourceSettings, WeightSettings
from lit_parnet.deploy import export, inference
from lit_parnet.deploy.formats import packages
from lit_parnet.deploy.formats.packages import require
from lit_parnet.deploy.inference import open_model
from lit_parnet.deploy.lowering import lowered
from lit_parnet.deploy.runner import CPU, Runner
from lit_parnet.deploy.samples import draw_samples
from lit_parnet.errors import UserError
from lit_parnet.hardware import can_compile, int8_can_saturate
from lit_parnet.models.card import update_card

needs_a_compiler = pytest.mark.skipif(not can_compile(CPU), reason="needs a C++ compiler")
FAMILIES = {
    "parnet_s": {"width": 0.1},
    "efficientnetv2_b0": {"width": 0.25, "depth": 0.2, "same_padding": True},
    "regnety_200mf": {"d": 4},
    "resnet14_wide_bn": {"width": 0.1},
    "resnet20": {"blocks": 1},
    "densenet121": {"blocks": [1, 2]},
    "spos": {"width": 0.1, "blocks": [2, 1, 1, 1]},
    "vit_space": {"width": 0.1, "blocks": [1], "small_images": True},
    "mlp_space": {"width": 0.1, "blocks": [1], "small_images": True},
    "ensemble": {"member": "wrn_16_8", "depth": 10, "factor": 1},
}


@pytest.fixture(scope="module")
def exported(finished, tmp_path_factory):
    made = {}

    def file(suffix):
        if suffix not in made:
            made[suffix] = tmp_path_factory.mktemp("exported") / f"net{suffix}"
            assert main(["export", str(finished), "--output", str(made[suffix]), "--device", "cpu"]) == 0
        return made[suffix]

    return file


@pytest.mark.parametrize("name", FAMILIES)
def test_each_familys_file_gives_its_logits_in_the_runtimes_themselves(cli, name):
    torch.manual_seed(0)
    network = with_lively_norms(create_model(name, 10, **FAMILIES[name]), (37, 48))
    update_card(network, preprocessing=Preprocessing((37, 48)))
    save_model(network, "net.safetensors")
    assert "untrained" in cli("export", "net.safetensors", "--format", "onnx").out
    session = require("onnxruntime", "onnx").InferenceSession("net.onnx")
    compiled = require("openvino", "openvino").compile_model("net.onnx", "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    for count in 5, 1:
        images = torch.randn(count, 3, 37, 48)
        expected = network(images).detach()
        assert count == 1 or expected.std(0).mean() > 2e-3
        for logits in session.run(None, {"images": images.numpy()})[0], compiled(images.numpy())[0]:
            torch.testing.assert_close(torch.from_numpy(logits), expected, atol=1e-4, rtol=0)
    assert os.fsencode(Path(torch.__file__).parent) not in Path("net.onnx").read_bytes()


@pytest.mark.parametrize("suffix", [".onnx", ".xml", pytest.param(".pt2", marks=needs_a_compiler)])
def test_eval_and_predict_take_the_exported_file(cli, exported, finished, colours, suffix):
    file = exported(suffix)
    expected, actual = (cli("predict", model, colours / "val", "--json").json for model in (finished, file))
    assert [row["class"] for row in actual] == [row["class"] for row in expected]
    assert [row["probability"] for row in actual] == pytest.approx([row["probability"] for row in expected], abs=1e-5)
    result, own = (
        cli("eval", file, "--data.root", colours, "--json").json,
        json.loads((finished / "result.json").read_text()),
    )
    keys = "top1", "params", "macs", "depth", "fused"
    assert ([result[key] for key in keys], result["engine_precision"]) == ([own[key] for key in keys], "float32")
    assert "takes only 16 px" in cli("eval", file, "--data.root", colours, "--data.image_size", 20).error
    assert "exported file" in cli("export", file, "--format", "onnx").error
    with pytest.raises(UserError, match="no PyTorch weights"):
        load_model(file)
    Path(f"cut{suffix}").write_bytes(file.read_bytes()[:-900])
    Path("cut.bin").touch()
    assert "damaged" in cli("predict", f"cut{suffix}", colours / "val").error


@needs_a_compiler
def test_torch_opens_a_package_and_we_open_only_a_trusted_one_for_this_machine(
    cli, exported, finished, colours, monkeypatch
):
    file, images = exported(".pt2"), torch.randn(7, 3, 16, 16)
    torch.testing.assert_close(
        torch._inductor.aoti_load_package(str(file))(images), load_model(finished)(images), atol=1e-4, rtol=0
    )
    monkeypatch.setenv("XDG_DATA_HOME", str(Path("another_user").resolve()))
    words = "predict", file, colours / "val/red/00.png"
    if sys.platform == "linux":
        assert "--model.trust pt2" in cli(*words).error
    assert "red" in cli(*words, "--model.trust", "pt2").out
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    assert "another kind of machine: this CPU lacks" in cli(*words, "--model.trust", "pt2").error


@needs_a_compiler
def test_a_large_job_takes_the_fast_path(cli, colours, monkeypatch):
    torch.manual_seed(0)
    network = with_lively_norms(create_model("resnet20", 3, blocks=1, width=4), (18, 18))  # wide enough for Winograd
    update_card(network, trained=True, preprocessing=Preprocessing((18, 18)))
    save_model(network, "net.safetensors")
    words = "predict", "net.safetensors", colours / "val", "--device", "cpu", "--data.batch_size", "4", "--json"
    plain = cli(*words)
    monkeypatch.setattr(inference, "_FEW_IMAGES", 0)
    monkeypatch.setattr(inference, "is_worthwhile", lambda *_: True)
    quick = cli(*words)
    assert ("fast path" in plain.err, "Setting up the fast path" in quick.err, "failed" in quick.err) == (
        False,
        True,
        False,
    )
    assert [row["probability"] for row in quick.json] == pytest.approx(
        [row["probability"] for row in plain.json], abs=1e-4
    )


def test_a_fast_path_that_disagrees_is_not_used(cli, finished, colours, monkeypatch):
    monkeypatch.setattr(inference, "fast", lambda *_: Runner(lambda images: torch.ones(len(images), 3), CPU, "wrong"))
    monkeypatch.setattr(inference, "_FEW_IMAGES", 0)
    monkeypatch.setattr(inference, "is_worthwhile", lambda *_: True)
    result = cli("eval", finished, "--data.root", colours, "--json").json
    assert (result["top1"], result["engine"]) == (100, "eager")
    assert "changed the logits" in cli("eval", finished, "--data.root", colours, "--fast", "true").error


def test_an_export_that_fails_its_check_leaves_the_folder_as_it_was(cli, finished, monkeypatch):
    Path("net.onnx").write_text("older")
    other = create_model("resnet20", 3, blocks=1).eval()
    monkeypatch.setattr(export, "lowered", lambda network: other)
    assert "was not kept" in cli("export", finished, "--output", "net.onnx").error
    assert ([path.name for path in Path().iterdir()], Path("net.onnx").read_text()) == (["net.onnx"], "older")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--format onnx --int8", "--data.root"),
        ("--format pt2 --int8 --data.root .", "openvino or onnx"),
        ("--format onnx --output net.xml", "should end in .onnx"),
        ("--output net", "needs --format"),
        ("--format tflite", "'onnx', 'openvino' or 'pt2'"),
    ],
)
def test_bad_input_is_explained(cli, words, message):
    assert message in cli("export", "parnet_s", *words.split()).error
    assert not any(Path().iterdir())


def test_the_check_sees_a_broken_layer_in_an_untrained_network(cli, monkeypatch):
    def broken(network):
        network = lowered(network)
        network.trunk[0][0].branches.weight.neg_()
        return network

    monkeypatch.setattr(export, "lowered", broken)
    assert "was not kept" in cli("export", "parnet_cifar_tiny", "--model.streams", 1, "--format", "onnx").error


def test_a_missing_runtime_names_its_extra(cli, monkeypatch):
    monkeypatch.setattr(packages, "find_spec", lambda name: name != "openvino")
    assert 'pip install ".[openvino]"' in cli("export", "parnet_s", "--format", "openvino").error
    assert 'pip install ".[openvino]"' in cli("benchmark", "parnet_s", "--engines", "openvino").error


@pytest.mark.parametrize("suffix", [".xml", ".onnx"])
def test_int8_is_judged_on_other_images_and_sends_nothing(cli, finished, colours, suffix, monkeypatch):
    code = (
        "import os, sys; from lit_parnet.cli import main; code = main(sys.argv[1:]);"
        "assert not any(sys.modules[name] for name in sys.modules if name.startswith('openvino_telemetry'));"
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'; sys.exit(code)"
    )
    words = "export", finished, "--int8", "--data.root", colours, "--output", f"net{suffix}", "--json"
    words += "--data.workers", "1"
    report = json.loads(subprocess.run([sys.executable, "-c", code, *words], stdout=subprocess.PIPE, check=True).stdout)
    keys = "top1_float32", "top1", "split", "images_evaluated", "calibration_images"
    assert [report[key] for key in keys] == [100, 100, "val", 15, 48]
    assert 1e-4 < report["int8_error"] < 0.1
    assert (b"FakeQuantize" if suffix == ".xml" else b"QuantizeLinear") in Path(f"net{suffix}").read_bytes()
    result = cli("eval", f"net{suffix}", "--data.root", colours, "--json").json
    assert (result["top1"], result["engine_precision"]) == (100, "int8")
    if not int8_can_saturate():
        monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"sse2": True})
        assert "without VNNI" in cli("eval", f"net{suffix}", "--data.root", colours).error


def test_int8_keeps_the_one_sensitive_layer_in_float(cli, colours):
    torch.manual_seed(0)
    network = fuse(with_lively_norms(create_model("resnet20", 3, blocks=1), (16, 16)))
    block = network.stages[1][0]
    with torch.no_grad():  # the same function, with one channel so large that the others vanish in int8
        block.conv1.weight[0] *= 3000
        block.conv1.bias[0] = 3000 * (block.conv1.bias[0].abs() + 1)
        block.conv2.weight[:, 0] /= 3000
        block.conv2.weight *= 8
    update_card(network, preprocessing=Preprocessing((16, 16)))
    save_model(network, "net.safetensors")
    report = cli("export", "net.safetensors", "--int8", "--data.root", colours, "--output", "net.xml", "--json").json
    layers = (5, 2) if int8_can_saturate() else (6, 1)  # with 7-bit weights the six others together err by 6%
    assert (report["int8_layers"], report["float_layers"]) == layers
    assert (report["trained"], "top1" in report) == (False, False)
    assert report["int8_error"] < 0.06


@pytest.mark.parametrize("layout", ["", "val", "train"], ids=["two splits", "one set", "a hold-out"])
def test_calibration_and_judging_share_no_image(cli, small_run, finished, colours, layout):
    if layout == "train":
        finished = "run"
        cli(*small_run, "--data.root", colours / "train", "--output", finished)
    model = open_model(str(finished), WeightSettings(), ReadingSettings())
    samples = draw_samples(model, SourceSettings(root=str(colours / layout)))
    calibration, tuning, judged = (
        {images.source.describe(row) for row in images.rows}
        for images in (samples.calibration, samples.tuning, samples.judged.images)
    )
    assert (bool(calibration), len(judged), judged & (calibration | tuning)) == (
        True,
        {"": 15, "val": 8, "train": 6}[layout],
        set(),
    )


def test_benchmark_times_each_engine_and_draws_what_is_known(cli, finished, exported):
    flags = "--engines", "unfused,openvino", "--int8", "--batch-size", 2, "--seconds", 0.05, "--device", "cpu", "--json"
    rows = cli("benchmark", finished, exported(".onnx"), *flags).json
    found = {(row["engine"], row["precision"]): row for row in rows}
    assert found.keys() >= {("unfused", "float32"), ("openvino", "float32"), ("openvino", "int8"), ("onnx", "float32")}
    assert [key for key, row in found.items() if "top1" in row] == [("unfused", "float32"), ("openvino", "float32")]
    assert found["unfused", "float32"]["params"] > found["onnx", "float32"]["params"]
    assert all(0 < row["median_ms"] <= row["p95_ms"] and (row["batch_size"], row["depth"]) == (2, 12) for row in rows)
    assert Path("latency.png").exists()
