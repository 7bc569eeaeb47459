# ParNet-L on ImageNet at a fixed size, for the paper's tables. Add --data.root FOLDER.
# The authors never published the whole recipe. Unmarked values come from their code or their comments on it.
model:
  name: parnet_l
  dropout: 0.1
data:
  image_size: 224
  batch_size: 64  # not sourced: fits one GPU. The authors' global batch is 2048, and the rate follows yours
augment:
  magnitude: 9
  magnitude_std: 0.5
  erasing: 0.4
optim:
  name: sgd
  lr: 0.8  # not sourced
  lr_batch_size: 2048
  weight_decay: 1.0e-4
  schedule: steps  # not sourced: a tenth every 30 epochs. The released scripts use cosine
  warmup: 0.0416667  # not sourced: 5 epochs
  milestones: [0.25, 0.5, 0.75]  # not sourced
  gamma: 0.1  # not sourced
loss:
  label_smoothing: 0.1
ema:
  decay: 0.9999
trainer:
  max_epochs: 120
