# Widths, streams and blocks at depth 12, beside RegNetX in the same window. The ParNet space is ours, from no paper.
name: parnet_space
description: A ParNet design space against RegNetX.
method: grid
metric: {name: val_top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, regnet_population.yaml, "${args}"]
parameters:
  space.name: {values: [parnet, regnetx]}
  space.sample:
    values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
             16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
