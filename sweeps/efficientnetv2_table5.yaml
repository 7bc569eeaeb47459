# RandAugment's magnitude at fixed sizes. From 300 px they are 128, 192 and 300.
name: efficientnetv2_table5
description: RandAugment's magnitude by image size (EfficientNetV2's Table 5, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, efficientnetv2_ablations.yaml, "${args}"]
parameters:
  variant:
    values:
      - {scale.size: 0.4267, augment.magnitude: 5, study.paper_top1: 78.3}
      - {scale.size: 0.4267, augment.magnitude: 10, study.paper_top1: 78.0}
      - {scale.size: 0.4267, augment.magnitude: 15, study.paper_top1: 77.7}
      - {scale.size: 0.64, augment.magnitude: 5, study.paper_top1: 81.2}
      - {scale.size: 0.64, augment.magnitude: 10, study.paper_top1: 81.6}
      - {scale.size: 0.64, augment.magnitude: 15, study.paper_top1: 81.5}
      - {scale.size: 1, augment.magnitude: 5, study.paper_top1: 82.5}
      - {scale.size: 1, augment.magnitude: 10, study.paper_top1: 82.7}
      - {scale.size: 1, augment.magnitude: 15, study.paper_top1: 83.2}
  progressive: {value: false}
  study.baseline: {value: augment.magnitude=5}
  seed: {values: [0, 1, 2]}
