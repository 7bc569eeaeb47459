# A tiny ParNet for data in Market-1501's layout, in minutes on a CPU. Add --data.root FOLDER. The values are ours.
task: reid
model:
  name: parnet_s
  width: 0.125
data:
  image_size: [128, 64]
  batch_size: 32
augment:
  crop: shift
  shift: 6
optim:
  name: muon
  lr: 0.004
  lr_batch_size: null
  weight_decay: 0.05
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 10
  check_val_every_n_epoch: 2
