#include "core/workflows/open_data.h"

#include "core/base/text.h"
#include "core/formats/cell_values.h"
#include "core/formats/hgb_package.h"
#include "core/messages/sample.h"

#include <QDir>

namespace mps {
namespace {

DatasetPointer openGraph(const QString& path, const Job& job) {
    LabelledGraph read = readHgb(path, job);
    Dataset dataset{.name = QFileInfo(QDir(path).absolutePath()).fileName().toStdString(),
                    .graph = std::make_shared<const Graph>(std::move(read.graph)),
                    .labels = std::move(read.labels)};
    for (const NodeType& type : dataset.graph->schema().types)
        dataset.report.imported += type.count;
    return std::make_shared<const Dataset>(std::move(dataset));
}

} // namespace

DatasetPointer openData(const QString& path, const ImportOptions& options, const Job& job) {
    const QFileInfo file(path);
    if (!file.exists())
        throw InputError(Text::tr("{0} does not exist.").with(path.toStdString()));
    if (file.isDir() || file.suffix().toLower() == u"zip")
        return openGraph(path, job);
    if (isHgbFileName(file.fileName().toStdString()))
        return openGraph(file.absolutePath(), job);
    return std::make_shared<const Dataset>(readMessages(path, options, job));
}

DatasetPointer openSample() {
    SampleMessages sample = generateSample();
    std::vector<std::vector<std::string>> classNames;
    classNames.reserve(sample.events.size());
    for (const std::string& event : sample.events)
        classNames.push_back({event});
    return std::make_shared<const Dataset>(Dataset{
        .name = Text::tr("Sample (synthetic)"),
        .messages = std::move(sample.messages),
        .labels = labelsFromNames(classNames),
        .report = {
            std::ssize(classNames), {}, {Text::tr("These messages, users, places and events are all made up.")}}});
}

} // namespace mps
