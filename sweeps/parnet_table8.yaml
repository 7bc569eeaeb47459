# Each ResNet's width is solved for the parameters of the base's ParNet: 35.6M for ParNet-M.
# The authors' ResNets had 39.3M, about ParNet-M's size before fusion.
name: parnet_table8
description: ParNet against wide, shallow ResNets at equal parameters (ParNet's Table 8).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_m.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: ParNet}
      - {study.label: ResNet12-Wide, model.name: resnet12_wide}
      - {study.label: ResNet14-Wide-BN, model.name: resnet14_wide_bn}
      - {study.label: ResNet12-Wide-SSE, model.name: resnet12_wide_sse}
  model.params: {value: base}
  progressive: {value: false}
  study.baseline: {value: ParNet}
  seed: {values: [0, 1, 2]}
