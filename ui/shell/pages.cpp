#include "ui/shell/pages.h"

#include "core/workflows/label_words.h"

namespace mps {

std::vector<PageInfo> PageInfo::all(const Dataset* dataset) {
    const bool isGraph = dataset != nullptr && dataset->graph;
    const QString understand = tr("Understand");
    const QString teach = tr("Teach");
    const QString model = tr("Model");
    const QString keep = tr("Keep");
    return {{understand, "view-dashboard-outline", tr("Overview"), tr("What is happening, where, and to whom?"),
             "situation.md", !isGraph},
            {understand, "timeline-text-outline", tr("Events"), tr("Which messages are about the same event?"),
             "discovery.md", !isGraph},
            {understand, "table", isGraph ? titleOfRows(*dataset) : tr("Messages"),
             tr("What is in the file, and is anything wrong with it?"), "window.md#messages-or-nodes"},
            {teach, "shape-outline", tr("Categories"), tr("Which messages are of the kinds that I care about?"),
             "categories.md", !isGraph},
            {teach, "tag-outline", tr("Label"), tr("Are the categories right, and how can I improve them?"),
             "categories.md#labelling", !isGraph},
            {model, "graph-outline", tr("Schema"), tr("Which types of node are there, and how are they linked?"),
             "window.md#schema"},
            {model, "play-circle-outline", tr("Train"), tr("Which meta-paths matter?"), "window.md#train"},
            {model, "chart-bar", tr("Results"), tr("How good is the model, and what has it learnt?"), "results.md"},
            {model, "chart-bell-curve", tr("Structure"), tr("Which meta-graphs look useful, without any labels?"),
             "structure.md"},
            {keep, "history", tr("Runs"), tr("What have I trained, and how do the runs differ?"), "window.md#runs"},
            {keep, "tune-variant", tr("Sweeps"), tr("Does a setting make more difference than chance?"), "sweeps.md"}};
}

} // namespace mps
