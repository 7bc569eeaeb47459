# The base of the sweeps for EfficientNetV2's ablations: its recipe, trained and evaluated at one size.
# The paper does not give their settings in full, so this is a reconstruction. Add --data.root FOLDER.
base: efficientnetv2_s.yaml
data:
  image_size: 300
  train_size: null
  crop_fraction: 0.875
  squash: false
