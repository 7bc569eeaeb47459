# For `search`: ParNet-S with a choice of block in its streams, at depth 12. Add --data.root FOLDER. The space is ours.
base: parnet_s.yaml
model:
  name: parnet_space
search:
  params: 19.2M  # ParNet-S has 19.1M
