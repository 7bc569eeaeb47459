# For `search`: SPOS's ImageNet space and recipe, with AutoRep's expansion and reduction. Add --data.root FOLDER.
# AutoRep published no values, so the reduction's defaults and the scoring images are ours.
model:
  name: spos
data:
  image_size: 224
  batch_size: 128  # SPOS's 1024 on 8 GPUs
optim:
  lr: 0.5
  lr_batch_size: 1024
  nesterov: false
  weight_decay: 4.0e-5
  schedule: linear
  warmup: 0
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 240  # 300,000 steps of 1024
search:
  length: 0.5
  macs: 330M
