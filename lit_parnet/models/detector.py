"""A shallow one-stage detector on any backbone. ParNet's own was never released, so this is a reconstruction."""

import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lit_parnet.layers.parnet import Block, BlockStyle
from lit_parnet.models.backbone import Backbone

_FINEST_STRIDE, _PRIOR = 8, 0.01
_STRIDES_IN_A_UNIT = 3  # of a predicted distance, so that boxes start about four strides wide


class Detector(nn.Module):
    """Adds three layers to the backbone's depth: a block on each level, another after they are summed, and a 1x1.

    It gives (batch, points, 4 + classes): a box's corners as shares of the image, then a logit for each class. In
    training it also gives each point's (x, y), likewise as shares.
    """

    def __init__(self, backbone: Backbone, num_classes: int, width: int = 256) -> None:
        super().__init__()
        self.backbone, self.levels = backbone, backbone.keep_pyramid()
        self.min_size, self.fixed_size = backbone.min_size, getattr(backbone, "fixed_size", None)
        shapes, style = [backbone.stage_shapes[level] for level in self.levels], BlockStyle()
        stride = 2 if shapes[0].stride < _FINEST_STRIDE else 1  # ParNet's streams stand at 4, 8 and 16
        self.strides = [stride * shape.stride for shape in shapes]
        self.laterals = nn.ModuleList(Block(shape.channels, width, style, stride) for shape in shapes)
        self.mixers = nn.ModuleList(Block(width, width, style) for _ in shapes)
        self.predictors = nn.ModuleList(_predictor(width, num_classes) for _ in shapes)

    def forward(self, images: Tensor) -> Tensor | tuple[Tensor, Tensor]:
        stages = self.backbone.forward_stages(images)
        maps = [lateral(stages[level]) for lateral, level in zip(self.laterals, self.levels, strict=True)]
        for finer in reversed(range(len(maps) - 1)):
            maps[finer] = maps[finer] + F.interpolate(maps[finer + 1], maps[finer].shape[2:])
        predictions, points = [], []
        for mixer, predictor, features, stride in zip(self.mixers, self.predictors, maps, self.strides, strict=True):
            raw = predictor(mixer(features)).movedim(1, -1).flatten(1, 2)
            raw = raw.to(torch.promote_types(raw.dtype, torch.float32))  # 16 bits would blur the corners
            down, across = (torch.arange(side, device=raw.device, dtype=raw.dtype) + 0.5 for side in features.shape[2:])
            step_x, step_y = stride / images.shape[3], stride / images.shape[2]
            x, y = (own.flatten() for own in torch.meshgrid(across * step_x, down * step_y, indexing="xy"))
            left, top, right, bottom = (_STRIDES_IN_A_UNIT * F.softplus(raw[..., :4])).unbind(2)
            corners = torch.stack([x - left * step_x, y - top * step_y, x + right * step_x, y + bottom * step_y], 2)
            predictions.append(torch.cat([corners, raw[..., 4:]], 2))
            points.append(torch.stack([x, y], 1))
        return (torch.cat(predictions, 1), torch.cat(points)) if self.training else torch.cat(predictions, 1)


def _predictor(width: int, num_classes: int) -> nn.Conv2d:
    conv = nn.Conv2d(width, 4 + num_classes, 1)
    nn.init.normal_(conv.weight, std=0.01)
    conv.bias = nn.Parameter(torch.tensor([0.0] * 4 + [math.log(_PRIOR / num_classes)] * num_classes))
    return conv
