# From 120 epochs at 224 px: 200 epochs; then 16 more at 320 px, as in parnet_boost.yaml; then 10 crops at 352 px.
# The last two rows start from the second row's weights.
name: parnet_table5
description: Boosting ParNet (ParNet's Table 5, on ImageNet).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_xl.yaml, "${args}"]
parameters:
  variant:
    values:
      - {study.label: Base, study.paper_top1: 78.55}
      - {study.label: Longer training, scale.length: 1.6667}
      - study.label: Then higher resolution
        scale.length: 1.6667
        then: &boost
          scale.size: 1.4286
          scale.length: 0.08
          augment.min_area: 0.5
          augment.mixup: 0.1
          augment.erasing: 0.6
          optim.lr: 0.001
          optim.lr_batch_size: 1024
          optim.schedule: cosine
          optim.warmup: 0
      - study.label: Then 10 crops
        scale.length: 1.6667
        then:
          <<: *boost
          scale.eval_size: 1.1
          data.crops: 10
          data.crop_fraction: 0.875
  progressive: {value: false}
  study.baseline: {value: Base}
  seed: {values: [0, 1, 2]}
