#include "core/workflows/startup.h"

#include "core/base/errors.h"
#include "core/base/memory.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>

namespace mps {

void startUp() {
    keepFreedMemory();
    // OpenMP registers each process in a file, and dies on an empty one that an earlier process of this number left.
    shm_unlink(formatted("/__KMP_REGISTERED_LIB_{}_{}", getpid(), getuid()).c_str());
    static_cast<void>(
        std::signal(SIGXFSZ, SIG_IGN)); // A file past the size limit is then a failed write, and no crash.
    QCoreApplication::setOrganizationName("metapath-studio");
    QCoreApplication::setApplicationName("metapath-studio");
    QCoreApplication::setApplicationVersion(METAPATH_VERSION);
    Text::useTranslator(
        [](const char* source) { return QCoreApplication::translate("mps::Text", source).toStdString(); });
}

QString describeFailure(const std::exception& error) {
    const std::string what = error.what();
    if (dynamic_cast<const InputError*>(&error))
        return QString::fromStdString(what);
    // Torch reports a failed allocation in words only, and follows them with a stack trace.
    const std::string firstLine = what.substr(0, what.find('\n'));
    if (firstLine.find("CUDA out of memory") != std::string::npos ||
        firstLine.find("CUDA error: out of memory") != std::string::npos ||
        firstLine.find("CUBLAS_STATUS_ALLOC_FAILED") != std::string::npos)
        return QString::fromStdString(Text::tr("The GPU's memory ran out. Lower the batch size, hops or the feature "
                                               "budget, free the GPU of other work, or set the device to cpu."));
    if (dynamic_cast<const std::bad_alloc*>(&error) || firstLine.find("out of memory") != std::string::npos ||
        firstLine.find("can't allocate memory") != std::string::npos)
        return QString::fromStdString(Text::tr("Memory ran out. Lower hops, the batch size or the feature budget."));
    return QString::fromStdString(Text::tr("An unexpected error ended the work: {0}").with(firstLine));
}

} // namespace mps
