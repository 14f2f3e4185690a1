#include "app/cli/input.h"
#include "core/workflows/exports/export_vectors.h"

namespace mps {
namespace {

void encodeMessages(const Arguments& arguments, Console& console) {
    const RunSettings settings = arguments.settings();
    if (const std::optional<Note> remark = chooseDevice(settings.lts).remark)
        console.remark(remark->shown());
    const QString out = arguments.text("out");
    const DatasetPointer dataset = openInput(arguments, console);
    const EncodingReport report = exportVectors(*dataset, settings.encoder, settings.lts, out, console.job());
    if (!dataset->report.skipped.empty())
        console.remark(
            Text::tr("Skipped rows have no vector. “convert --to csv --real-names” lists the rows that have one."));
    console.remark(
        Text::tr("Wrote {0} vectors of {1} dimensions to {2}.").with(report.rows, report.width, out.toStdString()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", out},
                              {"rows", qint64{report.rows}},
                              {"dimensions", qint64{report.width}},
                              {"seconds", report.seconds}});
}

} // namespace

Command encodeCommand() {
    std::vector<Option> options = importOptions();
    std::ranges::copy(settingOptions({settingNamed("encoder"), settingNamed("device"), settingNamed("precision"),
                                      settingNamed("threads")}),
                      std::back_inserter(options));
    options.push_back({"--out", Text::tr("The .npy file to write."), Option::Kind::Required});
    return {"encode", Text::tr("Write a vector of each message's meaning, from the sentence encoder."), options,
            encodeMessages};
}

} // namespace mps
