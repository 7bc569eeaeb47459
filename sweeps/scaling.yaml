# Width, resolution and streams together. At one width, every stream count has the parameters of three streams.
name: scaling
description: ParNet by width, resolution and stream count, at depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  scale.width: {values: [0.6, 1]}
  scale.size: {values: [1, 1.4286]}
  model.streams: {values: [1, 2, 3, 4]}
  model.params: {value: {streams: 3}}
  study.baseline: {value: model.streams=3}
  seed: {values: [0, 1, 2]}
