# The short training that RegNet's paper gives each network of a population. Add --data.root FOLDER.
base: regnety_400mf.yaml
model:
  name: regnetx_400mf
space:
  macs: [360M, 400M]
optim:
  lr: 0.05
  warmup: 0  # not sourced
trainer:
  max_epochs: 10
