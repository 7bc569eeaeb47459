import codecs
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lit_parnet.config.files import SHIPPED, parse_yaml, to_yaml
from lit_parnet.config.flags import split_flags
from lit_parnet.config.loading import load_config, read_files
from lit_parnet.config.schema import keys_of
from lit_parnet.config.search import load_search
from lit_parnet.config.settings import Config
from lit_parnet.errors import UserError


def with_flags(*words):
    return load_config([], split_flags(words, Config)[0])


@pytest.mark.parametrize("recipe", sorted(path.name for path in SHIPPED.glob("*.yaml")))
def test_shipped_recipes_resolve_and_round_trip(recipe):
    def load(name):
        return load_search(read_files([name])) if is_search else load_config([name])

    is_search = "For `search`" in (SHIPPED / recipe).read_text()
    config = load(recipe)
    Path("resolved.yaml").write_text(to_yaml(config.model_dump(mode="json")))
    assert load("resolved.yaml") == config != Config()


def test_later_files_win_and_flags_win_wherever_they_stand(cli):
    Path("more.yaml").write_text("optim: {lr: 0.5, momentum: 0.8}\nseed: 3")
    words = "train", "--seed", 0, "--config", "parnet_s.yaml", "--config=more.yaml", "--print-config"
    config = parse_yaml(cli(*words).out, "output")
    assert (config["seed"], config["optim"]["lr"], config["optim"]["lr_batch_size"]) == (0, 0.5, 2048)
    assert (config["model"]["name"], config["trainer"]["max_epochs"]) == ("parnet_s", 120)


def test_a_local_file_shadows_a_shipped_one_and_may_build_on_it():
    Path("parnet_l.yaml").write_text("base: parnet_l.yaml\nseed: 7")
    assert (load_config(["parnet_l.yaml"]).seed, load_config(["parnet_l.yaml"]).optim.lr) == (7, 0.8)
    assert load_config(["parnet_s.yaml"]).seed == 0


@pytest.mark.parametrize(
    "content",
    [
        b"optim:\n  lr: 1e-3\n",
        codecs.BOM_UTF8 + b"optim:\r\n  lr: 1E-3\r\n",
        "optim:\n  lr: 0.001  # na\u00efve\n".encode("utf-16"),
        b"---\noptim.lr: '1.0e-3'\nema:\n  # decay: 0.9\n",
    ],
)
def test_files_as_people_save_them(content):
    Path("mine.yaml").write_bytes(content)
    assert load_config(["mine.yaml"]) == Config(optim={"lr": 0.001})


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("optim: {lrr: 1}", "unknown key 'optim.lrr'. Did you mean 'optim.lr'"),
        ("lr: 1", "Did you mean 'optim.lr'"),
        ("optim: {lr: fast}", "optim.lr: Input should be a valid number"),
        ("optim: {lr: true}", "optim.lr: Input should be a number"),
        ("optim: {lr: .nan}", "optim.lr"),
        ("data: {batch_size: 0}", "data.batch_size: Input should be greater than or equal to 1"),
        ("data: {image_size: big}", "^data.image_size: [^\n]*$"),
        ("model: parnet_l", "model should hold keys and values"),
        ("trainer: {max_epochs: 0}", "max_epochs or max_steps must be positive"),
        ("seed: 1\nseed: 2", "line 2.*duplicate key"),
        ("optim:\n\tlr: 1", "mine.yaml, line 2"),
        ("\n", "is empty"),
        ("- seed", "should hold keys and values"),
        ("base: mine.yaml", "circle"),
        ("base: parnet_ll.yaml", "Did you mean 'parnet_l.yaml'"),
        ("seed: !!python/object/apply:os.getpid []", "not valid YAML"),
        ("format_version: 2", "format version 2"),
    ],
)
def test_faults_are_named(content, message):
    Path("mine.yaml").write_text(content)
    with pytest.raises(UserError, match=message):
        load_config(["mine.yaml"])


def test_methods_switch_on_and_off():
    assert not Config().ema.enabled
    assert with_flags("--ema.decay", "0.9").ema.enabled
    for spelling in "false", "False", "off", "no":
        assert not with_flags("--ema", spelling, "--ema.decay", "0.9").ema.enabled
    assert load_config(["parnet_l.yaml"], [{"progressive": False}, {"progressive": True}]) == load_config(["parnet_l"])


def test_the_spellings_of_a_sweep_agent():
    config = with_flags(
        "--augment.flip=False",
        "--data.root=None",
        "--data.image_size=[128, 224]",
        "--wandb.tags=['a', 'b']",
        "--optim={'lr_batch_size': None, 'lr': 1e-05}",
    )
    assert (config.augment.flip, config.data.root, config.data.image_size) == (False, None, (128, 224))
    assert (config.wandb.tags, config.optim.lr_batch_size, config.optim.lr) == (("a", "b"), None, 1e-5)


@given(st.floats(0, 1e6), st.text(min_size=1).filter(lambda text: text not in ("None", "null")))
def test_numbers_and_text_survive_flags_and_files(number, text):
    config = with_flags(f"--optim.lr={number}", f"--wandb.group={text}")
    assert (config.optim.lr, config.wandb.group) == (number, text)
    assert Config(**parse_yaml(to_yaml(config.model_dump(mode="json")), "text")) == config


def test_help_lists_every_key_without_importing_torch():
    code = "import sys; from lit_parnet.cli import main; main(['train', '--help']); assert 'torch' not in sys.modules"
    text = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    for key in keys_of(Config()):
        assert key.meaning
        assert f"--{key.name} " in text
