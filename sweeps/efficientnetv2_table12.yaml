# Fixed size against progressive learning. From 300 px the sizes are 224, 380 and 456.
name: efficientnetv2_table12
description: Progressive learning on other networks (EfficientNetV2's Table 12, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, efficientnetv2_ablations.yaml, "${args}"]
parameters:
  variant:
    values:
      - {model.name: resnet50, scale.size: 0.7467, progressive: false, study.paper_top1: 78.1}
      - {model.name: resnet50, scale.size: 0.7467, progressive: true, study.paper_top1: 78.4}
      - {model.name: resnet50, scale.size: 1.2667, progressive: false, study.paper_top1: 80.0}
      - {model.name: resnet50, scale.size: 1.2667, progressive: true, study.paper_top1: 80.3}
      - {model.name: resnet152, scale.size: 1.2667, progressive: false, study.paper_top1: 82.4}
      - {model.name: resnet152, scale.size: 1.2667, progressive: true, study.paper_top1: 82.9}
      - {model.name: efficientnet_b4, scale.size: 1.2667, progressive: false, study.paper_top1: 82.9}
      - {model.name: efficientnet_b4, scale.size: 1.2667, progressive: true, study.paper_top1: 83.1}
      - {model.name: efficientnet_b5, scale.size: 1.52, progressive: false, study.paper_top1: 83.7}
      - {model.name: efficientnet_b5, scale.size: 1.52, progressive: true, study.paper_top1: 84.0}
  study.baseline: {value: progressive.enabled=false}
  seed: {values: [0, 1, 2]}
