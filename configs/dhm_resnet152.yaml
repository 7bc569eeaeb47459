# DHM on ResNet-152 and ImageNet, with the recipe of its authors' code. Add --data.root FOLDER.
base: dhm_resnet110.yaml
model:
  name: resnet152
data:
  dataset: null
  image_size: 224
  batch_size: 32  # not sourced: the authors' global batch of 256, on 8 GPUs
augment:
  crop: resized
optim:
  lr_batch_size: 256
  milestones: [0.3333333, 0.6666667]  # from the 31st and the 61st epoch
trainer:
  max_epochs: 90
