"""The baseline for the other families: torchvision's network, in eager.py's plain loop.

    eager_family.py OUR_NAME TORCHVISION_NAME BATCH REPEATS baseline|dhm

torchvision has no side branches. For DHM, ours are built from its blocks, and lit_parnet's own layers taken out.
"""

import json
import sys

import torch
import torch.nn.functional as F
import torchvision
from torch import Tensor, nn

from eager import Learner


class WithBranches(nn.Module):
    def __init__(self, name: str) -> None:
        from lit_parnet import create_model
        from lit_parnet.models import backbone, companions

        super().__init__()
        self.network = create_model(name)
        self.branches = companions.SideBranches(self.network)
        backbone.channel_means = nn.AdaptiveAvgPool2d(1)
        for key, layer in list(self.named_modules()):
            if type(layer).__name__ == "ChannelMeans":
                self.set_submodule(key, nn.AdaptiveAvgPool2d(1))
            elif isinstance(layer, nn.Conv2d):
                layer.__class__ = nn.Conv2d

    def forward(self, images: Tensor) -> list[Tensor]:
        return self.branches(self.network, images)


if __name__ == "__main__":
    ours, theirs, batch, repeats, mode = sys.argv[1:]
    torch.backends.cudnn.benchmark = True
    if mode == "dhm":
        from lit_parnet import DHMLoss

        learner = Learner(WithBranches(ours), 1e-4, DHMLoss())
    else:
        learner = Learner(torchvision.models.get_model(theirs), 1e-4, F.cross_entropy)
    print(json.dumps(learner.time_steps(int(batch), 224, int(repeats))))
