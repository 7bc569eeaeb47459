# ParNet's Tables 1 and 8. Each ResNet's width is solved for the ParNet's parameters.
name: resnets
description: ParNet against wide, shallow ResNets and a deep one, at equal parameters.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ParNet}
      - {study.label: ResNet12-Wide, model.name: resnet12_wide}
      - {study.label: ResNet14-Wide-BN, model.name: resnet14_wide_bn}
      - {study.label: ResNet12-Wide-SSE, model.name: resnet12_wide_sse}
      - {study.label: ResNet-50, model.name: resnet50}
  model.params: {value: base}
  study.baseline: {value: ParNet}
  trainer.benchmark: {value: false}
  seed: {values: [0, 1, 2]}
