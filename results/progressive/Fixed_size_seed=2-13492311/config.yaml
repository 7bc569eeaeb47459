format_version: 1
task: classify
seed: 2
output: null
checkpoint_minutes: 10.0
model:
  activation: null
  pretrained: null
  trust: null
  width: 0.25
  small_images: true
  streams: null
  sse: null
  multi_branch: null
  dropout: 0.3
  args: {}
  name: resnet18
  members: null
  params: null
  macs: null
data:
  batch_size: 250
  workers: null
  image_size: 32
  crop_fraction: null
  root: cifar10-jpeg
  dataset: cifar10
  label_column: null
  eval_images: null
  split_seed: 0
  cache_dir: null
  train_size: null
  squash: null
  train_images: 5000
  holdout: null
  selects: false
  blind: false
  crops: 1
  cache_gb: 50.0
  mean: null
  std: null
  module: null
augment:
  crop: shift
  min_area: 0.08
  shift: 4
  flip: true
  magnitude: 15.0
  magnitude_std: 0.5
  operations: 2
  operation_chance: 0.5
  lighting: 0.0
  erasing: 0.1
  mixup: 0.2
  cutmix: 0.0
detect:
  neck_width: 256
  mosaic: 0.5
  scale: 1.5
optim:
  name: muon
  lr: 0.015
  lr_batch_size: null
  momentum: 0.85
  nesterov: true
  weight_decay: 0.1
  decay_all: false
  schedule: linear
  warmup: 0.05
  warmup_start: 0.0
  milestones: [0.25, 0.5, 0.75]
  drop_every: 0.1
  gamma: 0.1
loss:
  label_smoothing: 0.0
  module: null
progressive:
  enabled: false
  rule: paper
  constant_regularisation: false
  stages: 4
  draws: 44
  start_size: null
  start_magnitude: 5.0
  start_mixup: 0.0
  start_cutmix: 0.0
  start_dropout: 0.0
dhm:
  enabled: false
  mode: dhm
  weight: 1.0
  temperature: 1.0
  direction: both
  forks: null
  peers: []
precise_bn:
  enabled: false
  images: 8192
ema:
  enabled: false
  decay: 0.9999
fusion:
  enabled: true
  tolerance: 0.001
callbacks: {}
speed:
  compile: auto
  cuda_graphs: false
  channels_last: true
  fused_optimiser: true
wandb:
  mode: disabled
  project: null
  entity: null
  group: null
  tags: []
  images: 0
trainer:
  max_epochs: 40
  devices: 1
  accumulate_grad_batches: 1
  limit_val_batches: 0
then: {}
space:
  name: null
  sample: 0
  seed: 0
  macs: null
study:
  name: progressive
  caption: Fixed size, growing size, and growing size with rising regularisation.
  label: Fixed size
  varied: []
  baseline: Fixed size
  paper_top1: null
