# RegNetY-400MF on ImageNet, with the recipe of all the paper's models. Add --data.root FOLDER.
model:
  name: regnety_400mf
data:
  image_size: 224
  batch_size: 128  # not sourced: the authors' differs by model, and the rate follows yours
augment:
  lighting: 0.1  # not sourced: AlexNet's deviation
optim:
  name: sgd
  lr: 0.1
  lr_batch_size: 128
  weight_decay: 5.0e-5
  decay_all: true
  schedule: cosine
  warmup: 0.05
  warmup_start: 0.1
precise_bn:
  images: 8192
trainer:
  max_epochs: 100
