"""`python train.py --config parnet_l.yaml` is `lit-parnet train --config parnet_l.yaml`."""

import sys

from lit_parnet.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
