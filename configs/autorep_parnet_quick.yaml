# For `search`: a narrow ParNet space at depth 12 in minutes, on CIFAR-10, which downloads unless you add
# --data.root FOLDER. The values are ours, from no paper.
base: parnet_cifar_fast.yaml
model:
  name: parnet_space
  small_images: true
  multi_branch: false
  args: {widths: [16, 32, 48, 96], whitening: true}
data:
  batch_size: 64
trainer:
  max_steps: 700
search:
  length: 1
  macs: 9M
  generations: 4
  population: 12
  parents: 4
  mutation: 0.2
  images: 2000
  calibration_images: 256
reduction:
  rounds: 7
  paths: 6
  images: 512
