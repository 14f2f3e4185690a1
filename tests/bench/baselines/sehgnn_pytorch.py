"""SeHGNN (Yang et al., AAAI 2023) in stock PyTorch, with the settings that it reports for HGB's DBLP.

Usage: sehgnn_pytorch.py FOLDER [--seed N]
Features are averaged once along every meta-path of up to 2 hops, and training labels along those of up to 4 that
return to the target. Each path has a two-layer projection, one attention layer fuses them, and a perceptron decides.
"""
import argparse
import json

import hgb
import numpy as np
import scipy.sparse as sp
import torch
from sklearn.metrics import f1_score
from sklearn.preprocessing import normalize
from torch import nn

FEATURE_HOPS, LABEL_HOPS, WIDTH, DROPOUT, RATE, EPOCHS, PATIENCE = 2, 4, 512, 0.5, 1e-3, 200, 50


def path_inputs(graph, train):
    links = {ends: normalize(matrix, "l1") for ends, matrix in graph.links.items()}
    count = graph.sizes[graph.target]
    known = np.zeros((count, graph.labels.max() + 1), "float32")
    known[train, graph.labels[train]] = 1
    inputs, frontier = [], [(graph.target, sp.identity(count, "float32", "csr"))]
    for hops in range(LABEL_HOPS + 1):
        for end, walks in frontier:
            if hops <= FEATURE_HOPS:
                inputs.append(walks @ graph.features[end] if end in graph.features else walks.toarray())
            if hops > 0 and end == graph.target:
                inputs.append(walks @ known - walks.diagonal()[:, None] * known)
        last = hops == LABEL_HOPS - 1
        frontier = [(b, walks @ matrix) for end, walks in frontier for (a, b), matrix in links.items()
                    if a == end and hops < LABEL_HOPS and (b == graph.target or not last)]
    return [torch.from_numpy(np.asarray(values, "float32")) for values in inputs]


class SeHgnn(nn.Module):
    def __init__(self, widths, classes):
        super().__init__()
        paths = len(widths)
        self.embed = nn.ModuleList(nn.Linear(width, WIDTH, bias=False) for width in widths)
        self.project = nn.ParameterList(torch.randn(paths, WIDTH, WIDTH) / WIDTH**0.5 for _ in range(2))
        self.after = nn.ModuleList(nn.Sequential(nn.LayerNorm([paths, WIDTH]), nn.PReLU(), nn.Dropout(DROPOUT)) for _ in range(2))
        self.query, self.key, self.value = nn.Linear(WIDTH, WIDTH // 4), nn.Linear(WIDTH, WIDTH // 4), nn.Linear(WIDTH, WIDTH)
        self.attention = nn.Parameter(torch.zeros(1))
        self.join, self.own = nn.Linear(paths * WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH, bias=False)
        layers = [nn.PReLU(), nn.Dropout(DROPOUT)]
        for _ in range(2):
            layers += [nn.Linear(WIDTH, WIDTH), nn.BatchNorm1d(WIDTH, affine=False), nn.PReLU(), nn.Dropout(DROPOUT)]
        self.decide = nn.Sequential(*layers, nn.Linear(WIDTH, classes), nn.BatchNorm1d(classes, affine=False))

    def forward(self, inputs, rows):
        embedded = [nn.functional.dropout(embed(values[rows]), DROPOUT, self.training) for embed, values in zip(self.embed, inputs)]
        x = torch.stack(embedded, 1)
        for weights, after in zip(self.project, self.after):
            x = after(torch.einsum("npi,pio->npo", x, weights))
        shares = torch.softmax(self.query(x) @ self.key(x).transpose(1, 2) / (WIDTH // 4) ** 0.5, -1)
        x = x + self.attention * (shares @ self.value(x))
        return self.decide(self.join(x.flatten(1)) + self.own(embedded[0]))


def main(folder, seed):
    torch.manual_seed(seed)
    graph = hgb.read(folder)
    validation, train = np.split(np.random.default_rng(seed).permutation(graph.train), [len(graph.train) // 5])
    inputs, labels = path_inputs(graph, train), torch.from_numpy(graph.labels)
    model = SeHgnn([values.shape[1] for values in inputs], int(labels.max()) + 1)
    optimizer = torch.optim.Adam(model.parameters(), RATE)
    least, best_epoch, kept = np.inf, 0, None
    for epoch in range(EPOCHS):
        model.train()
        optimizer.zero_grad()
        nn.functional.cross_entropy(model(inputs, train), labels[train]).backward()
        optimizer.step()
        model.eval()
        with torch.no_grad():
            loss = nn.functional.cross_entropy(model(inputs, validation), labels[validation]).item()
        if loss < least:
            least, best_epoch, kept = loss, epoch, {name: value.clone() for name, value in model.state_dict().items()}
        if epoch - best_epoch >= PATIENCE:
            break
    model.load_state_dict(kept)
    with torch.no_grad():
        predicted = model(inputs, graph.test).argmax(1).numpy()
    scores = {f"{a}_f1": round(f1_score(graph.labels[graph.test], predicted, average=a), 4) for a in ("micro", "macro")}
    print(json.dumps(scores | {"paths": len(inputs), "epochs": epoch + 1}))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder")
    parser.add_argument("--seed", type=int, default=1)
    main(**vars(parser.parse_args()))
