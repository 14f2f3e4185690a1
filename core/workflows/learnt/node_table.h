#pragma once

#include "core/io/text_table.h"
#include "core/workflows/prepare.h"
#include "core/workflows/privacy.h"

namespace mps {

/// Numbers for each of some nodes, with the ids that join them to the user's file.
struct NodeTable {
    std::vector<std::string> ids;
    QStringList columns;
    DenseMatrix values;

    /// Its columns are d1, d2 and so on.
    static NodeTable ofVectors(std::vector<std::string> ids, DenseMatrix values);

    /// For a file dialog.
    static QStringList filters();
    /// Throws InputError unless the name ends in .npy or that of a table's format.
    static void requireKnownFormat(const QString& path);
    /// A .npy file cannot hold the ids, so they go into a table of this name beside it. Empty for other formats.
    static QString fileOfIds(const QString& path);
    void save(const QString& path, const Job& job) const;
};

/// Of one type's nodes. Those that messages name, such as users, have the names that may leave.
std::vector<std::string> idsOfType(const PreparedData& data, int type, UserNames names, const Job& job);

/// By its id, or else by its name. Throws InputError where there is none.
int nodeNamed(const PreparedData& data, int type, const std::string& name);

/// For people: its name or a message's text, and without either its id.
QString titleOfNode(const PreparedData& data, int type, int node);

} // namespace mps
