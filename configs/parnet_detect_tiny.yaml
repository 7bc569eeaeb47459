# A tiny ParNet detector for a small set in COCO's JSON, such as BCCD, from scratch on a CPU. Add --data.root FOLDER.
# The values are ours, from no paper. They were checked on a hold-out of BCCD's training images.
task: detect
model:
  name: parnet_s
  width: 0.25
data:
  image_size: [192, 256]
  batch_size: 8
augment:
  lighting: 0.1
detect:
  neck_width: 48
  mosaic: 0.5
  scale: 1.25
optim:
  name: muon
  lr: 0.004
  lr_batch_size: null
  weight_decay: 0.05
  warmup: 0.05
progressive:
  stages: 3
  start_size: [120, 160]
ema:
  decay: 0.99
trainer:
  max_epochs: 40
  check_val_every_n_epoch: 5
