# Each row adds one thing. The augmentation is the base config's, and the plain network keeps its crops and flips.
name: parnet_table7
description: Adding augmentation, SiLU and SSE to ParNet (ParNet's Table 7).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_m.yaml, "${args}"]
parameters:
  variant:
    values:
      - study.label: Plain
        augment: {magnitude: 0, erasing: 0, mixup: 0, cutmix: 0, lighting: 0}
        model: {activation: relu, sse: false}
      - {study.label: With augmentation, model: {activation: relu, sse: false}}
      - {study.label: With SiLU too, model: {activation: silu, sse: false}}
      - {study.label: With SSE too, model: {activation: silu, sse: true}}
  progressive: {value: false}
  study.baseline: {value: Plain}
  seed: {values: [0, 1, 2]}
