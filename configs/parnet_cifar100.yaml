# ParNet on CIFAR-100, which downloads unless you add --data.root FOLDER.
base: parnet_cifar10.yaml
data:
  dataset: cifar100
