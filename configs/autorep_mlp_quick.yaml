# For `search`: a small MLP space in minutes, on CIFAR-10. The values are ours, from no paper.
base: autorep_cnn_quick.yaml
model:
  name: mlp_space
  width: 0.1
  args: {blocks: [2, 2], token_ratios: [0.5, 1], ratios: [1, 2]}
optim:
  lr: 0.002
search:
  macs: 2.5M
