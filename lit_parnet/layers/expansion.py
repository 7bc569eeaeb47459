"""One linear operation, trained as several branches that merge back into it."""

import operator
from functools import reduce
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from lit_parnet.layers.branches import ConvNorm
from lit_parnet.layers.gradient_scaling import GradientScaledConvNorm
from lit_parnet.layers.merge import Kernel, Mergeable, chained, padded

EXPANSIONS = "dbb", "orepa", "sgs", "none"
_OREPA_SCALES = {"main": 0.25, "point": 1.0, "stack": 0.5, "pool": 0.25}
_BESIDE_A_PLAIN_LAYER = 0.1  # no norm follows a linear layer, so branches at full scale would swamp it


class Expanded(Mergeable):
    """A removed branch keeps its weights, so that checkpoints and DDP always see the same parameters."""

    def __init__(self, branches: dict[str, nn.Module]) -> None:
        super().__init__()
        self.branches = nn.ModuleDict(branches)
        self.removed: set[str] = set()

    def kept(self) -> dict[str, Any]:
        return {name: branch for name, branch in self.branches.items() if name not in self.removed}

    def get_extra_state(self) -> Tensor:
        return torch.tensor([name in self.removed for name in self.branches], device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        self.removed = {name for name, is_removed in zip(self.branches, state.tolist(), strict=True) if is_removed}


class DiverseBranches(Expanded):
    """The Diverse Branch Block (Ding et al., 2021): every layer of every branch has a norm."""

    def __init__(self, main: Mergeable, conv: nn.Conv2d) -> None:
        inputs, outputs, _, stride, groups = _shape(conv)
        extras: dict[str, Any] = {}
        for name in _extra_branches(conv):
            if name == "point":
                extras[name] = ConvNorm(inputs, outputs, 1, stride, groups)
            else:
                extras[name] = _Stack(conv) if name == "stack" else _Pool(conv)
            if not isinstance(main, ConvNorm):
                last = extras[name].second if name == "stack" else extras[name]
                nn.init.constant_(last.norm.weight, _BESIDE_A_PLAIN_LAYER)
        super().__init__({"main": main, **extras})

    def forward(self, x: Tensor) -> Tensor:
        return reduce(operator.add, [branch(x) for branch in self.kept().values()])

    def kernel(self) -> Kernel:
        return reduce(operator.add, [branch.kernel() for branch in self.kept().values()])


class ScaledBranches(Expanded):
    """OREPA (Hu et al., 2022): scales stand for the branches' norms, so the kernels add before the data is touched."""

    def __init__(self, conv: nn.Conv2d, norm: nn.BatchNorm2d | None) -> None:
        names = ["main", *_extra_branches(conv)]
        scales = _OREPA_SCALES if norm else dict.fromkeys(names, _BESIDE_A_PLAIN_LAYER) | {"main": 1.0}
        super().__init__({name: _ScaledKernel(name, conv, scales[name]) for name in names})
        self.bias, self.norm = conv.bias, norm
        *_, self.size, self.stride, self.groups = _shape(conv)

    def forward(self, x: Tensor) -> Tensor:
        if self.size == 1 and self.stride > 1:  # see SubsampledPointConv
            y = F.conv2d(F.avg_pool2d(x, 1, self.stride), self._weight(), self.bias, groups=self.groups)
        else:
            y = F.conv2d(x, self._weight(), self.bias, self.stride, self.size // 2, groups=self.groups)
        return y if self.norm is None else self.norm(y)

    def kernel(self) -> Kernel:
        weight = self._weight().detach().double()
        bias = weight.new_zeros(len(weight)) if self.bias is None else self.bias.detach().double()
        kernel = Kernel(weight, bias, self.stride, self.groups)
        return kernel if self.norm is None else kernel.then_norm(self.norm)

    def _weight(self) -> Tensor:
        return reduce(operator.add, [padded(branch(), self.size, self.size) for branch in self.kept().values()])


class AsLinear(nn.Module):
    """A 1x1 convolution, applied to the last axis."""

    def __init__(self, conv: nn.Module) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, x: Tensor) -> Tensor:
        y = self.conv(x.reshape(len(x), -1, 1, x.shape[-1]).movedim(-1, 1))
        return y.movedim(1, -1).reshape(*x.shape[:-1], -1)


def expand(module: nn.Module, method: str) -> nn.Module:
    """`module` with each `ConvNorm` and `nn.Linear` in that method's form. Edits `module`."""
    if method == "none":
        return module
    if type(module) is ConvNorm:
        if method == "sgs":
            return GradientScaledConvNorm(module) if module.conv.kernel_size[0] > 1 else module
        return DiverseBranches(module, module.conv) if method == "dbb" else ScaledBranches(module.conv, module.norm)
    if type(module) is nn.Linear and method != "sgs":
        conv = nn.Conv2d(module.in_features, module.out_features, 1, bias=False)
        conv.weight, conv.bias = nn.Parameter(module.weight.detach()[..., None, None]), module.bias
        return AsLinear(DiverseBranches(_Plain(conv), conv) if method == "dbb" else ScaledBranches(conv, None))
    for name, child in module.named_children():
        setattr(module, name, expand(child, method))
    return module


def _shape(conv: nn.Conv2d) -> tuple[int, int, int, int, int]:
    return conv.in_channels, conv.out_channels, conv.kernel_size[0], conv.stride[0], conv.groups


def _is_depthwise(conv: nn.Conv2d) -> bool:
    return conv.groups == conv.in_channels == conv.out_channels > 1


def _extra_branches(conv: nn.Conv2d) -> list[str]:
    pooled = ["pool"] if conv.kernel_size[0] > 1 else []
    return ["stack", *pooled] if _is_depthwise(conv) else ["point", "stack", *pooled]


def _stacked_layers(conv: nn.Conv2d) -> tuple[ConvNorm, ConvNorm]:
    """A 1x1 that starts as the identity, and a kxk. Between depthwise ones the width is doubled."""
    inputs, outputs, size, stride, groups = _shape(conv)
    inner = 2 * inputs if _is_depthwise(conv) else inputs
    first = ConvNorm(inputs, inner, 1, groups=groups)
    if inner == inputs:
        nn.init.dirac_(first.conv.weight, groups)
    else:
        nn.init.ones_(first.conv.weight)
    return first, ConvNorm(inner, outputs, size, stride, groups)


def _without_its_constant(point: ConvNorm, x: Tensor) -> Tensor:
    """`point(x)` less its response to zero, so that padding the result with zeros equals padding the input.

    DBB pads with that response instead. The two differ by a constant, which the next norm takes away.
    """
    y, norm = point(x), point.norm
    assert norm.running_mean is not None and norm.running_var is not None  # noqa: PT018
    shift = (norm.weight * norm.running_mean / (norm.running_var + norm.eps).sqrt()).detach()
    return y - (norm.bias - shift).to(y.dtype).view(-1, 1, 1)


class _Plain(Mergeable):
    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.conv = conv

    def forward(self, x: Tensor) -> Tensor:
        return self.conv(x)

    def kernel(self) -> Kernel:
        return Kernel.of(self.conv)


class _Stack(Mergeable):
    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        self.first, self.second = _stacked_layers(conv)
        self.pads = conv.kernel_size[0] > 1

    def forward(self, x: Tensor) -> Tensor:
        return self.second(_without_its_constant(self.first, x) if self.pads else self.first(x))

    def kernel(self) -> Kernel:
        first = self.first.kernel()
        return (first.without_bias() if self.pads else first).then(self.second.kernel())


class _Pool(Mergeable):
    """A 1x1, unless the operation is depthwise, and an average over the kernel's window."""

    def __init__(self, conv: nn.Conv2d) -> None:
        super().__init__()
        inputs, outputs, self.size, self.stride, self.groups = _shape(conv)
        self.first = None if _is_depthwise(conv) else ConvNorm(inputs, outputs, 1, groups=self.groups)
        self.norm = nn.BatchNorm2d(outputs)

    def forward(self, x: Tensor) -> Tensor:
        y = x if self.first is None else _without_its_constant(self.first, x)
        return self.norm(F.avg_pool2d(y, self.size, self.stride, self.size // 2))

    def kernel(self) -> Kernel:
        pool = Kernel.identity(self.norm.num_features, self.groups, self.norm.weight.device)
        pool = pool.averaged(self.size, self.stride)
        return (pool if self.first is None else self.first.kernel().without_bias().then(pool)).then_norm(self.norm)


class _ScaledKernel(nn.Module):
    """A branch of OREPA, as the weights that it contributes."""

    def __init__(self, name: str, conv: nn.Conv2d, scale: float) -> None:
        super().__init__()
        inputs, outputs, size, _, self.groups = _shape(conv)
        self.scale = nn.Parameter(torch.full((outputs, 1, 1, 1), scale))
        self.window = size if name == "pool" else 1
        if name == "main":
            weights = [conv.weight]
        elif name == "stack":
            weights = [layer.conv.weight for layer in _stacked_layers(conv)]
        else:
            weights = [] if _is_depthwise(conv) else [nn.Conv2d(inputs, outputs, 1, groups=self.groups).weight]
        self.weights = nn.ParameterList(weights)

    def forward(self) -> Tensor:
        weights: list[Tensor] = list(self.weights) or [torch.ones_like(self.scale)]
        weight = self.scale * (chained(weights[0], weights[1], self.groups) if len(weights) > 1 else weights[0])
        return weight.expand(-1, -1, self.window, self.window) / self.window**2 if self.window > 1 else weight
