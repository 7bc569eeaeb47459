base: parnet_cifar10.yaml
model:
  name: parnet_cifar_s
  dropout: 0
  args: {whitening: true}
data:
  batch_size: 128
augment:
  shift: 1
  flip: alternate
optim:
  name: muon
  lr: 0.015
  lr_batch_size: null
  momentum: 0.8
  weight_decay: 0
  schedule: linear
  warmup: 0.02
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 1
  limit_val_batches: 0
