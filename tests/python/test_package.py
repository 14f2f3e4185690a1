import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import metapath
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import scipy.sparse
from sklearn.model_selection import cross_val_score


def command_line(*arguments):
    return json.loads(
        subprocess.run([os.environ["METAPATH_PROGRAM"], *arguments, "--json"], check=True, capture_output=True).stdout
    )


def test_a_table_gives_the_run_that_the_command_line_gives_and_shares_its_workspace(messages):
    messages.to_csv("messages.csv", index=False)
    expected = command_line("train", "messages.csv", "--epochs", "6", "--seed", "3", "--device", "cpu")
    for table in (messages, pa.table(messages)):
        run = metapath.train(table, epochs=6, seed=3, device="cpu", name="from a notebook")
        assert run.record["test"] == expected["test"]
        assert list(run.ranking["path"]) == [path["path"] for path in expected["paths"]]
    assert [run["name"] for run in command_line("runs")][1:] == ["from a notebook"] * 2
    assert metapath.Run(1).record["test"] == expected["test"]
    assert len(metapath.runs()) == 3


def test_the_classifier_follows_scikit_learn(messages):
    X, y = messages[["text", "user"]], messages["event"].map({"flood": 10, "fire": 2, "quake": 7})
    assert cross_val_score(metapath.LTSClassifier(epochs=4), X, y, cv=2).min() > 0.98
    model = metapath.LTSClassifier(epochs=4).fit(X[:700], y[:700])
    new = X[700:].copy()
    new.loc[705, "text"] = ""
    with pytest.warns(UserWarning, match="skipped: 1"):
        probabilities = model.predict_proba(new)
    assert np.isnan(probabilities[5]).all()
    assert (np.delete(model.classes_[probabilities.argmax(axis=1)] == y[700:], 5)).mean() > 0.98
    assert list(model.predict(["smoke and flames", "river over the levee"])) == [2, 10]
    assert model.transform(X[:9]).shape == (9, model.transform().shape[1])
    assert list(pickle.loads(pickle.dumps(model)).predict(X[:9])) == list(y[:9])


def test_pytorch_geometric_gives_a_graph_and_takes_the_paths(papers):
    import torch
    from torch_geometric.transforms import AddMetaPaths

    model = metapath.LTSClassifier(epochs=8, hops=3).fit(papers)
    assert model.run_.record["test"]["rows"] == 200
    assert (model.predict()[400:] == papers["paper"].y[400:].numpy()).all()
    assert model.ranking_["path"][0].startswith("PA")
    assert len(AddMetaPaths(model.metapaths_)(papers).metapath_dict) == len(model.metapaths_) > 0

    # PyTorch still learns in this process.
    weights = torch.ones(3, requires_grad=True)
    (weights @ weights).backward()
    assert weights.grad.tolist() == [2, 2, 2]


def test_matrices_give_a_number_and_links():
    random = np.random.default_rng(1)
    groups = np.arange(600) % 30
    wealth = random.normal(size=(30, 1))
    joins = scipy.sparse.coo_array((np.ones(600), (np.arange(600), groups)))
    knows = scipy.sparse.csr_array(np.triu((groups[:, None] == groups) & (random.random((600, 600)) < 0.4), 1))
    graph = metapath.from_matrices(
        {("person", "joins", "club"): joins, ("person", "knows", "person"): knows},
        features={"club": wealth},
        target="person",
    )

    partly = np.where(groups < 20, groups % 2, -1)
    assert metapath.from_matrices({("person", "joins", "club"): joins}, target="person", labels=partly).classes == [
        "0",
        "1",
    ]

    income = 10 * wealth[groups, 0] + random.normal(size=600)
    assert np.abs(metapath.LTSRegressor().fit(graph, income).predict() - 10 * wealth[groups, 0]).mean() < 1

    links = metapath.LinkPredictor(epochs=8).fit(graph, relation="knows")
    scores = links.predict_proba(pd.DataFrame({"source": [0, 0], "target": [570, 571]}))[:, 1]
    assert scores[0] > 0.5 > scores[1]
    missing = links.run_.missing_links(20)
    assert list(missing["source"].astype(int) % 30) == list(missing["target"].astype(int) % 30) != []


def test_what_a_run_learnt_comes_as_data_frames(papers):
    run = metapath.train(papers, epochs=8, hops=2)
    assert np.allclose(run.probabilities().sum(axis=1), 1, atol=1e-4)
    assert list(run.embedding("author").index) == [str(author) for author in range(90)]
    assert len(run.path_features(["PA"])) == 600
    assert (run.split()["split"] == "test").sum() == 200
    assert set(run.similar(4, "author", top=5)["id"].astype(int) % 3) == {1}
    assert run.clusters().attrs["nmi"] > 0.95
    assert run.scores.loc["lts", "micro_f1"] == 1


def test_other_threads_go_on_and_ctrl_c_stops_the_run(messages):
    is_training = threading.Event()

    def interrupt():
        if is_training.wait(100):
            os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        metapath.train(
            messages,
            preset="paper",
            epochs=5000,
            hops=2,
            progress=lambda stage, share: stage.startswith("Epoch") and is_training.set(),
        )
    assert list(metapath.runs()["status"]) == ["stopped"]


def test_bad_input_names_its_cause(messages):
    with pytest.raises(metapath.InputError, match="epocs"):
        metapath.train(messages, epocs=3)
    with pytest.raises(metapath.InputError, match="900"):
        metapath.LTSClassifier().fit(messages, [1, 2])
    with pytest.raises(metapath.InputError):
        metapath.Run(99)
    with pytest.raises(TypeError, match="from_matrices"):
        metapath.load(np.eye(3))
    assert metapath.runs().empty


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text()
    examples = re.findall(r"^```python\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    assert examples
    subprocess.run([sys.executable, "-c", "\n".join(examples)], check=True)
    assert set(metapath.runs()["status"]) == {"finished"}
