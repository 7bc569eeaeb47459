# The paper's members were never released. Ours are one-stream ParNets that together have the base's parameters.
name: parnet_table9
description: ParNet against ensembles at equal parameters (a reconstruction of ParNet's Table 9).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ParNet}
      - {study.label: Ensemble of 2, model.members: 2, model.streams: 1}
      - {study.label: Ensemble of 3, model.members: 3, model.streams: 1}
  model.params: {value: base}
  study.baseline: {value: ParNet}
  seed: {values: [0, 1, 2]}
