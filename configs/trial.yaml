# Laid over any recipe that is started with no data: a few steps of its real network, through every stage.
data:
  dataset: digits
  train_images: 32
  eval_images: 20
  batch_size: 8
trainer:
  max_epochs: 2
