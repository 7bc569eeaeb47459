format_version: 1
task: classify
seed: 0
output: search
checkpoint_minutes: 10.0
model:
  activation: null
  pretrained: null
  trust: null
  width: 0.03
  small_images: true
  streams: null
  sse: null
  multi_branch: null
  dropout: 0.1
  args: {}
  name: parnet_space
  members: null
  params: null
  macs: null
data:
  batch_size: 32
  workers: null
  image_size: 16
  crop_fraction: null
  root: null
  dataset: digits
  label_column: null
  eval_images: null
  cache_dir: null
  train_size: null
  squash: null
  train_images: null
  holdout: null
  selects: false
  blind: false
  crops: 1
  split_seed: 0
  cache_gb: 50.0
  mean: null
  std: null
  module: null
augment:
  crop: shift
  min_area: 0.08
  shift: 1
  flip: false
  magnitude: 0.0
  magnitude_std: 0.5
  operations: 2
  operation_chance: 0.5
  lighting: 0.0
  erasing: 0.0
  mixup: 0.1
  cutmix: 0.0
detect:
  neck_width: 256
  mosaic: 0.5
  scale: 1.5
optim:
  name: sgd
  lr: 0.05
  lr_batch_size: 32
  momentum: 0.9
  nesterov: true
  weight_decay: 0.0005
  decay_all: false
  schedule: cosine
  warmup: 0.1
  warmup_start: 0.0
  milestones: [0.25, 0.5, 0.75]
  drop_every: 0.1
  gamma: 0.1
loss:
  label_smoothing: 0.1
  module: null
progressive:
  enabled: true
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
  enabled: true
  decay: 0.99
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
  mode: auto
  project: null
  entity: null
  group: null
  tags: []
  images: 0
trainer:
  max_epochs: 8
  devices: 1
  accumulate_grad_batches: 1
  max_steps: 4
then: {}
space:
  name: null
  sample: 0
  seed: 0
  macs: null
study:
  name: null
  caption: null
  label: null
  varied: []
  baseline: null
  paper_top1: null
search:
  method: supernet
  expansion: dbb
  length: 0.5
  macs: null
  params: null
  depth: null
  latency_ms: null
  strategy: evolution
  generations: 1
  population: 3
  parents: 10
  mutation: 0.1
  images: 5000
  calibration_images: 16
reduction:
  enabled: false
  rounds: 12
  paths: 16
  images: 2000
  removal_start: 0.5
  damping: 0.8
  threshold: 2
  floor: 0.25
