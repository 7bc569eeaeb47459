# The base of the studies in results/. The data downloads unless you add --data.root FOLDER.
# A tenth of CIFAR-10 for 20 epochs, so that a network can overfit and regularisation has something to do.
# The optimiser's values are parnet_cifar_fast.yaml's. Nothing was tuned for these studies.
base: small_scale.yaml
data:
  train_images: 5000
  batch_size: 250
optim:
  name: muon
  lr: 0.015
  lr_batch_size: null
  momentum: 0.85
  weight_decay: 0.1
  schedule: linear
  warmup: 0.05
trainer:
  max_epochs: 20
  limit_val_batches: 0
wandb:
  mode: disabled
