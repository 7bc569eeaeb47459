# streams.yaml at 224 and 320 px. The layouts for 1, 2 and 4 streams are reconstructions.
name: parnet_table10
description: ParNet by stream count at equal parameters, at two resolutions (ParNet's Table 10).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  scale.size: {values: [1, 1.4286]}
  model.streams: {values: [1, 2, 3, 4]}
  model.params: {value: {streams: 3}}
  study.baseline: {value: model.streams=3}
  seed: {values: [0, 1, 2]}
