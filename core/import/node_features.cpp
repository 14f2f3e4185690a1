#include "core/import/node_features.h"

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/data/folding.h"

#include <cmath>
#include <ranges>

namespace mps {
namespace {

/// In standard deviations. One huge value must not drown a column's other differences in training.
constexpr double furthest = 6;

} // namespace

DecimalMark decimalMarkOf(const Table& table, size_t column) {
    std::optional<TableRow> doubtful;
    bool isGrouped = false;
    for (const TableRow row : table.rows()) {
        const std::string_view cell = row[column];
        if (cell.find_first_of(".,") == std::string::npos || !readNumber(cell))
            continue;
        if (const DecimalMark mark = decimalMarkOf(cell); mark != DecimalMark::Unknown)
            return mark;
        isGrouped = true;
        if (!doubtful && cell.find(',') != std::string::npos)
            doubtful = row;
    }
    // A file is written with one mark throughout, so its other columns can tell.
    for (const TableRow row : table.rows(isGrouped ? previewRows : 0))
        for (const std::string& cell : row.cells())
            if (const DecimalMark mark = decimalMarkOf(cell); mark != DecimalMark::Unknown && readNumber(cell))
                return mark;
    if (doubtful)
        throw InputError(atLine(
            table.file, doubtful->line(),
            Text::tr("the comma in {0} could mark thousands or decimals, and no other value tells which for {1}. "
                     "Save the numbers without separators of thousands, and with a decimal point.")
                .with(quotedExcerpt((*doubtful)[column]), quotedExcerpt(table.header[column]))));
    return DecimalMark::Point;
}

NodeFeatures readNodeFeatures(const std::vector<SourceRow>& rows, ImportReport& report, const Job& job) {
    NameIndex names;
    std::vector<Eigen::ArrayXd> columns;
    std::map<std::pair<const SourceTable*, size_t>, DecimalMark> marks;
    Flaw unreadable;
    for (int node = 0; node < std::ssize(rows); ++node) {
        job.throwIfStopped();
        const SourceRow& row = rows[node];
        for (const size_t column : row.columns->numbersOf(Role::Feature)) {
            const std::string_view cell = row.row[column];
            if (isMissing(cell))
                continue;
            if (!marks.contains({row.source, column}))
                marks[{row.source, column}] = decimalMarkOf(row.source->table, column);
            const int feature = names.add(row.source->table.header[column]);
            if (feature == std::ssize(columns))
                columns.emplace_back(Eigen::ArrayXd::Constant(std::ssize(rows), NAN));
            if (const std::optional<double> number = readNumber(cell, marks[{row.source, column}]);
                number && std::abs(*number) < 1e100)
                columns[feature][node] = *number;
            else
                unreadable.add(row, cell);
        }
    }
    unreadable.note(report, Text::tr("Features left out because they are not numbers").note());

    NodeFeatures features{DenseMatrix(rows.size(), columns.size())};
    for (size_t feature = 0; feature < columns.size(); ++feature) {
        const auto isKnown = columns[feature].isFinite();
        const auto count = static_cast<double>(std::max<Eigen::Index>(isKnown.count(), 1));
        const double mean = isKnown.select(columns[feature], 0).sum() / count;
        const Eigen::ArrayXd centred = isKnown.select(columns[feature] - mean, 0);
        const double deviation = std::sqrt(centred.square().sum() / count);
        FeatureColumn& column = features.columns.emplace_back(names.names()[feature], mean);
        for (int node = 0; node < std::ssize(rows); ++node)
            if (!isKnown[node])
                column.gaps.push_back(node);
        if (deviation <= 1e-12 * std::abs(mean))
            continue;
        column.deviation = deviation;
        features.values.col(std::ssize(features.names)) =
            (centred / deviation).max(-furthest).min(furthest).cast<float>();
        features.names.push_back(names.names()[feature]);
    }
    features.values = features.values.leftCols(std::ssize(features.names)).eval();
    return features;
}

DenseMatrix onScaleOf(const std::vector<FeatureColumn>& wanted, const std::vector<FeatureColumn>& own,
                      const DenseMatrix& values, const std::string& nodes) {
    const auto varies = [](const FeatureColumn& column) { return column.deviation > 0; };
    DenseMatrix scaled(values.rows(), std::ranges::count_if(wanted, varies));
    for (int place = 0; const FeatureColumn& column : wanted | std::views::filter(varies)) {
        const auto given =
            std::ranges::find(own, fold(column.name), [](const FeatureColumn& each) { return fold(each.name); });
        if (given == own.end())
            throw InputError(Text::tr("The {0} have no numbers under {1}, which the run was trained on.")
                                 .with(nodes, quotedExcerpt(column.name)));
        Eigen::ArrayXd raw = Eigen::ArrayXd::Constant(values.rows(), given->mean);
        if (varies(*given))
            raw += given->deviation * values.col(std::count_if(own.begin(), given, varies)).array().cast<double>();
        raw(given->gaps) = column.mean;
        scaled.col(place++) = ((raw - column.mean) / column.deviation).max(-furthest).min(furthest).cast<float>();
    }
    return scaled;
}

} // namespace mps
