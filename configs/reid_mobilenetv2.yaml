# MobileNetV2 on Market-1501, at Deep Mutual Learning's size. Add --data.root FOLDER. It has never been run on that data.
base: reid_resnet50.yaml
model:
  name: mobilenetv2
data:
  image_size: [160, 64]
augment:
  shift: 5
