import math
from pathlib import Path

import pytest
import torch
import yaml
from scipy import stats

from lit_parnet import create_model
from lit_parnet.config.files import SHIPPED_SWEEPS
from lit_parnet.config.loading import fine_tuning_phase
from lit_parnet.errors import UserError
from lit_parnet.models.backbone import check_size
from lit_parnet.report.comparison import Comparison
from lit_parnet.report.runs import read_studies
from lit_parnet.run.architecture import as_named
from lit_parnet.studies.agent import _without
from lit_parnet.studies.parameters import Parameter
from lit_parnet.studies.planning import plan_trials
from lit_parnet.studies.sweep_file import Base, read_sweep
from lit_parnet.studies.trials import check
from made_up_runs import write_run

SHIPPED = sorted(path.name for path in SHIPPED_SWEEPS.glob("*.yaml"))


def configs(name, *words, count=None):
    sweep = read_sweep(name)
    if sweep.method == "bayes":
        sweep = sweep.model_copy(update={"method": "random", "early_terminate": None})
    return [trial.folder.config for trial in plan_trials([sweep], Base.of(words), Path("out"), count)]


def written(parameters, head="method: grid\ncommand: [python, train.py, --config, quickstart.yaml, '${args}']"):
    Path("mine.yaml").write_text(f"{head}\nparameters: {parameters}\n")
    return "mine.yaml"


@pytest.mark.parametrize("name", SHIPPED)
@pytest.mark.parametrize("base", [[], ["--config", "small_scale.yaml"]], ids=["paper", "small"])
def test_every_shipped_sweep_resolves_to_different_trials_that_can_be_built(name, base, colours):
    trials = configs(name, *base, "--data.root", str(colours))
    assert len({config.output for config in trials}) == len(trials) > 1
    check(trials)
    for config in (config for config in trials if config.seed == 0 and not config.space.name):
        with torch.device("meta"):
            model, options, _ = as_named(config.model)
            check_size(create_model(model, 3, **options), (config.data.image_size,) * 2, "size")
        if base:
            assert config.data.image_size < 64
            assert config.trainer.max_epochs <= 10


@pytest.mark.parametrize("name", SHIPPED)
def test_wandbs_own_parser_reads_the_same_sweep(name):
    theirs, ours = yaml.safe_load((SHIPPED_SWEEPS / name).read_text()), read_sweep(name)
    assert type(ours).model_validate(theirs) == ours
    assert all(isinstance(own.get("min", 0), int | float) for own in theirs["parameters"].values())


@pytest.mark.parametrize("name", [name for name in SHIPPED if "space" not in name])
def test_every_row_of_a_shipped_sweep_finds_its_baseline(name):
    trials = [config for config in configs(name, "--data.root", ".") if config.seed == 0]
    for config in trials:
        write_run(Path(config.output), config.model_dump(mode="json"), 50)
    (study,) = read_studies(Path("out"))
    rows = Comparison(study, None).rows
    assert (len(rows), all(row.baseline for row in rows)) == (len(trials), True)


def test_the_papers_sizes_and_lengths_come_out_at_full_scale():
    def sizes(name):
        return sorted({config.data.image_size for config in configs(name, "--data.root", ".")})

    assert sizes("resolution") == [160, 224, 272, 320]
    assert sizes("efficientnetv2_table5") == [128, 192, 300]
    assert sizes("efficientnetv2_table12") == [224, 380, 456]
    last = configs("parnet_table5", "--data.root", ".")[-1]
    boost = fine_tuning_phase(last, Path("weights"))
    assert (last.trainer.max_epochs, last.data.image_size, boost.trainer.max_epochs) == (200, 224, 16)
    assert (boost.data.train_size, boost.data.image_size, boost.data.crops, boost.optim.lr) == (320, 352, 10, 0.001)


def test_flags_apply_to_every_trial_and_swept_keys_win():
    name = written("{optim: {parameters: {lr: {values: [1e-4, 1]}}}, ema: {values: [false]}, seed: {min: 3, max: 4}}")
    trials = configs(name, "--optim.lr", "9", "--optim.momentum", "0.5")
    assert [(own.optim.lr, own.seed) for own in trials] == [(1e-4, 3), (1e-4, 4), (1, 3), (1, 4)]
    assert {(own.optim.momentum, own.ema.enabled, own.model.name) for own in trials} == {
        (0.5, False, "parnet_cifar_tiny")
    }
    replaced = configs(name, "--config", "parnet_cifar10.yaml")[0]
    assert (replaced.model.name, replaced.loss.label_smoothing) == ("parnet_cifar_s", 0)


def test_a_config_file_can_be_swept():
    trials = configs(written("{config: {values: [parnet_cifar10.yaml, dhm_resnet110.yaml]}}", "method: grid"))
    assert [own.model.name for own in trials] == ["parnet_cifar_s", "resnet110"]


