#include "core/workflows/exports/export_vectors.h"

#include "core/base/memory.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/formats/npy.h"
#include "core/workflows/encoders.h"

namespace mps {

EncodingReport exportVectors(const Dataset& dataset, const std::string& encoder, const LtsSettings& machine,
                             const QString& path, const Job& job) {
    if (dataset.graph)
        throw InputError(Text::tr("The encoder reads messages, and this is a graph."));
    if (!path.endsWith(u".npy", Qt::CaseInsensitive))
        throw InputError(Text::tr("Vectors are written as a NumPy file, so its name must end in .npy."));
    const QString folder = encoderFolder(encoder);
    if (folder.isEmpty())
        throw InputError(
            wantsEncoder(encoder)
                ? adviceOnMissingEncoder().shown()
                : Text::tr(
                      "Vectors need an encoder, and it is set to none. Name its folder with --encoder, or say auto."));
    useThreads(machine.threads);
    const std::shared_ptr<const SentenceEncoder> model = loadEncoder(folder, chooseDevice(machine));
    // The vectors of the distinct texts, those of all rows, and the file.
    if (const double bytes = 3.0 * sizeof(float) * model->width() * static_cast<double>(dataset.size());
        bytes > memoryLimitBytes())
        throw InputError(Text::tr("These vectors need about {0} of memory, and this machine has {1}. Use fewer rows.")
                             .with(formatBytes(bytes), formatBytes(memoryLimitBytes())));
    std::vector<std::string_view> texts(dataset.size());
    for (size_t row = 0; row < texts.size(); ++row)
        texts[row] = dataset.messages.text(row);
    const Stopwatch stopwatch;
    const DenseMatrix vectors = model->encode(texts, job);
    const EncodingReport report{vectors.rows(), vectors.cols(), stopwatch.seconds()};
    writeFileAtomically(path, toNpy(vectors));
    return report;
}

} // namespace mps
