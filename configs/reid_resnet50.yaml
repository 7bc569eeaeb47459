# ResNet-50 on Market-1501, from scratch. Add --data.root FOLDER. It has never been run on that data.
# DHM's set-up was not released. Unmarked values are those of Deep Mutual Learning's paper and code.
# --dhm.mode dsl, dhm or mutual gives the other arms, and --model.name RUN starts from a classifier.
task: reid
model:
  name: resnet50
data:
  image_size: [256, 128]  # not sourced: the usual size for ResNet-50
  batch_size: 16
augment:
  crop: shift
  shift: 10  # not sourced
optim:
  name: adamw
  lr: 2.0e-4
  lr_batch_size: null
  momentum: 0.5
  weight_decay: 0  # not sourced
  schedule: cosine  # not sourced
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 124  # 100,000 steps
  check_val_every_n_epoch: 10
