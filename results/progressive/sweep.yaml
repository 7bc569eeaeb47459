# EfficientNetV2's Tables 12 and 13, on a narrow ResNet-18. The final strengths are ours.
name: progressive
description: Fixed size, growing size, and growing size with rising regularisation.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: Fixed size, progressive: false}
      - {study.label: Growing size, progressive: {enabled: true, constant_regularisation: true}}
      - {study.label: Growing size and regularisation, progressive: {enabled: true, constant_regularisation: false}}
  model.name: {value: resnet18}
  model.width: {value: 0.25}
  model.dropout: {value: 0.3}
  augment.magnitude: {value: 15}
  augment.mixup: {value: 0.2}
  trainer.max_epochs: {value: 40}
  study.baseline: {value: Fixed size}
  seed: {values: [0, 1, 2, 3]}
