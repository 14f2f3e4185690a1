#include "ui/shell/pages.h"

namespace mps {

std::vector<PageInfo> PageInfo::all(bool isGraph) {
    const QString understand = tr("Understand");
    const QString teach = tr("Teach");
    const QString model = tr("Model");
    const QString keep = tr("Keep");
    return {
        {understand, tr("Overview"), tr("What is happening, where, and to whom?"), "situation.md", !isGraph},
        {understand, tr("Events"), tr("Which messages are about the same event?"), "discovery.md", !isGraph},
        {understand, isGraph ? tr("Nodes") : tr("Messages"), tr("What is in the file, and is anything wrong with it?"),
         "window.md#messages-or-nodes"},
        {teach, tr("Categories"), tr("Which messages are of the kinds that I care about?"), "categories.md", !isGraph},
        {teach, tr("Label"), tr("Are the categories right, and how can I improve them?"), "categories.md#labelling",
         !isGraph},
        {model, tr("Schema"), tr("Which types of node are there, and how are they linked?"), "window.md#schema"},
        {model, tr("Train"), tr("Which meta-paths matter?"), "window.md#train"},
        {model, tr("Results"), tr("How good is the model, and what has it learnt?"), "results.md"},
        {model, tr("Structure"), tr("Which meta-graphs look useful, without any labels?"), "structure.md"},
        {keep, tr("Runs"), tr("What have I trained, and how do the runs differ?"), "window.md#runs"},
        {keep, tr("Sweeps"), tr("Does a setting make more difference than chance?"), "sweeps.md"}};
}

} // namespace mps
