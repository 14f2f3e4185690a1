"""Runs baselines/lts_pytorch.py, which has no flag for it, with another seed. Usage: FOLDER EPOCHS SEED DEVICE"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "baselines"))

import lts_pytorch

if __name__ == "__main__":
    lts_pytorch.SEED = int(sys.argv[3])
    lts_pytorch.main(sys.argv[1], int(sys.argv[2]), sys.argv[4])
