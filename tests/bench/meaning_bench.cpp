// Prints as JSON the seconds that an index takes, the slowest of some searches, and a sorting with 200 labels with its
// suggestions. Usage: meaning_bench FILE WORKSPACE
#include "core/base/stopwatch.h"
#include "core/import/scheme_file.h"
#include "core/workflows/categories/search.h"
#include "core/workflows/categories/sorting.h"
#include "core/workflows/open_data.h"
#include "core/workflows/startup.h"

#include <QCoreApplication>

#include <iostream>

namespace mps {
namespace {

void measure(const QString& file, const QString& workspace) {
    const DatasetPointer dataset = openData({file}, {}, {});
    const Stopwatch indexing;
    const auto index = std::make_shared<const MessageIndex>(workspace, dataset, RunSettings::of(defaultPreset), Job());
    RowSearch exact(dataset);
    searchMessages(index.get(), exact, {"first"}, 1, {});
    const double ofIndex = indexing.seconds();

    double ofSearch = 0;
    for (const std::string& words : {std::string("bridge collapsed"), std::string("people need water"),
                                     std::string("#help food"), queryLike(dataset->title(0))}) {
        const Stopwatch stopwatch;
        searchMessages(index.get(), exact, {words}, 200, {});
        ofSearch = std::max(ofSearch, stopwatch.seconds());
    }

    const auto fit = std::make_shared<const SchemeFit>(index, readScheme(crisisScheme), Job());
    OwnLabels labels;
    for (int row = 0; row < 200; ++row)
        labels[row] = {fit->scheme.categories[row % 10].name, row % 3 == 0};
    std::ignore = Sorting(fit, labels, {});
    index->write([](Database&) {});
    labels[200] = labels[0];
    const Stopwatch following;
    std::ignore = Sorting(fit, labels, {}).suggestions(10, {});
    std::cout << formatted(R"({{"index": {}, "search": {}, "label": {}}})", ofIndex, ofSearch, following.seconds())
              << '\n';
}

} // namespace
} // namespace mps

int main(int argc, char** argv) try {
    mps::startUp();
    const QCoreApplication application(argc, argv);
    mps::measure(QCoreApplication::arguments().value(1), QCoreApplication::arguments().value(2));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "meaning_bench: " << error.what() << '\n';
    return 2;
}
