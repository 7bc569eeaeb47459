# DSL and DHM grow the same branches. Mutual learning adds a second network. Only the main one is scored.
name: dhm
description: Side branches and mimicking, on a ResNet and on ParNet.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ResNet-18, model.name: resnet18, model.width: 0.25}
      - {study.label: ParNet}
  dhm.mode: {values: [baseline, dsl, dhm, mutual]}
  dhm.enabled: {value: true}
  study.baseline: {value: dhm.mode=baseline}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
