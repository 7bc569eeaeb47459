# The published figures are 100 less the errors in the authors' repository, which picks each run's best epoch.
name: dhm_imagenet
description: DSL against DHM on four ResNets (the table of DHM's repository, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, dhm_resnet152.yaml, "${args}"]
parameters:
  variant:
    values:
      - {model.name: resnet18, dhm.mode: dsl, study.paper_top1: 70.272}
      - {model.name: resnet18, dhm.mode: dhm, study.paper_top1: 71.286}
      - {model.name: resnet50, dhm.mode: dsl, study.paper_top1: 76.126}
      - {model.name: resnet50, dhm.mode: dhm, study.paper_top1: 76.57}
      - {model.name: resnet101, dhm.mode: dsl, study.paper_top1: 77.74}
      - {model.name: resnet101, dhm.mode: dhm, study.paper_top1: 78.652}
      - {model.name: resnet152, dhm.mode: dsl, study.paper_top1: 78.398}
      - {model.name: resnet152, dhm.mode: dhm, study.paper_top1: 79.19}
  dhm.enabled: {value: true}
  study.baseline: {value: dhm.mode=dsl}
  seed: {values: [0, 1, 2]}
