# Needs `wandb sweep` and `wandb agent`. Hyperband judges the trials after 3, 9, 27... validations.
# The objective comes from a split that is never reported.
name: bayes
description: Bayesian search over the recipe, with early stopping.
method: bayes
metric: {name: val_top1, goal: maximize}
early_terminate: {type: hyperband, min_iter: 3, eta: 3}
run_cap: 40
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_l_paper.yaml, "${args}"]
parameters:
  optim.lr: {distribution: log_uniform_values, min: 0.02, max: 2.0}
  optim.weight_decay: {distribution: log_uniform_values, min: 1.0e-5, max: 1.0e-3}
  augment.magnitude: {distribution: q_uniform, min: 0, max: 15, q: 1}
  loss.label_smoothing: {distribution: uniform, min: 0.0, max: 0.2}
