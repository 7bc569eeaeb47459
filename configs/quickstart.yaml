# A tiny ParNet on bundled 8 px digits, with every method on. The values are ours, from no paper.
model:
  name: parnet_cifar_tiny
  dropout: 0.1
data:
  dataset: digits
  image_size: 16
  batch_size: 32
augment:
  crop: shift
  shift: 1
  flip: false  # a mirrored digit is no digit
  mixup: 0.1
optim:
  lr: 0.05
  lr_batch_size: 32
  weight_decay: 5.0e-4
  warmup: 0.1
loss:
  label_smoothing: 0.1
progressive:
  stages: 4
ema:
  decay: 0.99
trainer:
  max_epochs: 8
