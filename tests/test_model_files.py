import argparse
import json
import os
from pathlib import Path

import pytest
import torch
import torch.nn.functional as F
from safetensors.torch import load_file, save_file

from helpers import same_weights, with_random_norms
from lit_parnet import create_model, fuse, load_model, save_model
from lit_parnet.errors import UserError
from lit_parnet.models.loading import for_classes


class AuthorsNetwork:
    """The paper's formulas as plain functions. Each draws the weights it needs, under the authors' keys."""

    def __init__(self, activation):
        self.weights, self.act = {}, activation

    def conv(self, x, key, outputs, size, stride=1, groups=1):
        shape = outputs, x.shape[1] // groups, size, size
        self.weights[f"{key}.conv.weight"] = weight = torch.randn(shape) / (shape[1] * size**2) ** 0.5
        return F.conv2d(x, weight, None, stride, size // 2, 1, groups)

    def norm(self, x, key):
        values = torch.rand(4, x.shape[1]) + torch.tensor([[-0.5], [0.5], [0.3], [-0.5]])
        names = "running_mean", "running_var", "weight", "bias"
        self.weights |= {f"{key}.{name}": value for name, value in zip(names, values, strict=True)}
        self.weights[f"{key}.num_batches_tracked"] = torch.tensor(1)
        return F.batch_norm(x, *values)

    def block(self, x, key, outputs, stride=1, groups=1):
        key += ".block"
        point, pooled = (f"{key}.rbr_1x1.1", F.avg_pool2d(x, 2)) if stride == 2 else (f"{key}.rbr_1x1", x)
        y = self.norm(self.conv(x, f"{key}.rbr_dense", outputs, 3, stride, groups), f"{key}.rbr_dense.bn")
        y = y + self.norm(self.conv(pooled, point, outputs, 1, 1, groups), f"{point}.bn")
        skip = self.norm(x, f"{key}.rbr_identity") if y.shape == x.shape else None
        means = F.adaptive_avg_pool2d(x if skip is None else skip, 1)
        gate = self.conv(means, f"{key}.se.cvsig", outputs, 1, 1, groups).sigmoid()
        return self.act(y * 2 * gate if skip is None else y + skip * gate)

    def join(self, own, finer, key, outputs, stride):
        x = torch.cat([self.norm(own, f"{key}.0.b1"), self.norm(finer, f"{key}.0.b2")], 1)
        return F.channel_shuffle(self.block(F.channel_shuffle(x, 2), f"{key}.2", outputs, stride, 2), 2)

    def logits(self, x, widths, blocks):
        x, ends = self.block(x, "inits.0.0", min(64, widths[0]), 2), []
        for index, key in enumerate(["inits.0.1", "inits.1", "inits.2"]):
            x = y = self.block(x, key, widths[index], 2)
            for place in range(blocks[index]):
                y = self.block(y, f"streams.{index}.{place}", widths[index])
            ends.append(y)
        x = self.join(ends[1], self.block(ends[0], "downsamples_2.0", widths[1], 2), "downsamples_2.1", widths[2], 2)
        x = self.block(self.join(ends[2], x, "combine", widths[2], 1), "combine.3", widths[3], 2)
        self.weights |= {"head.fc.weight": torch.randn(11, widths[3]), "head.fc.bias": torch.randn(11)}
        return F.linear(x.mean((2, 3)), self.weights["head.fc.weight"], self.weights["head.fc.bias"])


@pytest.mark.parametrize(
    ("widths", "blocks", "activation"), [((68, 10, 12, 20), (1, 11, 2), "silu"), ((6, 8, 14, 14), (4, 5, 5), "relu")]
)
def test_authors_checkpoints_of_any_shape(widths, blocks, activation):
    torch.manual_seed(0)
    images, authors = torch.randn(2, 3, 64, 64), AuthorsNetwork(getattr(F, activation))
    expected = authors.logits(images, widths, blocks)
    averaged = {f"module.{key}": value for key, value in authors.weights.items()}
    raw = {key: value * 0 for key, value in averaged.items()}
    torch.save({"state_dict": raw, "state_dict_ema": averaged, "args": argparse.Namespace(lr=1)}, "best.pth.tar")
    torch.testing.assert_close(load_model("best.pth.tar", activation=activation)(images), expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("mode", ["eval", "train"])
def test_outputs_of_the_authors_code(outside_data, mode):
    oracle = load_file(outside_data / "parnet-oracle" / "narrow.safetensors")
    network = load_model(outside_data / "parnet-oracle" / "narrow.pth.tar").train(mode == "train")
    torch.testing.assert_close(network(oracle["input"].float()), oracle[f"logits_{mode}"], atol=1e-4, rtol=0)


@pytest.mark.parametrize("prepare", [fuse, torch.nn.Module.eval])
def test_a_saved_model_comes_back(prepare):
    network = prepare(with_random_norms(create_model("parnet_cifar_tiny", 5, streams=2, activation="relu")))
    save_model(network, "net.safetensors")
    loaded, images = load_model("net.safetensors"), torch.randn(2, 3, 9, 9)
    assert loaded.model_card == network.model_card
    torch.testing.assert_close(loaded(images), network(images))
    with pytest.raises(UserError, match="trained with activation = relu"):
        load_model("net.safetensors", activation="silu")


class Bomb:
    def __reduce__(self):
        return os.mkdir, ("exploded",)


def test_a_pickle_cannot_run_code():
    torch.save({"state_dict": {}, "args": Bomb()}, "bomb.pth.tar")
    with pytest.raises(UserError, match="could run code"):
        load_model("bomb.pth.tar")
    assert not Path("exploded").exists()


def test_a_card_cannot_import_code():
    Path("planted.py").write_text("open('exploded', 'w')")
    card = {"format_version": 1, "name": "planted.Net", "num_classes": 2}
    save_file({}, "net.safetensors", {"lit_parnet": json.dumps(card)})
    with pytest.raises(UserError, match=r"--model\.trust planted\.Net"):
        load_model("net.safetensors")
    assert not Path("exploded").exists()


@pytest.mark.parametrize("name", ["model.safetensors", "last.ckpt"])
@pytest.mark.parametrize("kept", [0, 0.01, 0.9])
def test_a_truncated_file_is_called_damaged(finished, name, kept):
    content = (finished / name).read_bytes()
    Path(name).write_bytes(content[: int(kept * len(content))])
    with pytest.raises(UserError, match=f"{name} is damaged"):
        load_model(name)


@pytest.mark.parametrize("content", [torch.zeros(3), [1], {"conv.weight": torch.zeros(1)}])
def test_a_foreign_checkpoint_is_refused(content):
    torch.save(content, "other.pt")
    with pytest.raises(UserError, match="holds neither"):
        load_model("other.pt")


def test_weights_are_never_loaded_in_part(finished):
    checkpoint = torch.load(finished / "last.ckpt")
    del checkpoint["ema_state_dict"]["network.head.linear.bias"]
    torch.save(checkpoint, "part.ckpt")
    with pytest.raises(UserError, match=r"head\.linear\.bias is absent in the file"):
        load_model("part.ckpt")


def test_a_newer_format_is_refused():
    save_file({}, "net.safetensors", {"lit_parnet": json.dumps({"format_version": 2})})
    with pytest.raises(UserError, match="format version 2"):
        load_model("net.safetensors")


@pytest.mark.parametrize("names", [("red", "green", "blue"), ("a", "b")])
def test_other_classes_get_a_fresh_head(finished, names):
    network = load_model(finished)
    assert for_classes(network, ("blue", "green", "red")) is network
    old, new = network.state_dict(), for_classes(network, names).state_dict()
    heads = [[state.pop(f"head.linear.{key}") for key in ("weight", "bias")] for state in (old, new)]
    assert same_weights(old, new)
    assert len(heads[1][0]) == len(names)
    assert not torch.equal(heads[0][0], heads[1][0])
