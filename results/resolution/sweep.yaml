# ParNet's Figure 3. The images have 32 px, so 48 px adds computation and no detail.
name: resolution
description: ParNet by resolution, at depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  data.image_size: {values: [16, 24, 32, 48]}
  study.baseline: {value: data.image_size=32}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
