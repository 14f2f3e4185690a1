#include "core/io/formats/latex.h"

#include "core/io/format.h"

#include <QHash>

namespace mps {
QString forLatex(const QString& text) {
    static const QHash<QChar, QString> words{{u'\\', "\\textbackslash{}"},
                                             {u'~', "\\textasciitilde{}"},
                                             {u'^', "\\textasciicircum{}"},
                                             {u'<', "\\textless{}"},
                                             {u'>', "\\textgreater{}"},
                                             {u'|', "\\textbar{}"},
                                             {u'[', "{[}"},
                                             {u'*', "{*}"},
                                             {u'“', "``"},
                                             {u'”', "''"},
                                             {u'–', "--"},
                                             {u'²', "$^2$"},
                                             {u'±', "$\\pm$"},
                                             {u'ρ', "$\\rho$"},
                                             {u'γ', "$\\gamma$"},
                                             {u'ε', "$\\varepsilon$"},
                                             {u'β', "$\\beta$"}};
    QString escaped;
    for (const QChar character : text.simplified())
        escaped += QStringView(u"&%$#_{}").contains(character) ? QString(u'\\') + character
                                                               : words.value(character, character);
    return escaped;
}

namespace {

QByteArray writeLatex(const TextTable& table) {
    QStringList names;
    QString text = "\\begin{tabular}{";
    for (const QString& column : table.columns) {
        names << forLatex(column);
        text += table.isNumeric(column) ? u'r' : u'l';
    }
    text += "}\n\\toprule\n" + names.join(" & ") + " \\\\\n\\midrule\n";
    for (const QStringList& cells : table.cells(forLatex))
        text += cells.join(" & ") + " \\\\\n";
    return (text + "\\bottomrule\n\\end{tabular}\n").toUtf8();
}

} // namespace

/// A tabular, for the booktabs package.
Format latexFormat() {
    return {.title = "LaTeX", .extensions = {"tex"}, .write = writeLatex, .isForReaders = true};
}

} // namespace mps
