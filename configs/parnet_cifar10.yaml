# ParNet on CIFAR-10, which downloads unless you add --data.root FOLDER.
# The authors released neither this network nor its recipe. Only the epochs, flips and shifts come from their comments.
model:
  name: parnet_cifar_s  # a reconstruction
  dropout: 0.2  # not sourced
data:
  dataset: cifar10
  image_size: 32
  batch_size: 128  # not sourced
augment:
  crop: shift
  shift: 4  # not sourced
optim:  # not sourced
  name: sgd
  lr: 0.1
  lr_batch_size: 128
  weight_decay: 3.0e-4
  schedule: steps
  warmup: 0.0125
  milestones: [0.3, 0.6, 0.8]
  gamma: 0.2
trainer:
  max_epochs: 400
