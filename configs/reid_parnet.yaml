# ParNet-S on Market-1501, which no paper tried. Add --data.root FOLDER. It has never been run on that data.
base: reid_resnet50.yaml
model:
  name: parnet_s
