# Whether regularisation should follow the size. Adaptive rows rise to the base config's strengths.
name: efficientnetv2_table13
description: Constant against adaptive regularisation (EfficientNetV2's Table 13, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, efficientnetv2_m.yaml, "${args}"]
parameters:
  variant:
    values:
      - study: {label: "Growing size, constant", paper_top1: 84.3}
        progressive: {enabled: true, rule: paper, constant_regularisation: true}
      - study: {label: "Growing size, adaptive", paper_top1: 85.1}
        progressive: {enabled: true, rule: paper, constant_regularisation: false}
      - study: {label: "Random size, constant", paper_top1: 83.5}
        progressive: {enabled: true, rule: random, constant_regularisation: true}
      - study: {label: "Random size, adaptive", paper_top1: 84.2}
        progressive: {enabled: true, rule: random, constant_regularisation: false}
  study.baseline: {value: progressive.constant_regularisation=true}
  seed: {values: [0, 1, 2]}
