"""Optimisers, and the learning rate as a pure function of the step."""

import math

import torch
from torch import nn

from lit_parnet.config.settings import OptimSettings
from lit_parnet.tasks.muon import Muon
from lit_parnet.tasks.rmsprop import TensorFlowRMSProp


def build_optimiser(module: nn.Module, settings: OptimSettings, fused: bool = False) -> torch.optim.Optimizer:
    weights = [weight for weight in module.parameters() if weight.requires_grad]
    others_decay = settings.weight_decay if settings.decay_all else 0.0
    groups = [
        {"params": [weight for weight in weights if weight.ndim > 1], "weight_decay": settings.weight_decay},
        {"params": [weight for weight in weights if weight.ndim <= 1], "weight_decay": others_decay},  # norms, biases
    ]
    if settings.name == "rmsprop":
        return TensorFlowRMSProp(groups, settings.lr, settings.momentum)
    if settings.name == "sgd":
        nesterov = settings.nesterov and settings.momentum > 0
        return torch.optim.SGD(groups, settings.lr, settings.momentum, nesterov=nesterov, fused=fused or None)
    build = Muon if settings.name == "muon" else torch.optim.AdamW
    return build(groups, settings.lr, betas=(settings.momentum, 0.999), fused=fused or None)


def learning_rate(settings: OptimSettings, step: int, total_steps: int, global_batch: int) -> float:
    peak = settings.lr * (global_batch / settings.lr_batch_size if settings.lr_batch_size else 1)
    warmup_steps = round(settings.warmup * total_steps)
    if step < warmup_steps:
        return peak * (settings.warmup_start + (1 - settings.warmup_start) * (step + 1) / warmup_steps)
    if settings.schedule == "exponential":
        return peak * settings.gamma ** (step // (settings.drop_every * total_steps))
    if settings.schedule == "steps":
        return peak * settings.gamma ** sum(step >= round(share * total_steps) for share in settings.milestones)
    fallen = (step - warmup_steps) / (total_steps - warmup_steps)
    return peak * (1 - fallen if settings.schedule == "linear" else (1 + math.cos(math.pi * fallen)) / 2)
