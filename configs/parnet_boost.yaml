# The fine-tune at 320 px of the paper's Table 5. It starts from a finished run:
#   python train.py --config parnet_xl.yaml --progressive false --trainer.max_epochs 200 --data.root FOLDER --output runs/long
#   python train.py --config parnet_boost.yaml --model.name runs/long --data.root FOLDER --output runs/boost
#   lit-parnet eval runs/boost --data.root FOLDER --data.image_size 352 --crops 10
base: parnet_l_paper.yaml
model:
  name: runs/long
data:
  image_size: 320
  batch_size: 32  # not sourced
augment:
  min_area: 0.5
  mixup: 0.1
  erasing: 0.6
optim:
  lr: 0.001
  lr_batch_size: 1024  # not sourced: the batch of the released training scripts
  schedule: cosine
  warmup: 0  # not sourced
trainer:
  max_epochs: 16
