# ParNet-L on ImageNet: the paper's recipe, plus EfficientNetV2's progressive learning. Add --data.root FOLDER.
base: parnet_l_paper.yaml
progressive:  # not sourced: ParNet's authors trained at one size. At 224 px the stages are 128, 160, 192 and 224
  stages: 4
  start_magnitude: 5
  start_dropout: 0
