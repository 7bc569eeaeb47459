# A reconstruction of ParNet's Table 9. The members are one-stream ParNets.
name: ensembles
description: ParNet against ensembles, at equal parameters.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ParNet}
      - {study.label: Ensemble of 2, model.members: 2, model.streams: 1}
      - {study.label: Ensemble of 3, model.members: 3, model.streams: 1}
  model.params: {value: base}
  study.baseline: {value: ParNet}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
