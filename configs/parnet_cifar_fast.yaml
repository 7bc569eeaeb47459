# A depth-12 ParNet made for time to accuracy on CIFAR-10, which downloads unless you add --data.root FOLDER.
# The values are ours, from no paper. They were tuned on a hold-out of the training set, with seed 0.
base: parnet_cifar10.yaml
model:
  name: parnet_cifar_fast
  dropout: 0
augment:
  shift: 0
  flip: alternate
optim:
  name: muon
  lr: 0.015
  lr_batch_size: null
  momentum: 0.85
  weight_decay: 0.1
  schedule: linear
  warmup: 0.05
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: -1
  max_steps: 960  # two and a half epochs
  limit_val_batches: 0  # the final evaluation is enough
