# 32 networks of each space. For the paper's 500, write space.sample: {min: 0, max: 499}.
name: design_spaces
description: From AnyNetX-A to RegNet (the error EDFs of RegNet's section 3).
method: grid
metric: {name: val_top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, regnet_population.yaml, "${args}"]
parameters:
  space.name: {values: [anynetx_a, anynetx_b, anynetx_c, anynetx_d, anynetx_e, regnetx, regnety]}
  space.sample:
    values: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15,
             16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31]
