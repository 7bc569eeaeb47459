# ParNets against ResNets under one recipe. To shrink them all, give the base model.width and model.small_images.
name: parnet_table1
description: ParNet against ResNets, with one recipe (ParNet's Table 1, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ResNet-18, model.name: resnet18, study.paper_top1: 70.15}
      - {study.label: ResNet-34, model.name: resnet34, study.paper_top1: 74.12}
      - {study.label: ResNet-50, model.name: resnet50, study.paper_top1: 77.53}
      - {study.label: ResNet-101, model.name: resnet101, study.paper_top1: 79.63}
      - {study.label: ParNet-S, model.name: parnet_s, study.paper_top1: 75.19}
      - {study.label: ParNet-M, model.name: parnet_m, study.paper_top1: 76.6}
      - {study.label: ParNet-L, model.name: parnet_l, study.paper_top1: 77.66}
      - {study.label: ParNet-XL, model.name: parnet_xl, study.paper_top1: 78.55}
  study.baseline: {value: ResNet-50}
  seed: {values: [0, 1, 2]}
