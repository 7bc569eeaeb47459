# EfficientNet-B4 at 380 px. Our fused blocks have no SE, as in the authors' released networks.
name: efficientnetv2_table3
description: Fused-MBConv in EfficientNet-B4, by stage (EfficientNetV2's Table 3, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, efficientnetv2_ablations.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: None fused, model.args.fused_stages: 0, study.paper_top1: 82.8}
      - {study.label: Stages 1-3, model.args.fused_stages: 3, study.paper_top1: 83.1}
      - {study.label: Stages 1-5, model.args.fused_stages: 5, study.paper_top1: 83.1}
      - {study.label: Stages 1-7, model.args.fused_stages: 7, study.paper_top1: 81.7}
  model.name: {value: efficientnet_b4}
  scale.size: {value: 1.2667}
  progressive: {value: false}
  study.baseline: {value: None fused}
  seed: {values: [0, 1, 2]}
