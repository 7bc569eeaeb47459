import pytest
import torch

from helpers import quiet_trainer, same_weights
from lit_parnet import DHMLoss, LitClassifier, LitParNet, create_model
from lit_parnet.errors import UserError
from lit_parnet.models.companions import Peers, SideBranches
from own_code import Noise, PlainNet

LABEL = torch.tensor([0])
BRANCHES = {  # classes, then the parameters of the authors' backbone, early branch and late branch
    "resnet32": (100, 470_004, 298_212, 1_379_428),
    "resnet110": (100, 1_733_812, 816_356, 5_219_940),
    "resnet1202": (100, 19_427_124, 9_237_860, 58_987_108),
    "wrn_16_8": (100, 11_007_540, 5_822_820, 31_044_196),
    "wrn_28_10": (100, 36_536_884, 20_145_060, 107_464_420),
    "densenet40": (100, 1_060_132, 650_236, 2_038_996),
    "densenet100": (100, 7_084_852, 2_494_436, 14_197_316),
    "densenet_bc100": (100, 800_032, 599_944, 4_942_888),
    "resnet18": (1000, 11_689_512, 9_825_768, 31_968_232),
    "resnet50": (1000, 25_557_032, 16_297_960, 58_668_008),
    "resnet101": (1000, 44_549_160, 26_352_616, 58_668_008),
    "resnet152": (1000, 60_192_808, 33_055_720, 58_668_008),
}


def heads():
    return [torch.tensor([row], dtype=torch.float64, requires_grad=True) for row in ([2, 1, 0], [0, 1, 2], [1, 1, 1])]


def test_loss_values_and_gradient():
    assert DHMLoss(0)(heads(), LABEL).item() == pytest.approx(3.913824, abs=1e-6)
    assert DHMLoss(temperature=2)(heads(), LABEL).item() == pytest.approx(3.913824 + 3.841880, abs=2e-6)
    loss = DHMLoss()(logits := heads(), LABEL)
    assert loss.item() == pytest.approx(3.913824 + 3.451262, abs=2e-6)
    loss.backward()
    assert logits[0].grad[0].tolist() == pytest.approx([0.572359, 0.156124, -0.728483], abs=1e-6)
    doubled = [head.repeat(2, 1) for head in logits]
    assert DHMLoss()(doubled, LABEL.repeat(2)).item() == pytest.approx(loss.item())


def test_directions_split_the_pairs():
    def pull(direction):
        logits = heads()
        mimicking = DHMLoss(direction=direction)(logits, LABEL) - DHMLoss(0)(logits, LABEL)
        return torch.cat(torch.autograd.grad(mimicking, logits))

    down, up = pull("top-down"), pull("bottom-up")
    assert (down.abs().amax(1) > 1e-9).tolist() == [False, True, True]
    assert (up.abs().amax(1) > 1e-9).tolist() == [True, True, False]
    torch.testing.assert_close(down + up, pull("both"))


@pytest.mark.parametrize("name", BRANCHES)
def test_branch_sizes_are_the_authors(name):
    classes, *expected = BRANCHES[name]
    with torch.device("meta"):
        network = create_model(name, classes)
        late, early = SideBranches(network).values()
    assert [sum(weight.numel() for weight in part.parameters()) for part in (network, early, late)] == expected


def trained(**dhm):
    torch.manual_seed(0)
    task = LitParNet("parnet_cifar_tiny", 2, width=0.25, optim={"lr": 10}, dhm=dhm or None)
    trainer = quiet_trainer(max_epochs=1)
    trainer.fit(task, Noise())
    return task, trainer


def test_the_arms_differ_only_as_they_should():
    arms = {mode: trained(mode=mode)[0].network.state_dict() for mode in ("baseline", "dsl", "dhm", "mutual")}
    assert same_weights(arms["baseline"], trained()[0].network.state_dict())
    assert same_weights(arms["dsl"], trained(mode="dhm", weight=0)[0].network.state_dict())
    assert same_weights(arms["baseline"], trained(mode="mutual", weight=0)[0].network.state_dict())
    assert len({state["trunk.0.0.gate.weight"].sum().item() for state in arms.values()}) == 4
    assert all(state.keys() == arms["baseline"].keys() for state in arms.values())


def test_peers_take_the_main_networks_form():
    peers = Peers(create_model("resnet20", 2), ["mobilenetv2", "resnet32"])
    assert [peer.stage_shapes[-1].stride for peer in peers.values()] == [8, 4]


def test_peers_are_averaged_logged_and_restored():
    task, trainer = trained(mode="mutual", peers=["parnet_cifar_tiny", "resnet20"])
    assert task.loss.weight == 0.5
    assert {"val_top1", "val_top1_peer1", "val_top1_peer2"} <= trainer.callback_metrics.keys()
    trainer.save_checkpoint("own.ckpt")
    assert same_weights(LitParNet.load_from_checkpoint("own.ckpt").state_dict(), task.state_dict())


@pytest.mark.parametrize(
    ("network", "forks", "message"),
    [
        ("resnet20", [3], r"dhm.forks is \[3\], but should be distinct ones among \[1, 2\]"),
        ("resnet20", [1, 1], "distinct"),
        ("timm/test_resnet", None, "TimmNetwork cannot grow side branches.*RegNet"),
        (PlainNet(2), None, "PlainNet cannot grow side branches"),
    ],
)
def test_impossible_branches_are_named(network, forks, message):
    with pytest.raises(UserError, match=message):
        LitClassifier(network, 2, dhm={"forks": forks})


def test_the_peer_of_an_ensemble_for_32_px_is_for_32_px():
    ensemble = create_model("ensemble", 10, member="parnet_cifar_tiny", members=2)
    assert Peers(ensemble, ["resnet18"])["peer1"].model_card.options == {"small_images": True}
