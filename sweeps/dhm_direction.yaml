# Who teaches whom, against the same branches with no mimicking.
name: dhm_direction
description: The direction of mimicking in DHM.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, dhm_resnet110.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: No mimicking, dhm.mode: dsl}
      - {study.label: Top-down, dhm: {mode: dhm, direction: top-down}}
      - {study.label: Bottom-up, dhm: {mode: dhm, direction: bottom-up}}
      - {study.label: Both, dhm: {mode: dhm, direction: both}}
  dhm.enabled: {value: true}
  study.baseline: {value: No mimicking}
  seed: {values: [0, 1, 2]}
