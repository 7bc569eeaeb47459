from collections import Counter
from itertools import pairwise
from random import Random

import pytest
import torch
import torchvision

from lit_parnet import create_model, fuse, sample_space
from lit_parnet.config.files import to_yaml
from lit_parnet.config.loading import load_config
from lit_parnet.errors import UserError
from lit_parnet.models.budget import Meter, fit_budget
from lit_parnet.models.complexity import measure
from lit_parnet.models.spaces import SPACES, _log_uniform
from lit_parnet.run.architecture import choose_architecture


def size_of(name, options, classes=10, side=32):
    with torch.device("meta"):
        return measure(fuse(create_model(name, classes, **options)), side)


def chosen(*flags, base="quickstart.yaml", side=32):
    return choose_architecture(load_config([base], flags), 10, (side, side))


@pytest.mark.parametrize("name", ["parnet_s", "resnet14_wide_bn", "regnetx_400mf", "efficientnetv2_b0", "densenet40"])
@pytest.mark.parametrize(("kind", "spelled", "budget"), [("params", "1.5M", 1.5e6), ("macs", 9e7, 9e7)])
def test_a_budget_is_met_within_two_percent(name, kind, spelled, budget):
    name, options, _ = chosen({"model": {"name": name, kind: spelled}}, side=64)
    assert getattr(size_of(name, options, side=64), kind) == pytest.approx(budget, rel=0.02)


@pytest.mark.parametrize("base", [{}, {"model.width": 0.25}, {"model.name": "parnet_l"}])
def test_equal_parameters_follow_the_base(base):
    reference = size_of(*chosen(base)[:2]).params
    for streams in 1, 2, 4:
        sizes = size_of(*chosen(base, {"model": {"streams": streams, "params": {"streams": 3}}})[:2])
        assert (sizes.params, sizes.depth) == (pytest.approx(reference, rel=0.02), 12)


@pytest.mark.parametrize("variant", [{"model.name": "resnet12_wide"}, {"model.members": 3, "model.streams": 1}])
def test_a_variant_gets_the_size_and_form_of_its_base_even_from_its_stored_config(variant, tmp_path):
    config = load_config(["quickstart.yaml"], [{"model.params": "base", "variant": variant}])
    (tmp_path / "stored.yaml").write_text(to_yaml(config.model_dump(mode="json")))
    name, options, _ = chosen(base="stored.yaml")
    assert size_of(name, options).params == pytest.approx(size_of("parnet_cifar_tiny", {}).params, rel=0.02)
    assert name == "ensemble" or options["small_images"]


def test_equal_multiply_adds_hold_across_resolutions():
    name, options, _ = chosen({"model.macs": "base", "variant": {"scale.size": 2}})
    assert size_of(name, options).macs == pytest.approx(size_of(name, {}, side=16).macs, rel=0.02)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"params": "base", "streams": 2}, "needs a variant"),
        ({"params": 100}, "no width brings"),
        ({"params": "1M", "macs": "1G"}, "both params and macs"),
        ({"params": {"stream": 3}}, "model.streams"),
        ({"params": "lots"}, "model.params"),
        ({"name": "timm/resnet18", "params": "1M"}, "takes none"),
    ],
)
def test_a_bad_budget_is_explained(keys, message):
    with pytest.raises(UserError, match=message):
        chosen({"model": keys})


@pytest.mark.parametrize("name", ["efficientnet_b4", "efficientnet_b5"])
def test_the_first_efficientnets_have_torchvisions_size(name):
    with torch.device("meta"):
        assert measure(create_model(name), 380) == measure(getattr(torchvision.models, name)(), 380)


@pytest.mark.parametrize("space", SPACES)
@pytest.mark.parametrize(
    "task",
    [
        {"image_size": 224, "num_classes": 1000},
        {
            "image_size": (37, 50),
            "num_classes": 7,
            "small_images": True,
            "width": 0.3,
            "macs": (1e6, 1e8),
            "sse": False,
        },
    ],
)
def test_a_samples_cost_is_that_of_the_built_network(space, task):
    low, high = task.get("macs", (360e6, 400e6))
    for sample in sample_space(space, 16 if space == "parnet" else 3, **task):
        sizes = size_of(sample.name, sample.options, task["num_classes"], task["image_size"])
        assert low <= sizes.macs == sample.macs <= high
        assert space != "parnet" or sizes.depth == 12


def test_each_space_keeps_its_constraints_and_no_more():
    def rises(values):
        return all(a <= b for a, b in pairwise(values))

    rules = [
        lambda options: len(set(options["b"])) == 1,
        lambda options: len(set(options["g"])) == 1,
        lambda options: rises(options["widths"]),
        lambda options: rises(options["depths"]),
    ]
    for count, letter in enumerate("abcde"):
        samples = sample_space(f"anynetx_{letter}", 100)
        assert [all(rule(sample.options) for sample in samples) for rule in rules] == [
            index < count for index in range(4)
        ]
    assert {len(sample.traits["widths"]) for sample in sample_space("regnetx", 100)} == {4}
    assert {sample.traits["streams"] for sample in sample_space("parnet", 100)} == {1, 2, 3, 4}


def test_samples_are_seeded_and_never_repeat():
    tiny = {"macs": (1e5, 3e6), "image_size": 32, "num_classes": 10, "width": 0.05}  # where rounding makes twins
    samples = sample_space("regnetx", 300, **tiny)
    assert len({str([sample.traits[key] for key in ("widths", "depths", "g")]) for sample in samples}) == 300
    assert samples[:5] == sample_space("regnetx", 5, **tiny) != sample_space("regnetx", 5, seed=1, **tiny)


def test_a_stepped_log_uniform_draw_reaches_both_ends():
    rng = Random(0)
    counts = Counter(_log_uniform(rng, 8, 32, 8) for _ in range(6000))
    assert sorted(counts) == [8, 16, 24, 32]
    assert counts[8] == pytest.approx(2000, rel=0.07)  # 4 to 8 is one of three octaves


def test_the_window_defaults_to_just_under_the_bases_cost():
    name, options, traits = chosen({"space": {"name": "anynetx_e", "sample": 2}})
    assert 0.9 <= size_of(name, options).macs / size_of("parnet_cifar_tiny", {}).macs <= 1
    assert (options["small_images"], len(traits["depths"])) == (True, 4)


@pytest.mark.parametrize(("window", "message"), [([10, 20], "0 could be found"), (["4M", "3M"], "window is empty")])
def test_an_empty_window_is_refused(window, message):
    with pytest.raises(UserError, match=message):
        chosen({"space": {"name": "regnetx", "macs": window}})


def test_a_network_with_one_multiplier_meets_a_budget_or_names_the_nearest():
    meter, met = Meter("params", 10, (32, 32), True), 0
    for budget in range(300_000, 400_000, 20_000):
        try:
            met += abs(meter("mlp_space", fit_budget("mlp_space", {}, budget, meter)) / budget - 1) <= 0.02
        except UserError as error:
            assert "The nearest" in str(error)  # noqa: PT017
    assert met
