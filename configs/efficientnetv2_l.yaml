# EfficientNetV2-L on ImageNet. Add --data.root FOLDER.
base: efficientnetv2_s.yaml
model:
  name: efficientnetv2_l
  dropout: 0.5
data:
  image_size: 480
  train_size: 380
  batch_size: 32  # not sourced
augment:
  magnitude: 25
  mixup: 0.4
