# EfficientNetV2's Table 3, on EfficientNet-B4 cut to a quarter of its width and to B0's depth.
name: fused_mbconv
description: Fused-MBConv by stage.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: None fused, model.args.fused_stages: 0}
      - {study.label: Stages 1-3, model.args.fused_stages: 3}
      - {study.label: Stages 1-5, model.args.fused_stages: 5}
      - {study.label: Stages 1-7, model.args.fused_stages: 7}
  model.name: {value: efficientnet_b4}
  model.width: {value: 0.25}
  model.args.depth: {value: 1}
  study.baseline: {value: None fused}
  seed: {values: [0, 1, 2]}
