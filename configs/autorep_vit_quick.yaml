# For `search`: a small ViT space in minutes, on CIFAR-10. The values are ours, from no paper.
base: autorep_cnn_quick.yaml
model:
  name: vit_space
  width: 0.25
  args: {blocks: [2, 2], heads: [2, 3], ratios: [1, 2]}
optim:
  lr: 0.002
search:
  macs: 3.3M
