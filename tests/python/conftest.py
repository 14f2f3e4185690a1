import os

import numpy as np
import pandas as pd
import pytest

os.environ["METAPATH_ENCODER"] = os.environ["METAPATH_PLACES"] = "none"


@pytest.fixture(autouse=True)
def away_from_the_user(tmp_path, monkeypatch):
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def messages():
    """Each of three events has words and users of its own."""
    random = np.random.default_rng(0)
    words = {
        "flood": ["river", "levee", "boats", "rain", "sandbags"],
        "fire": ["smoke", "ash", "flames", "wind", "embers"],
        "quake": ["rubble", "tremor", "fault", "cracks", "aftershock"],
    }
    common = ["today", "town", "help", "people", "road", "news", "night", "school", "north", "please"]
    events = random.choice(list(words), 900)
    return pd.DataFrame(
        {
            "text": [" ".join([*random.choice(words[event], 3), *random.choice(common, 5)]) for event in events],
            "user": [f"{event}{random.integers(20)}" for event in events],
            "event": events,
        }
    )


@pytest.fixture
def papers():
    """A paper's class is its author's field, which only the author's features show. Venues say nothing."""
    import torch
    from torch_geometric.data import HeteroData
    from torch_geometric.transforms import ToUndirected

    generator = torch.Generator().manual_seed(0)
    authors = torch.randint(90, (600,), generator=generator)
    graph = HeteroData()
    graph["paper"].x = torch.randn(600, 4, generator=generator)
    graph["paper"].y = authors % 3
    graph["paper"].train_mask = torch.arange(600) < 400
    graph["paper"].test_mask = torch.arange(600) >= 400
    graph["author"].x = torch.eye(3)[torch.arange(90) % 3]
    graph["venue"].num_nodes = 10
    graph["author", "writes", "paper"].edge_index = torch.stack([authors, torch.arange(600)])
    graph["paper", "in", "venue"].edge_index = torch.stack(
        [torch.arange(600), torch.randint(10, (600,), generator=generator)]
    )
    return ToUndirected()(graph)
