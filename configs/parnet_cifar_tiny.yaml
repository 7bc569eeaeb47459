# The smallest ParNet on CIFAR-10 for a few epochs: minutes on a CPU. The values are ours, from no paper.
base: parnet_cifar10.yaml
model:
  name: parnet_cifar_tiny
  dropout: 0
optim:
  schedule: cosine
  warmup: 0.02
trainer:
  max_epochs: 4
