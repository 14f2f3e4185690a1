#include "core/import/matrix_names.h"

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/import/column_roles.h"

#include <QRegularExpression>

namespace mps {
namespace {

GraphMatrix::Kind kindByName(const GraphMatrix& matrix, bool mayBeLabels) {
    using enum GraphMatrix::Kind;
    const auto [rows, columns] = shapeOf(matrix);
    const std::string& name = matrix.name;
    if (nameSays(name, "(idx )?(train|training)( idx| ids?| index| masks?)?"))
        return Train;
    if (nameSays(name, "val|valid|validation"))
        return Validation;
    if (nameSays(name, "test"))
        return Test;
    if (nameSays(name, "^(nodes? )?(labels?|y|group|gnd|class|classes|targets?)$"))
        return mayBeLabels ? NodeLabels : Unknown;
    if (nameSays(name, "^(nodes? )?(x|fea|feats?|features?|attr|attrs|attributes?)( matrix)?$"))
        return NodeFeatures;
    return nameSays(name, "^(edges?( index| list)?|edgelist|links)$") && (rows == 2 || columns == 2) ? LinkList
                                                                                                     : Unknown;
}

/// A vector has one column, and a list of links two.
void standUpright(GraphMatrix& matrix) {
    using enum GraphMatrix::Kind;
    auto* const dense = std::get_if<DenseMatrix>(&matrix.values);
    const bool isSplit = matrix.kind == Train || matrix.kind == Validation || matrix.kind == Test;
    const bool isIndex = matrix.kind == LinkList && nameSays(matrix.name, "index");
    if (dense && (matrix.kind == LinkList ? dense->rows() == 2 && (dense->cols() > 2 || isIndex)
                  : isSplit               ? dense->rows() < dense->cols()
                                          : dense->rows() == 1))
        *dense = DenseMatrix(dense->transpose());
}

/// Where no name gives types, a square matrix links the nodes, and any other with a row for each links them to a
/// further type.
void classifyByShape(std::vector<GraphMatrix>& matrices) {
    using enum GraphMatrix::Kind;
    std::pair<int, Eigen::Index> nodes;
    for (const GraphMatrix& matrix : matrices)
        if (const auto [rows, columns] = shapeOf(matrix);
            matrix.kind == NodeLabels || matrix.kind == NodeFeatures || (matrix.kind == Unknown && columns > 1))
            nodes = std::max(nodes, {matrix.kind != Unknown ? 3 : rows == columns ? 2 : 1, rows});
    for (GraphMatrix& matrix : matrices) {
        const auto [rows, columns] = shapeOf(matrix);
        const bool isSparse = std::holds_alternative<SparseMatrix>(matrix.values);
        const auto* dense = std::get_if<DenseMatrix>(&matrix.values);
        if (matrix.kind == Unknown && rows == nodes.second && columns > 1 &&
            !nameSays(matrix.name, "labels?|class(es)?|y|group|gnd|feats?|features?") &&
            (isSparse || (dense && (dense->array() >= 0).all() &&
                          (rows == columns || 2 * (dense->array() == 0).count() > dense->size())))) {
            matrix.kind = Adjacency;
            matrix.targetType = rows == columns ? "" : matrix.name;
        }
    }
}

} // namespace

std::pair<Eigen::Index, Eigen::Index> shapeOf(const GraphMatrix& matrix) {
    if (const auto* dense = std::get_if<DenseMatrix>(&matrix.values))
        return {dense->rows(), dense->cols()};
    const auto* sparse = std::get_if<SparseMatrix>(&matrix.values);
    return sparse ? std::pair(sparse->rows(), sparse->cols()) : std::pair<Eigen::Index, Eigen::Index>();
}

void classifyMatrices(std::vector<GraphMatrix>& matrices, const std::string& labels) {
    using enum GraphMatrix::Kind;
    static const QRegularExpression typed(QStringLiteral("^([A-Z][a-z]*)vs([A-Z][a-z]*)$"));
    Cells names;
    for (GraphMatrix& matrix : matrices) {
        if (shapeOf(matrix).first == 0)
            continue;
        names.push_back(matrix.name);
        const QRegularExpressionMatch ends = typed.match(QString::fromStdString(matrix.name));
        matrix.type = ends.captured(1).toStdString();
        matrix.targetType = ends.captured(2).toStdString();
        matrix.kind = matrix.name == labels ? NodeLabels
                      : ends.hasMatch()     ? Adjacency
                                            : kindByName(matrix, labels.empty());
        standUpright(matrix);
    }
    if (!labels.empty() && std::ranges::count(names, labels) == 0)
        throw InputError(Text::tr("There is no matrix {0} to take labels from. The matrices are {1}.")
                             .with(quotedExcerpt(labels), quotedExcerpt(join(names, ", "), 400)));
    if (std::ranges::count(matrices, Adjacency, &GraphMatrix::kind) == 0)
        classifyByShape(matrices);
}

} // namespace mps
