"""The baseline: ParNet trained the way its authors do. It shares no code with lit_parnet.

Plain channels-first modules in float32 (float16 autocast on a GPU), loaders that work image by image, and torch's
default SGD. Each command prints one line of JSON; `run.py` calls them.
"""

import argparse
import json
import math
import statistics
import time
from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor, nn

WIDTHS = {
    "narrow": (32, 64, 128, 512),
    "s": (92, 192, 384, 1280),
    "l": (160, 320, 640, 2560),
    "xl": (200, 400, 800, 3200),
}
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Block(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1, groups: int = 1) -> None:
        super().__init__()
        self.stride = stride
        self.conv3 = nn.Conv2d(inputs, outputs, 3, stride, 1, groups=groups, bias=False)
        self.conv1, self.gate = (nn.Conv2d(inputs, outputs, 1, groups=groups, bias=False) for _ in range(2))
        self.norm3, self.norm1 = nn.BatchNorm2d(outputs), nn.BatchNorm2d(outputs)
        self.skip = nn.BatchNorm2d(inputs) if inputs == outputs and stride == 1 else None

    def drop_branch(self) -> None:
        """The shape that fusion leaves. The values do not matter for timing."""
        self.conv3.bias, self.conv1 = nn.Parameter(torch.zeros(self.conv3.out_channels)), None

    def forward(self, x: Tensor) -> Tensor:
        y = self.conv3(x)
        if self.conv1 is not None:
            y = self.norm3(y) + self.norm1(self.conv1(F.avg_pool2d(x, 2) if self.stride == 2 else x))
        if self.skip is None:
            return F.silu(y * (2 * self.gate(F.adaptive_avg_pool2d(x, 1)).sigmoid()))
        x = self.skip(x)
        return F.silu(y + x * self.gate(F.adaptive_avg_pool2d(x, 1)).sigmoid())


class Join(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.BatchNorm2d(inputs) for _ in range(2))
        self.block = Block(2 * inputs, outputs, stride, groups=2)

    def forward(self, *streams: Tensor) -> Tensor:
        both = torch.cat([norm(stream) for norm, stream in zip(self.norms, streams, strict=True)], 1)
        return F.channel_shuffle(self.block(F.channel_shuffle(both, 2)), 2)


class ParNet(nn.Module):
    def __init__(self, a: int, b: int, c: int, last: int, classes: int = 1000, cifar: bool = False) -> None:
        super().__init__()

        def stream(width: int, blocks: int) -> nn.Sequential:
            return nn.Sequential(*(Block(width, width) for _ in range(blocks - cifar)))

        stride = 1 if cifar else 2
        self.stem = nn.Sequential(Block(3, min(a, 64), stride), Block(min(a, 64), a, stride), *[Block(a, a)] * cifar)
        self.to_middle, self.to_coarse = Block(a, b, 2), Block(b, c, 2)
        self.fine, self.middle, self.coarse = stream(a, 4).append(Block(a, b, 2)), stream(b, 5), stream(c, 5)
        self.first_join, self.second_join = Join(b, c, 2), Join(c, c, 1)
        tail = [nn.Conv2d(c, last, 1, bias=False), nn.BatchNorm2d(last), nn.SiLU()] if cifar else [Block(c, last, 2)]
        self.head = nn.Sequential(*tail, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(last, classes))

    def forward(self, images: Tensor) -> Tensor:
        fine = self.stem(images)
        middle = self.to_middle(fine)
        joined = self.first_join(self.middle(middle), self.fine(fine))
        return self.head(self.second_join(self.coarse(self.to_coarse(middle)), joined))


