import sys

from lit_parnet.cli import main

if __name__ == "__main__":
    sys.exit(main())
