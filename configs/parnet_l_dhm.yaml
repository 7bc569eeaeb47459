# ParNet-L with DHM, progressive learning and fusion together. No paper has tried this. Add --data.root FOLDER.
base: parnet_l.yaml
dhm:
  mode: dhm
