# DSL and DHM grow the same branches, so their gap is the loss's doing. Mutual learning adds a second network.
# Only the main network is scored and counted.
name: dhm
description: Side branches and mimicking.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, dhm_resnet110.yaml, "${args}"]
parameters:
  dhm.mode: {values: [baseline, dsl, dhm, mutual]}
  dhm.enabled: {value: true}
  study.baseline: {value: dhm.mode=baseline}
  seed: {values: [0, 1, 2]}
