# ParNet's Figure 3. Half to twice the base's width.
name: width
description: ParNet by width, at depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  model.width: {values: [0.0625, 0.125, 0.25]}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
