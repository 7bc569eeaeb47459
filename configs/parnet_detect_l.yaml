# ParNet-L on COCO. Add --data.root FOLDER, and --model.name RUN to start from a classifier. It has never been run.
# The paper's detector and recipe were not released. These values are usual ones for one-stage detectors.
task: detect
model:
  name: parnet_l
data:
  image_size: 640
  batch_size: 8
augment:
  lighting: 0.1
detect:
  neck_width: 256
  mosaic: 0.5
  scale: 2
optim:
  name: adamw
  lr: 0.001
  lr_batch_size: 64
  weight_decay: 0.05
  warmup: 0.01
progressive:
  stages: 4
  start_size: 352
ema:
  decay: 0.9999
trainer:
  max_epochs: 300
  check_val_every_n_epoch: 5
