<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Catalogue</name>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectral analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defaults of all other settings. “recommended” ranks paths steadily and scores higher; “paper” is the method as published.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory γ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of a path&apos;s importance carries over to the next epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploration ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that the sampler explores instead of following the importances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How paths are drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multinomial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ε-greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decayed ε-greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multinomial ε-greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encouraged ε-greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many paths are drawn at a time, and the most that the final model uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of the longest candidate path. “auto” takes 2 to 4, as many as give at most 32 paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most passes over the training rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the split, the starting weights and every draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decay β</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ε is multiplied by this after each epoch. The plain ε-greedy sampler does not decay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How importances are scaled after each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the search, or the final fit, after this many epochs without a better validation score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths that are in every draw and in the final model, such as TUT. They may be longer than hops allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths that are no candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“published” scores a path 0 whenever it is not drawn. “running-average” changes only when the path is tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As published</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw each batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw fresh paths for every batch, instead of once an epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rows that see one path only during the search, so that each path is judged fairly alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the epochs that fit a final set, chosen greedily by validation loss. With 0 the model uses the top K.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most validation rows that are scored at each epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of each path&apos;s encoding and of the decoder. “auto” takes 128, or 256 past 32 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the vectors learnt for nodes without features. “auto” takes 64, or 128 past 32 classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most training rows in one step. “auto” takes a sixteenth of them, from 16 to 1,024.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam&apos;s step size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinks the weights at each step, as in AdamW.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of hidden values dropped in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of each label that is spread over all classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a path&apos;s features dropped in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of paths hidden from each training row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time dropout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of training rows from which every path through time is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“published” propagates features as they are. “standardised” centres, scales and compresses them, and learns tables for one-hop paths only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standardised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With standardised inputs, wider features are compressed to this. “auto” takes 64 for each 1,024 training rows, from 64 to 256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With standardised inputs, the step size of the learnt tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propagate labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With standardised inputs, a path that returns to the target type also carries the training labels of other rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear text model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For messages, blend the paths with a linear model of words, character n-grams and time. Its share is reported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the scores to the validation rows, and from that set the threshold of a multi-label task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time guard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave time nodes out of the model where the held-out messages come from another period than the training messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link messages to their authors and the users that they name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link messages to their hashtags and names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link messages to their words, weighted by TF-IDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link messages to their hour, six hours, day and week.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link messages to their place, where the data has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each message its day and time of day as features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off removes the time of posting from every feature, node and model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the text embedding that is learnt from the messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GloVe or fastText text file, to embed messages with instead of learning an embedding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .npy file with a row for each target node, which replaces their features. For other types write U=users.npy, and join several with commas. A + before the file adds to the features instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-graphs to add to the candidates, such as M(AD)M.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“auto” keeps the file&apos;s own split, and is stratified without one. A stratified split keeps copies and reposts of a text on one side. A split by time tests on each class&apos;s latest rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stratified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of labelled rows that steers the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of labelled rows that is scored once, at the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also score the majority class, time alone and linear models on the same split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eigenvalues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many positive eigenvalues of each meta-graph are computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What compresses the meta-graphs&apos; embeddings into one. The paper has “l21”, with “l2” and “linear” as ablations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ℓ2,1 autoencoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ℓ2 autoencoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear autoencoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“weighted” scales each eigenvector by 1 − λ and each row to length 1. “published” only standardises them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the embedding. “auto” takes a quarter of the combined width, or 16 if that is more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long an autoencoder trains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“auto” takes the first NVIDIA GPU where there is one, and else the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of activations and matrix products. “auto” takes 16 bits wherever that is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU threads for training. “auto” takes one a core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One a core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature budget (MB)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path features beyond this many megabytes are computed again when needed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>Time (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of these rows has a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1: %2. Click or drag to see them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves of γ and ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation micro / macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test micro / macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ε %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>final fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 of the paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 from the path alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 lost without the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>micro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>macro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place after the FPP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eigenvalue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · FPP %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the labels used for training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean ± s.d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2
%3: %4
%5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These events have no times.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>The workspace file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the synthetic sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages or a graph to open.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Delete for good?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Papers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3, with no warranty. If you publish results, please cite the papers whose methods it implements. Every language but English is machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart stops a live run, which keeps its best model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages and graphs (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1. Rows: %2 for training, %3 for validation and %4 for the test. The run started at %5, and kept the model of epoch %6 of %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users&apos; names are replaced with pseudonyms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement with the discovered labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 of the paths, epoch by epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance says how well a path does alone. Paths that cannot be told apart share a rank. Candidates in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 lost without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The importance of the leading paths, epoch by epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which path helps which event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the %1 largest of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test rows, by their true and their predicted event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows by what the model has learnt of them. Distances between clumps mean little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinctive %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowTables</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::AnalysisChoice</name>
    <message>
        <source>Earlier results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete analysis %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete discovery %1, with your edits?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::AssessmentTab</name>
    <message>
        <source>Spectra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked meta-graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run whose ranks are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two to compare them on their common component.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;LTS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the chosen meta-graphs candidates of the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked ones are combined on the Embedding tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FPP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first positive point: how many components it falls into. Fewer is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the energy that the first ten eigenvalues hold. More is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many eigenvectors are worth keeping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LTS rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rank among the paths of a run on this data, where it was a candidate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On their common component of %1 nodes, curvature is %2 for %3 and %4 for %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest positive eigenvalues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one or more rows first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::CardList</name>
    <message>
        <source>Messages: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Chart</name>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart as PNG, SVG or PDF.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ColumnTable</name>
    <message>
        <source>Role of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not used)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (of links)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::CompareView</name>
    <message>
        <source>Validation curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 of the paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each path&apos;s rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ConfusionTab</name>
    <message>
        <source>Confusion matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test rows. Click a cell; scroll to zoom, drag to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest errors: true event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test rows of %1, predicted as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::DataPage</name>
    <message>
        <source>Change &amp;import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the same files with other columns, labels or filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds rows with all of these words in their text, author or id. Put a phrase in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows read: %1 · imported: %2 · skipped: %3 · labelled: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (Point here for more.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No labels. Find events on the Discover page, or import again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a class, a check or the timeline to filter. Double-click a row for its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::DiscoverPage</name>
    <message>
        <source>Find &amp;events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train on accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is happening in these messages?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open some on the Data page, and press Find events. They need no labels: the events that you accept become labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster the open messages afresh. Earlier results stay in the list beside this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train LTS with the accepted events as labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add messages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that fit a known event join it, and the rest become new candidates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each message&apos;s &amp;event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From broad to fine events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From broad to fine events. Those that you have edited stay as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the chosen events as labels, or take that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen ones are no events, or take that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the chosen event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the chosen events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Divide the chosen event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By recency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events: %1 · accepted: %2 · noise: %3 of the messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::DiscoverySession</name>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events were edited in the meantime, so “%1” was not carried out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::EmbeddingTab</name>
    <message>
        <source>&amp;Combine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each meta-graph&apos;s error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map of the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each meta-graph&apos;s error: the model keeps those where it is low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a node. Scroll to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a vector for each node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use in LTS…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the vectors, and add them to the nodes&apos; features in the next run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick some meta-graphs on the Assessment tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Combine to make an embedding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The errors show here while the meta-graphs are combined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node has these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NumPy (*.npy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 at epoch %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::EventsTab</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinctive terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>–</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those labelled so, and the unlabelled ones that the model gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores come from these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinctive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far commoner in this event than in the others, with the number of its rows that have them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ExportButton</name>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranked &amp;paths…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON, with scores and settings (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GEXF (*.gexf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GraphML (*.graphml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;whole run, with its messages…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run (*.mpsrun)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep users&apos; real &amp;names in the next export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export run %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ImportDialog</name>
    <message>
        <source>Of the first rows, imported: %1 · skipped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows imported: %1 · skipped: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no labels, which training needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>classes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as a format…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these choices for every file with the same columns, here and on the command line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose the order under Dates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped rows (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the format as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ImportForm</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wide table has a row for each thing, and its columns become node types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes and links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One wide table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the columns&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The platform or tool that wrote the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Labels from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second file is joined by id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The column marked Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nodes that are classified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sheet of the workbook to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of dates such as 03/04/2024.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change it if letters look wrong in the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Western (1252)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central European (1250)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyrillic (1251)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greek (1253)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turkish (1254)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hebrew (1255)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arabic (1256)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic (1257)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Korean (949)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mac Roman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;parator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stands between the fields of a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import only the rows with a given value in this column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value, or one|another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file of ids and labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Inspector</name>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No features, so the model learns them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features: %1, with %2 of the values not zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The median node has %2 links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Biggest hubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links between %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A path can take a relation only from the nodes that it covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1→%2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the nodes at its start that have a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the nodes at its end that a link leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean, among the nodes that it covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads to another node from %1 of the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads somewhere from %1 of the %2. Some examples:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Metapath Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file or try the sample, on the Data page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows and classes of the open file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node types, relations and candidate paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn which paths matter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to train on yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events that a run found, and new messages scored by it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run in the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings compared over several seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-graphs assessed and combined without labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events in messages that have no labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs and workspaces (*.mpsrun *.sqlite);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;Workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open messages or a graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder as one data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a workspace, or name a new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces (*.sqlite);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::MapTab</name>
    <message>
        <source>Map of the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to zoom, drag to move, Shift-drag to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chosen on the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::MessagePanel</name>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contributions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>? %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question mark means that the row fits no known event well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The confidence: how often validation rows with this much support were right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no such rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likeliest, if it is of a known event: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>linear model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its share of the log-odds of the likeliest event, as a Shapley value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1] %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carried along %1 by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the path most often ends. A training row has its label in brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::MessageTabs</name>
    <message>
        <source>Messages of the event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least certain messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the right event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it to the rival event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the chosen messages to another event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an event of the chosen messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen messages belong to no event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message, the most typical first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message, the least certain first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other event that has most of the messages like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To this event (type to find it):</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::NeighbourhoodView</name>
    <message>
        <source>Neighbourhood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2 · links: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::PathsTab</name>
    <message>
        <source>Ranked paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which path helps which event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each path alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths marked = cannot be told apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation micro F1 from this path alone, during the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation rows of %1, those that %2 supports most first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::RankingTable</name>
    <message>
        <source>All paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2–%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“=” marks paths that the validation rows cannot tell apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The normalised score that the sampler follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation micro F1 from this path alone at its last trial, with the 95% interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the path is in the final set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation micro F1 that the whole model loses without this path. It is near 0 where the rest can stand in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the whole model&apos;s validation cross-entropy rises without this path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ResultsPage</name>
    <message>
        <source>No results yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a run, or drop a run&apos;s file here. This page then shows the events that it found, and scores new messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Score a new file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply this run to messages that it has never seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;dictions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the run&apos;s event and confidence for each of its own rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement with discovered labels %1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test micro / macro F1 %1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> · best baseline %1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose messages to score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::RunList</name>
    <message>
        <source>sweep %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · agreement %2 · test %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · validation %2 · test %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::RunView</name>
    <message>
        <source>Importance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the axis to the leading paths, where their lines lie close together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation F1 of the paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance of the %1 leading paths, of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importance of each path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top %1, and the other paths in the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold where it differs from the preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at epoch %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept epoch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no model yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows: %1 training, %2 validation, %3 test</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::RunsPage</name>
    <message>
        <source>No run is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a run to see it, or several with Ctrl or Shift to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each run that you start, here or on the command line, is kept in the workspace and listed on this page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of a run&apos;s name, note, data or status, or a setting such as gamma=0.9.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the run a name and a note (F2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the chosen runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl-click runs to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from the last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the events that this run found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay this run exactly, with its moves of γ and ε.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open in Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this run&apos;s data and settings for the next run. The original file is not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;ote</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete run %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete these %1 runs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The workspace&apos;s copy of any data that no other run uses goes too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SchemaDiagram</name>
    <message>
        <source>Schema diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (target)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SchemaPage</name>
    <message>
        <source>Candidate paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node types and relations. Click one to inspect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to the schema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2 links, of which some are drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2 links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths: %1 · longest: %2 hops</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ScoreStrip</name>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with discovered labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test micro / macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of the prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, micro / macro F1
Test: %2
Validation: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ScoredTab</name>
    <message>
        <source>Events of the new messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;predictions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each message&apos;s id, event, confidence, and whether it fits a known event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All new messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit no known event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against its own labels of known events: micro F1 %1, macro F1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows skipped on import, and so not scored: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::ScoresTab</name>
    <message>
        <source>F1 against dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1 against the share of labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision at 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall at 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A linear SVM on ten random half/half splits, and each node&apos;s ten nearest by cosine. The labels are used for these scores only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make an embedding first, on the Embedding tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data has too few labels to score an embedding.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SettingField</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SettingsForm</name>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Sidebar</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a fol&amp;der…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few thousand made-up messages about eight made-up events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or a folder here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages as CSV, xlsx, JSON or Parquet, including exports of X, Bluesky, Mastodon, Reddit and Telegram.
Graphs as tables of nodes and links, GraphML, GEXF, HGB or one wide table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metapath Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the meta-paths that tell events apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down&amp;load (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 into %2. Files that are there already are not fetched again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: public tweets from six disasters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Licence: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::StructurePage</name>
    <message>
        <source>&amp;Assess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meta-graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All meta-graphs of up to five nodes, or type some, such as M(AD)M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;ranking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the ranked meta-graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assessment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which meta-graphs are worth using?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their spectra tell, without any labels. Open some data on the Data page, and press Assess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored as analysis %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Studio</name>
    <message>
        <source>No run was new to this workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs imported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SweepDialog</name>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Only store it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To run it later, or on a cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many, or a list such as 4,5,6. The spread between seeds tells an effect from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;eeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1. All other settings are those of the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting to vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(nothing more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::SweepsPage</name>
    <message>
        <source>Combinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks across seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sweeps yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep trains with several values of some settings, each over several seeds, so that you can tell an effect from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New sweep…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry out the runs that have not finished. Pause and stop them on the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the sweep and its runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete sweep %1 and its runs?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start another sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean validation micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export sweep %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;ranks across seeds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;Slurm job array…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder for the job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep needs data. Open a file or try the sample, on the Data page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean and the standard deviation over the seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the best mean on the validation rows, by a paired t-test over the seeds. Test scores play no part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test micro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test macro F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each path&apos;s rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each path&apos;s rank, with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run of this combination has finished yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::Text</name>
    <message>
        <source>The stored value “{0}” is missing or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:.0f} MB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0:.1f} GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages of {0} are too few or too alike to split. Move some to a new event instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grouping messages into events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another event is called {0}. Merge the two, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two or more events to merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding similar messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folding copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring the embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has no labels, and training needs them. Name their column “event”, or say where they are when you import: “Labels from” in the window, --label-from on the command line. Or find events first, with Discover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data has only one class, {0}. Training needs at least two to tell apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting a linear model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split by time needs times, and the data has none. Choose another split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A split by author needs authors, and the data has none. Choose another split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation and test shares leave less than a tenth to train on. Lower one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few distinct labelled rows: the split has {0} for training, {1} for validation and {2} for testing, and needs at least 2, 1 and 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not end in .png, .svg or .pdf, so its format is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be opened: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is larger than the limit of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be written: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read. Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at least {0} fields with tabs between them, but found {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a whole number of 0 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no {0}. A graph in the HGB layout needs node.dat and link.dat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {0} is unknown: it is not in node.dat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than {0} node types, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {0} is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this node has {0} features, but others of its type have {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node.dat is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link&apos;s weight cannot be negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than {0} relations, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>relation {0} leads from type {1} to type {2} on earlier lines, but from {3} to {4} here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this node is of another type than those labelled before it. Label one type only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>node {0} is in label.dat too. A node cannot both train and test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds more than one {1}. Open one graph&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>info.dat, line {0}: this is not valid JSON ({1}). Mend the file or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} already exists. Name a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be written. Check the permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users addressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hashtags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude, latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a condition. Write COLUMN=VALUE or COLUMN!=VALUE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format {0} cannot be used: {1}. Mend the file or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{0}” must be one of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no role {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format {0}. Give a file, or one of: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot name a format: it is taken, or has no letter or digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than {0} node types, which is the limit. Choose another column for the type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spreadsheet has rounded its id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it repeats the id of line {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this id is also on line {0} of {1}, so a link to it could mean either node. Make the ids differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks one of its ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a spreadsheet has rounded the id of one of its ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its weight is not a positive number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node {0}, and no other link finds its nodes either. Choose the column that holds the nodes&apos; ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node type {0}. The types are: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is in the HGB layout, which fixes its columns, its labels and its target. Open it without choices for those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read with your format {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no column {1}: its columns are {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files passed over because their names are not those of data: {0}. They include {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a header but no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, and no other row can be imported either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, and no other row is a message either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no text column: its columns are {1}. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the column that holds the messages, or read the file as a wide table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If {0} holds the messages, choose it as the text column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was deleted later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a deletion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its table has no text column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was edited later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it repeats line {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it repeats line {0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages whose ids a spreadsheet has rounded, each of which is kept apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authors left out because a spreadsheet has rounded their ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates left out because they cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has the month first, but {1} on line {2} has the day first. Write all dates one way, best as 2024-03-31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could have the day or the month first, and no other date tells which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read as a date. Write dates as 2024-03-31 14:05, or import without the time column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times left out because they cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times are taken from the tweets&apos; ids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma in {0} could mark thousands or decimals, and no other value tells which for {1}. Save the numbers without separators of thousands, and with a decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features left out because they are not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} needs a column of ids and one of labels. Its header is {1}. Say which column holds the labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the ids in {0}, so they match no row. Export it again with the ids as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No id in {0} is the id of a row, so it labels nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has labels for {1} ids, and labels {2} rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of {0}: {1} ids that a spreadsheet has rounded, and {2} rows that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the split is {0}, but must be train, validation or test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled rows that count as training rows because their split is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}: {1}. The first is in {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it repeats the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a row of totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not meet the filter {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has no sheet {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is an old or password-protected Excel file. Save it as .xlsx without a password, or as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a NumPy file, and reading messages from one would run code that it holds. Save them as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not Unicode, and was read as {1}. If letters look wrong, choose its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format names {0} as a step of cleaning, and there is none such.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an encoding. Give one such as UTF-8, UTF-16LE or windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: this is not {2} text. Mend that line, or choose the file&apos;s encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not text, or it is UTF-16 without a byte-order mark. In that case choose the encoding UTF-16LE or UTF-16BE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds more than {1} files, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a readable archive: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not start as one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together the files are larger than the limit of {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is packed more than {1} times over, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} holds no data. Files in a folder or an archive must end in one of: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} unpacks to more than the limit of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} unpacks to more than {1} times its size, which is the limit. If you trust it, unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a .npy file. Save the features with numpy.save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} must hold a table of numbers, with one or two dimensions. Its header is {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has {1} columns, and features may have 1 to {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is cut short: it ends before its {1} rows do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, row {1}: a value is not a finite number. Replace it, with 0 for example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has more than {1} columns, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the field {0} is longer than the limit of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a field is longer than the limit of {0}, or its quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, line {1}: a quotation mark opens a field and is not closed where the field ends. Close it, or double it if it belongs to the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read as CSV: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has {0} fields, but the header has {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a path to a value: its brackets do not match, or it is too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON ({0}).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid JSON ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values are nested more than {0} deep, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} cannot be read as Parquet: {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not an xlsx workbook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has more than {1} cells, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is XML or HTML, but neither GraphML nor GEXF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hyperedges cannot be read. Make each one a node of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid XML. {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not end in .csv, .json, .md or .tex, so its format is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a word and then 1 to {0} numbers, with spaces between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this word has {0} numbers, but the first has {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a finite number. Word vectors must be in the text format of GloVe or fastText.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has a vector for none of the messages&apos; words. Is it for their language?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} joined along all branches at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} different {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} with the same {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must start at the target type, {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must lead back to the target type, {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meta-graph {0} has a mistake at the ▸, character {1}: {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node type belongs here, one of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brackets need two branches or more, such as (AD) or (PV|PT)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no relation leads from {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the relation from {0} to {1}, one of {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0} itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} joined to the {1} by this meta-graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} with the same {1} as {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} reached by “{1}” from {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} linked to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} hops give {1:.0f} candidate paths, too many to hold in memory (the limit is {2}). Lower hops to {3} or fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a path of this graph. The nearest are {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies and reposts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If these are one thing listed twice, they flatter the score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These start with the same words as another message. The default split keeps them on one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicting labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies of these have another label, so some may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In tiny classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their classes have fewer than {0} rows, so macro F1 will vary with the split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These join the graph, but are neither trained on nor scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads anywhere from these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path through time leads from these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These link only to the users that they name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indexing the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CUDA device is available: this needs an NVIDIA GPU, its driver and the CUDA build. Set the device to cpu or auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no device {0}: the last GPU here is cuda:{1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the {0} candidate paths has an encoder: lower hops or the hidden width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower hops or the table width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower hops, the feature width or the feature budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off a node type, or use fewer rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the batch size or the hidden width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch off the linear text model and the baselines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the embedding width, or use fewer rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs about {0} of memory, and this machine has {1}. {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run needs about {0} of memory, and the GPU has {1}. {2} Or set the device to cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training diverged in epoch {0}. Lower the learning rate, or scale the features.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning the text embedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The messages hold too much text for the linear model. Switch off the linear model and the baselines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting character n-grams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an embedding of the text, then the day and the time of day where they are switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>users</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an embedding of the words of their messages, then their latitude and longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time buckets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting messages into words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replacing users&apos; names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eigensolver did not converge, so its curvature and its place may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It joins no two nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no eigenvalue between 0 and 1, so it offers only its components: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It falls into {0} components, and the largest has {1} of the {2} nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It joins {0:.0f}% of the nodes, and has the highest curvature of those that are whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It joins {0:.0f}% of the nodes, but its energy is no more concentrated than that of {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combining the meta-graphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has too many instances to count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The relation {0} has negative weights, and a spectrum needs positive ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projecting a meta-graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The meta-graph {0} cannot be used: {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no spectral analysis {0} in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no discovery {0} in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window has changed these events, so this edit was not saved. Open them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a database, but not a Metapath Studio workspace. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} was saved by a newer Metapath Studio (format {1}; this one reads up to {2}). Update to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is damaged: its entry {1} is not as it was written. Use a backup or another copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected paths alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Majority class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear model of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear model of text and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear model of own features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run {0} in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} is running. Stop it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} was not interrupted, so there is nothing to resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} cannot be locked: another process has it, or the folder of {1} is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path {0} is both pinned and excluded. Choose one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every candidate path is excluded. Exclude fewer, or raise hops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a graph, and events are found in messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New messages: {0} joined known events, {1} are in new candidates, and {2} are noise. Already there: {3}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every message of {0} is in the data set already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept at least two events to train on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storing the data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} has no ranking: its status is “{1}” and it has no model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discovered events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These were found by clustering, without labels. Events that were not discarded: {0}. The largest follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Users&apos; names are replaced with pseudonyms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not end in .csv, .json, .md, .tex, .html, .pdf, .gexf, .graphml or .mpsrun, so its format is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} has no model: its status is “{1}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is the workspace itself. Name another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not exist, or is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample (synthetic)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These messages, users, places and events are all made up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no node type {0} to give features to. The types are {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {0} are given features twice. Join the files into one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} has {1} rows, but there are {2} {3}. It needs a row for each, in their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word vectors apply to messages, and this is a graph. Give it node features instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} could not be downloaded: {1}. Check the connection and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is there already, but is not the published file. Move it away, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The download of {0} does not match its checksum, so it was discarded. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} was trained on a graph, and only a run on messages can score new ones. Its predictions for the graph&apos;s own nodes need no input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} was trained on your own features of its messages, which new messages lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrating the confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying each path on each event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is a graph, and only messages can be scored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These messages come from another period than the training messages, so their times were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the graph in the workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting “{0}” takes {1}, not {2}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}, or a whole number from {1:.0f} to {2:.0f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from {0:.0f} to {1:.0f}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from {0} to {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, cpu, cuda, or cuda:N for the GPU of that number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names joined with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU {0}: {1}, {2}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out. Lower the batch size, hops or the feature budget, free the GPU of other work, or set the device to cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory ran out. Lower hops, the batch size or the feature budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unexpected error ended the work: {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run {0}: the workspace {1} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs about {0} of memory, and there is {1}. Lower the eigenvalues, or combine fewer meta-graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the {0} simplest meta-graphs were assessed. Name any others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assessing {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eigensolver did not converge on {0}, so some of its eigenvalues may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These have so many instances that they are assessed only when named: {0}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No meta-graph joins the {0}: they have no links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Embedding {0}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to embed: none of these meta-graphs tells groups of nodes apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing {0} and {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} does not end in .npy or .csv, so its format is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis {0} has no embedding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0}seed {1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no sweep {0} in {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} paths cannot be removed: there are too few candidates, or some are pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tasks of sweep {0} are 0 to {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not empty, or cannot be made. Name a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} takes whole numbers from 0, not {1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is not a setting that a sweep can vary. Seeds are given apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the values of {0} to try, joined with commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best paths removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeds ({0})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} is varied twice. Give all its values at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep has 1 to {0} runs. Give fewer values or seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ × ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samplers (the paper&apos;s Table 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalisations (Table 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removing the best paths (Table 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hops (Table 6)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden size (Figure 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ (Figure 2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels were discovered by clustering, so every score here is agreement with them, not accuracy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The held-out messages come from another period than the training messages, so the model leaves time out. Paths through time are still ranked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{0} of the {1} candidate paths were never drawn, so their rank says nothing. Raise the epochs, ε or K, or lower hops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run {0} again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace {0} cannot be used: {1}. Check the file, its permissions and the free space, or choose another workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workspace {0} does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::TopPaths</name>
    <message>
        <source>in model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::TrainPage</name>
    <message>
        <source>%1 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Train. The charts show which meta-paths matter as the model learns, and you can move γ and ε while it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a run (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the run and keep the best model so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting a run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the &amp;queue (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping, and keeping the best model so far…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting the final set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>epoch %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused before the first epoch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to &amp;the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ and ε follow this run&apos;s plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search is over, so γ and ε no longer act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move γ or ε to steer this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change acts from the next epoch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate paths: %1
Memory: about %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mps::TrainingSession</name>
    <message>
        <source>Added to the queue. Waiting: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
