# DHM on ResNet-110 and CIFAR-100, with the recipe of its authors' code. The data downloads unless you add --data.root.
model:
  name: resnet110
data:
  dataset: cifar100
  image_size: 32
  batch_size: 128
augment:
  crop: shift
  shift: 4
optim:
  name: sgd
  lr: 0.1
  lr_batch_size: 128
  nesterov: false
  weight_decay: 1.0e-4
  decay_all: true
  schedule: steps
  warmup: 0
  milestones: [0.4939024, 0.7439024]  # epochs 81 and 122
dhm:
  mode: dhm
trainer:
  max_epochs: 164