class Learner:
    def __init__(self, network: nn.Module, weight_decay: float, loss: Callable[..., Tensor] = F.cross_entropy) -> None:
        self.network, self.loss = network.to(DEVICE), loss
        self.optimiser = torch.optim.SGD(network.parameters(), momentum=0.9, weight_decay=weight_decay, nesterov=True)
        self.scaler = torch.amp.GradScaler(enabled=DEVICE == "cuda")

    def learn(self, images: Tensor, labels: Tensor, rate: float) -> None:
        self.optimiser.param_groups[0]["lr"] = rate
        self.optimiser.zero_grad()
        with torch.autocast(DEVICE, enabled=DEVICE == "cuda"):
            loss = self.loss(self.network(images.to(DEVICE)), labels.to(DEVICE))
        self.scaler.scale(loss).backward()
        self.scaler.step(self.optimiser)
        self.scaler.update()

    def time_steps(self, batch: int, size: int, repeats: int) -> dict:
        images, labels = torch.randn(batch, 3, size, size, device=DEVICE), torch.randint(1000, (batch,), device=DEVICE)
        seconds = []
        for _ in range(repeats + 2):
            start = clock()
            self.learn(images, labels, 0.01)
            seconds.append(clock() - start)
        return {"ms": 1000 * statistics.median(seconds[2:])}


def clock() -> float:
    if DEVICE == "cuda":
        torch.cuda.synchronize()
    return time.perf_counter()


def step(options: argparse.Namespace) -> dict:
    return Learner(ParNet(*WIDTHS[options.model]), 1e-4).time_steps(options.batch, options.size, options.repeats)


@torch.no_grad()
def latency(options: argparse.Namespace) -> dict:
    network, seconds = ParNet(*WIDTHS[options.model]), []
    for block in [module for module in network.modules() if isinstance(module, Block)]:
        block.drop_branch()
    network, images = (
        network.to(DEVICE).eval(),
        torch.randn(options.batch, 3, options.size, options.size, device=DEVICE),
    )
    for _ in range(options.repeats + 2):
        start = clock()
        network(images)
        seconds.append(clock() - start)
    return {"ms": 1000 * statistics.median(seconds[2:])}


def loader(options: argparse.Namespace) -> dict:
    from timm import data

    start, rates = clock(), []
    recipe = {"auto_augment": "rand-m9-mstd0.5", "re_prob": 0.2, "re_mode": "pixel", "interpolation": "random"}
    images = data.create_dataset("", options.folder)
    batches = data.create_loader(images, 224, 50, True, num_workers=2, use_prefetcher=False, **recipe)
    for _ in range(options.repeats + 1):
        count = sum(len(labels) for _, labels in batches)
        rates.append(count / (clock() - start))
        start = clock()
    return {"images_per_s": statistics.median(rates[1:]), "first_pass": rates[0]}


def fit(options: argparse.Namespace) -> dict:
    from torch.utils.data import DataLoader
    from torchvision import transforms
    from torchvision.datasets import ImageFolder

    as_input = transforms.Compose([transforms.ToTensor(), transforms.Normalize(0.47, 0.25)])
    augmented = transforms.Compose([transforms.RandomCrop(32, padding=4), transforms.RandomHorizontalFlip(), as_input])
    train, test = ImageFolder(f"{options.folder}/train", augmented), ImageFolder(f"{options.folder}/test", as_input)
    batches = DataLoader(train, 128, shuffle=True, num_workers=2, drop_last=True)
    learner, epochs = Learner(ParNet(16, 32, 64, 64, len(train.classes), cifar=True), 3e-4), []
    for epoch in range(options.epochs):
        learner.network.train()
        for done, batch in enumerate(batches, epoch * len(batches)):
            cosine = math.cos(math.pi / 2 * done / (options.epochs * len(batches))) ** 2
            learner.learn(*batch, 0.1 * min(cosine, (done + 1) / 30))
        learner.network.eval()
        with torch.no_grad():
            tested = DataLoader(test, 250, num_workers=2)
            hits = torch.cat(
                [learner.network(images.to(DEVICE)).argmax(1).cpu() == labels for images, labels in tested]
            )
        epochs.append({"top1": 100 * hits.sum().item() / len(hits)})
    return {"epochs": epochs}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["step", "latency", "loader", "fit"])
    parser.add_argument("folder", nargs="?")
    parser.add_argument("--model", choices=WIDTHS, default="s")
    for name, default in {"batch": 16, "size": 224, "repeats": 7, "epochs": 4, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parsed = parser.parse_args()
    torch.manual_seed(parsed.seed)
    torch.backends.cudnn.benchmark = True
    print(json.dumps(globals()[parsed.command](parsed)))
