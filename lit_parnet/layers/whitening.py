"""A fixed first layer that whitens 2x2 patches."""

import torch
import torch.nn.functional as F

from lit_parnet.layers.branches import ConvNorm


class PatchWhitening(ConvNorm):
    """Halves the resolution without loss, into decorrelated channels of unit variance.

    Haar wavelets of opponent colours are close to the principal components of the patches of any photographs, so no
    pass over the data is needed; the norm evens out their variances. Each comes with both signs, for the activation.
    """

    OUTPUTS = 24

    def __init__(self) -> None:
        super().__init__(3, self.OUTPUTS, 3, stride=2)
        colours = F.normalize(torch.tensor([[1.0, 1, 1], [1, 0, -1], [1, -2, 1]]))
        waves = F.normalize(torch.tensor([[1.0, 1], [1, -1]]))
        basis = torch.einsum("ac,by,dx->abdcyx", colours, waves, waves).flatten(0, 2)
        # As the lower-right taps of a 3x3 kernel, the patches tile the image from its corner.
        self.conv.weight.requires_grad_(False).copy_(F.pad(torch.cat([basis, -basis]), (1, 0, 1, 0)))
