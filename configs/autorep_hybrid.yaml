# For `search`: a CNN-Transformer space on ImageNet. Add --data.root FOLDER. The space and all values are ours.
base: autorep_vit.yaml
model:
  name: hybrid_space
search:
  params: 5M
