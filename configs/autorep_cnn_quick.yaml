# For `search`: a narrow SPOS space in minutes, on CIFAR-10, which downloads unless you add --data.root FOLDER.
# The values are ours, from no paper.
model:
  name: spos
  width: 0.25
  small_images: true
  dropout: 0
  args: {blocks: [1, 2, 2, 1]}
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
  max_epochs: 2
search:
  length: 0.5
  macs: 1.8M
  generations: 4
  population: 12
  parents: 4
  mutation: 0.2
  images: 2000
  calibration_images: 256
reduction:
  rounds: 7
  paths: 6
  images: 512
