# ParNet-S on ImageNet, with progressive learning. Add --data.root FOLDER.
base: parnet_l.yaml
model:
  name: parnet_s
  dropout: 0
augment:
  erasing: 0.2
