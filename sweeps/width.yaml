# ParNet's Figure 3: scaling by width. On ParNet-L, 0.6, 0.8 and 1.25 give about the streams of S, M and XL.
name: width
description: ParNet by width, at depth 12.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  scale.width: {values: [0.6, 0.8, 1, 1.25]}
  seed: {values: [0, 1, 2]}
