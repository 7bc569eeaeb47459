# For `search`: EfficientNetV2's training-aware search, around EfficientNetV2-S. Add --data.root FOLDER.
# The paper starts from EfficientNet-B4, and released no search code.
base: efficientnetv2_s.yaml
search:
  method: training_aware
  strategy: random
  length: 0.0286  # 10 of 350 epochs
  generations: 20
  population: 50
  images: 25000
