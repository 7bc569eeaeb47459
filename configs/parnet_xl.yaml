# ParNet-XL on ImageNet, with progressive learning. Add --data.root FOLDER.
base: parnet_l.yaml
model:
  name: parnet_xl