def test_only_an_objective_on_validation_takes_a_split_of_its_own():
    for metric, selects in ("top1", False), ("val_top1", True), ("val_loss", True):
        name = written("{seed: {values: [0]}}", f"method: grid\nmetric: {{name: {metric}}}")
        assert configs(name)[0].data.selects is selects


def test_a_larger_count_only_adds_random_trials():
    name = written("{optim.lr: {min: 1e-4, max: 1e-1, distribution: log_uniform_values}}", "method: random")
    few, more = configs(name, count=3), configs(name, count=6)
    assert few == more[:3]
    assert len({own.optim.lr for own in more}) == 6


@pytest.mark.parametrize(
    ("keys", "law"),
    [
        ({"min": 1, "max": 3.0}, stats.uniform(1, 2)),
        ({"distribution": "log_uniform", "min": -3, "max": 0}, stats.loguniform(math.exp(-3), 1)),
        ({"distribution": "inv_log_uniform", "min": 0, "max": 3}, stats.loguniform(math.exp(-3), 1)),
        ({"distribution": "log_uniform_values", "min": 0.01, "max": 5}, stats.loguniform(0.01, 5)),
        ({"distribution": "normal", "mu": 2, "sigma": 3}, stats.norm(2, 3)),
        ({"distribution": "log_normal", "mu": 1, "sigma": 0.5}, stats.lognorm(0.5, scale=math.e)),
        ({"distribution": "beta", "a": 2, "b": 5}, stats.beta(2, 5)),
    ],
)
def test_draws_follow_scipys_distributions(keys, law):
    assert stats.kstest([Parameter(**keys).draw(str(seed)) for seed in range(1500)], law.cdf).pvalue > 0.001


def test_whole_steps_give_whole_numbers():
    for keys, values in [
        ({"min": 1, "max": 3}, {1, 2, 3}),
        ({"distribution": "q_log_uniform_values", "min": 16, "max": 48, "q": 16}, {16, 32, 48}),
        ({"values": [1, 2, 3], "probabilities": [0.5, 0, 0.5]}, {1, 3}),
    ]:
        drawn = {Parameter(**keys).draw(str(seed)) for seed in range(100)}
        assert (drawn, set(map(type, drawn))) == (values, {int})


@pytest.mark.parametrize(
    ("head", "parameters", "message"),
    [
        ("method: grid", "{optim.lrr: {values: [1]}}", "unknown key 'optim.lrr'. Did you mean 'optim.lr'"),
        ("method: grid", "{variant: {values: [{model.strems: 1}]}}", "model.streams"),
        ("method: grid", "{then: {values: [{optim.lrr: 1}]}}", "optim.lr"),
        ("method: grid", "{seed: {valeus: [1]}}", "parameters.seed.values"),
        ("method: grid", "{seed: [1, 2]}", "should hold keys and values"),
        ("method: grid", "{seed: {values: []}}", "at least 1"),
        ("method: grid", "{optim.lr: {min: 0.1, max: 0.2}}", "needs a list of values"),
        ("method: grid", "{output: {values: [a]}}", "cannot be swept"),
        ("method: grid", "{seed: {min: 0, max: 1000000000}}", "limit is 20,000"),
        ("method: bayes", "{seed: {values: [1]}}", "needs W&B's server and an agent"),
        ("method: random", "{seed: {values: [1]}}", "--count"),
        ("method: random", "{seed: {distribution: log_uniform_values, min: 0, max: 1}}", "min above 0"),
        ("method: random", "{seed: {distribution: log_uniform, min: 32, max: 1024}}", "log_uniform_values"),
        ("method: grid", "{study.baseline: {value: seed=5}}", "no trial has that"),
        ("methd: grid", "{seed: {values: [1]}}", "Did you mean 'method'"),
    ],
)
def test_a_faulty_sweep_is_refused_before_anything_is_written(cli, head, parameters, message):
    assert message in cli("sweep", written(parameters, head), "--output", "out").error
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ("{trainer.max_epoch: {values: [1]}}", "trainer.max_epochs"),
        ("{model.args.blokcs: {values: [1]}}", "blocks"),
        ("{space: {value: {name: regnetx, macs: [1, 2]}}}", "0 could be found"),
        ("{data.root: {value: nowhere}}", "does not exist"),
    ],
)
def test_faults_that_need_torch_are_found_before_the_first_trial_too(parameters, message):
    with pytest.raises(UserError, match=message):
        check(configs(written(parameters)))


def test_every_macro_of_an_agent_leaves_the_commands_own_words():
    from wandb.sdk.launch.sweeps.utils import create_sweep_command_args

    point = {"ema": True, "fusion": False, "optim": {"lr": 1e-5}, "data.image_size": [8, 16], "model.width": None}
    spellings = create_sweep_command_args({"args": {key: {"value": value} for key, value in point.items()}})
    own = ["--config", "a.yaml", "--optim.warmup=0", "--seed", "-1"]
    for macro, words in (spellings | {"args_json_file": ["config-1.json"]}).items():
        if macro != "args_dict":
            assert _without(point, [*own, *words]) == _without(point, [*words, *own]) == own, macro
