import re
from pathlib import Path

import pytest

from lit_parnet.config.files import SHIPPED, SHIPPED_SWEEPS
from lit_parnet.config.schema import keys_of
from lit_parnet.config.search import SearchConfig

DOCS = Path(__file__).parents[1] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    ("page", "made"), [("architecture.md", "digits"), ("runs.md", "net"), ("design-spaces.md", "sample")]
)
def test_python_examples_run(page, made):
    for code in blocks(page, "python"):
        exec(code, {})
    assert Path(f"{made}.safetensors").exists()


def test_the_sweep_example_resolves_and_every_shipped_sweep_is_listed(cli):
    Path("mine.yaml").write_text(blocks("sweeps.md", "yaml")[0])
    assert "18 to train" in cli("sweep", "mine.yaml", "--dry-run").err
    assert all(f"`{path.name}`" in (DOCS / "ablations.md").read_text() for path in SHIPPED_SWEEPS.glob("*.yaml"))


def test_the_own_network_example_trains_and_fuses(cli):
    Path("my_nets.py").write_text(blocks("extending.md", "python")[0])
    train, evaluate = blocks("extending.md", "sh")[0].replace("python train.py", "lit-parnet train").splitlines()
    result = cli(*train.split()[1:], "--json").json
    assert result["params"] < result["params_unfused"]
    assert cli(*evaluate.split()[1:], "--json").json["top1"] == result["top1"] > 50


def test_the_own_space_example_is_searched(cli):
    Path("my_spaces.py").write_text(blocks("search.md", "python")[0])
    short = "--search.length 0.1 --search.generations 1 --search.population 2 --reduction false --json"
    assert cli(*blocks("search.md", "sh")[1].split()[1:], *short.split()).json["best"]["macs"] <= 2e6


@pytest.mark.parametrize("page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name)
def test_named_keys_recipes_and_pages_exist(page):
    text, keys = page.read_text(), {key.name for key in keys_of(SearchConfig())}
    sections = "|".join({key.split(".")[0] for key in keys if "." in key} - {"trainer", "loss"})
    assert (
        set(re.findall(rf"(?:`|--)((?:{sections})\.[a-z_0-9]+)", text))
        - {"model.safetensors", "speed.json", "dhm.yaml", "search.json"}
        <= keys
    )
    assert all(
        (SHIPPED / name).exists() or (SHIPPED_SWEEPS / name).exists()
        for name in re.findall(r"\b(?:parnet|quick|efficient|regnet|dhm|autorep|reid|training)\w+\.yaml", text)
    )
    assert all((page.parent / link).exists() for link in re.findall(r"\]\(([\w/.]+\.\w+)[)#]", text))
