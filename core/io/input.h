#pragma once

#include "core/io/graph_matrix.h"
#include "core/io/unpack.h"

#include <QStringList>

namespace mps {

/// The files that a user chose, read and unpacked.
struct Input {
    std::string name;
    std::vector<InputFile> files;
    std::vector<std::string> passedOver; ///< Files in a folder or an archive that are not data, by their names.
    QString hgbFolder;                   ///< Set instead of `files` for a folder in the HGB layout.
    std::vector<GraphMatrix> matrices;   ///< Or a graph from a program that holds it in memory.

    [[nodiscard]] bool isHgb() const;
    /// In the layout of the Open Graph Benchmark.
    [[nodiscard]] bool isOgb() const;
    /// A graph that comes as numbers, and has no columns to choose from.
    [[nodiscard]] bool isWholeGraph() const;
    /// An encoding that was chosen for other files must not be applied to these.
    [[nodiscard]] bool isUtf8() const;
};

/// Takes files, folders with all below them, and archives.
Input readInput(const QStringList& paths, const Job& job);

std::string fileNameOf(const std::string& path);
/// Without its folders and extensions.
std::string stemOf(const std::string& path);
/// In lower case, without the dot.
std::string extensionOf(const std::string& path);

/// Whether a file of this name is read where it stands in a folder or an archive.
bool isDataFileName(const std::string& path);
/// Patterns such as *.csv, for all that can be opened.
QStringList inputPatterns();

} // namespace mps
