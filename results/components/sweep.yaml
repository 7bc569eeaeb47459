# ParNet's Table 7. Each row adds one thing. The plain network keeps its shifts and flips.
name: components
description: Adding RandAugment and erasing, SiLU and SSE to ParNet.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: Plain, augment: {magnitude: 0, erasing: 0}, model: {activation: relu, sse: false}}
      - {study.label: With augmentation, model: {activation: relu, sse: false}}
      - {study.label: With SiLU too, model: {activation: silu, sse: false}}
      - {study.label: With SSE too, model: {activation: silu, sse: true}}
  study.baseline: {value: Plain}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
