# For `search`: a space around Mixer-S/16, on ImageNet. Add --data.root FOLDER. The space and all values are ours.
base: autorep_vit.yaml
model:
  name: mlp_space
search:
  params: 13M
