# For `search`: a small CNN-Transformer space in minutes, on CIFAR-10. The values are ours, from no paper.
base: autorep_cnn_quick.yaml
model:
  name: hybrid_space
  width: 0.33
  args: {blocks: [1, 1, 1, 2], kernels: [3, 5], ratios: [1, 2]}
search:
  macs: 3.9M
