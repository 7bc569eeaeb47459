# No paper tried this. On 2 CPU cores a step with both methods took 0.9 of a plain one, hence the epochs.
name: combined
description: ParNet with DHM and progressive learning, against plain ParNet at equal training time.
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, cifar_study.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: Plain}
      - {study.label: DHM and progressive, dhm.mode: dhm, progressive: true, trainer.max_epochs: 22}
  study.baseline: {value: Plain}
  seed: {values: [0, 1, 2, 3]}
