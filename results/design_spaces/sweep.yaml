# RegNet's section 3: 32 networks of each space, one seed, 10 epochs. Errors are on a hold-out.
name: design_spaces
description: Error EDFs of AnyNetX-A, AnyNetX-E and RegNetX.
method: grid
metric: {name: val_top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  space.name: {values: [anynetx_a, anynetx_e, regnetx]}
  space.sample:
    values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
             16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
  space.macs: {value: [9M, 10M]}
  model.name: {value: regnetx_400mf}
  model.width: {value: 0.25}
  trainer.max_epochs: {value: 10}
  trainer.benchmark: {value: false}
