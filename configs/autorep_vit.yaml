# For `search`: a space after AutoFormer-Tiny, on ImageNet. Add --data.root FOLDER. The recipe and the budget are ours.
model:
  name: vit_space
data:
  image_size: 224
  batch_size: 128
augment:
  magnitude: 9
  erasing: 0.25
  mixup: 0.8
  cutmix: 1.0
optim:
  name: adamw
  lr: 1.0e-3
  lr_batch_size: 1024
  weight_decay: 0.05
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 300
search:
  length: 1
  params: 6.3M
