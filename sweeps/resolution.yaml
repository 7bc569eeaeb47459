# ParNet's Figure 3: scaling by resolution. From 224 px the sizes are 160, 224, 272 and 320.
name: resolution
description: ParNet by resolution, at depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  scale.size: {values: [0.7143, 1, 1.2143, 1.4286]}
  seed: {values: [0, 1, 2]}
