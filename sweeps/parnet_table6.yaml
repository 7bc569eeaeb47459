# On parnet_cifar_s these widths give parnet_cifar_s, _m and _l, which are reconstructions.
# Run it again into the same folder with --config parnet_cifar100.yaml for the table's other half.
name: parnet_table6
description: ParNet on CIFAR at three widths (ParNet's Table 6).
method: grid
metric: {name: top1, goal: maximize}
command: ["${env}", "${interpreter}", -m, lit_parnet, train, --config, parnet_cifar10.yaml, "${args}"]
parameters:
  scale.width: {values: [1, 3.375, 5]}
  seed: {values: [0, 1, 2]}
