# A base for running any shipped sweep in minutes a trial: every network at an eighth of its width, on CIFAR-10.
# The data downloads unless you add --data.root FOLDER. The values are ours, from no paper.
model:
  name: parnet_m
  width: 0.125
  small_images: true
data:
  dataset: cifar10
  image_size: 32
  batch_size: 128
augment:
  crop: shift
  shift: 4
  magnitude: 9
  erasing: 0.1
optim:
  lr: 0.1
  lr_batch_size: 128
  weight_decay: 5.0e-4
trainer:
  max_epochs: 6
