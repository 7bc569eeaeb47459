# ParNet-XL on COCO, after the paper's Table 4. A reconstruction that has never been run. Add --data.root FOLDER.
base: parnet_detect_l.yaml
model:
  name: parnet_xl
detect:
  neck_width: 320
