#pragma once

#include <QJsonArray>
#include <QStringList>

namespace mps {

/// The named fields of a list of JSON objects. In every form, text stays text.
struct TextTable {
    QStringList columns;
    QJsonArray rows;

    [[nodiscard]] QByteArray markdown() const;
    /// A tabular, for the booktabs package.
    [[nodiscard]] QByteArray latex() const;
    /// A table element. `headings` replace the columns' names.
    [[nodiscard]] QString html(const QStringList& headings) const;

    /// As CSV, a workbook, JSON, Markdown or LaTeX, by the file's extension.
    void save(const QString& path) const;
    static bool canSaveAs(const QString& path);
    /// Throws InputError where it cannot.
    static void requireKnownFormat(const QString& path);
};

/// A value as people read it: a fraction to four places, and yes or no.
QString readable(const QJsonValue& value);

/// Without the characters that XML cannot hold.
QString withoutControls(QString text);

} // namespace mps
