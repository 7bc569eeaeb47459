# EfficientNetV2-M on ImageNet. Add --data.root FOLDER.
base: efficientnetv2_s.yaml
model:
  name: efficientnetv2_m
  dropout: 0.4
data:
  image_size: 480
  train_size: 380
  batch_size: 32  # not sourced
augment:
  magnitude: 20
  mixup: 0.2
