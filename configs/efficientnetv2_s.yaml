# EfficientNetV2-S on ImageNet: the paper's recipe, with its code's values where it is silent. Add --data.root FOLDER.
model:
  name: efficientnetv2_s
  dropout: 0.3
data:
  image_size: 384
  train_size: 300
  crop_fraction: 1
  squash: true
  mean: [0.50196, 0.50196, 0.50196]  # 128 / 255
  std: [0.50196, 0.50196, 0.50196]
  batch_size: 64  # not sourced: fits one GPU. The authors' global batch is 4096, and the rate follows yours
augment:
  min_area: 0.05
  magnitude: 15
  magnitude_std: 0
  operation_chance: 1
optim:
  name: rmsprop
  lr: 0.016
  lr_batch_size: 256
  weight_decay: 1.0e-5
  schedule: exponential
  warmup: 0.0142857  # 5 epochs
  drop_every: 0.00685714  # 2.4 epochs
  gamma: 0.97
loss:
  label_smoothing: 0.1
progressive:
  start_size: 128
  start_magnitude: 5
  start_dropout: 0.1
ema:
  decay: 0.9999
trainer:
  max_epochs: 350
