#include "core/base/text.h"
#include "core/io/hgb/reader.h"

#include <array>
#include <fstream>

namespace mps {
namespace {

constexpr std::array fileNames{"node.dat", "link.dat", "info.dat", "label.dat", "label.dat.test"};

} // namespace

bool isHgbFileName(const std::string& name) {
    return std::ranges::find(fileNames, name) != fileNames.end();
}

void requireHgbFileFits(const std::string& name, int64_t bytes) {
    if (bytes > maximumHgbFileBytes)
        throw InputError(Text::tr("{0} is larger than the limit of {1}.").with(name, formatBytes(maximumHgbFileBytes)));
}

HgbFiles readHgbFolder(const std::filesystem::path& folder, const Job& job) {
    HgbFiles files;
    for (const std::string name : fileNames) {
        std::error_code error;
        const auto size = static_cast<int64_t>(std::filesystem::file_size(folder / name, error));
        if (error == std::errc::no_such_file_or_directory)
            continue;
        job.report(Text::tr("Reading {0}").with(name));
        requireHgbFileFits(name, size);
        std::string& content = files[name];
        content.resize(error ? 0 : size);
        if (error || !std::ifstream(folder / name, std::ios::binary).read(content.data(), size))
            throw InputError(Text::tr("{0} cannot be read. Check its permissions.").with((folder / name).string()));
    }
    return files;
}

} // namespace mps
