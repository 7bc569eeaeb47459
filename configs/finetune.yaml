# Transfer to other classes. Add --data.root FOLDER, and any MODEL as --model.name. The values are ours, from no paper.
model:
  name: timm/resnet18.a1_in1k
augment:
  min_area: 0.5
optim:
  name: adamw
  lr: 0.001
  lr_batch_size: null
  weight_decay: 0.01
  warmup: 0.1
loss:
  label_smoothing: 0.1
trainer:
  max_epochs: 10
