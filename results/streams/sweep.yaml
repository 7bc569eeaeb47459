# ParNet's Table 10. The layouts for 1, 2 and 4 streams are reconstructions.
name: streams
description: ParNet by stream count, at equal parameters and depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  model.streams: {values: [1, 2, 3, 4]}
  model.params: {value: {streams: 3}}
  study.baseline: {value: model.streams=3}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
