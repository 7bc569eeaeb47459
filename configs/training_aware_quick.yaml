# For `search`: training-aware search in minutes, on CIFAR-10, which downloads unless you add --data.root FOLDER.
# The values are ours, from no paper.
model:
  name: efficientnetv2_b0
  width: 0.25
  small_images: true
  args:
    stochastic_depth: 0
    stages:
      - {width: 64, blocks: 1, stride: 2}
      - {width: 96, blocks: 2, stride: 2}
      - {width: 192, blocks: 2, stride: 2}
data:
  dataset: cifar10
  image_size: 32
  batch_size: 64
augment:
  crop: shift
  shift: 2
optim:
  name: adamw
  lr: 0.004
  lr_batch_size: 64
  weight_decay: 0.05
trainer:
  max_epochs: -1
  max_steps: 1500
search:
  method: training_aware
  length: 0.15
  macs: 10M
  generations: 3
  population: 5
  parents: 3
  mutation: 0.2
  images: 2000
