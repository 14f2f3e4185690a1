"""Encodes a table's texts with the reference implementation. Usage: TABLE OUT.npy float32|bfloat16"""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "baselines"))

import encoder_linear
import numpy as np
import pandas as pd
import torch

if __name__ == "__main__":
    table, out, precision = sys.argv[1:]
    texts = pd.read_csv(table, dtype=str, keep_default_na=False).text
    vectors, seconds = encoder_linear.encode(texts, getattr(torch, precision))
    np.save(out, vectors)
    print(json.dumps({"seconds": seconds}))
