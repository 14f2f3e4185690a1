#include "core/io/unpack.h"

#include "core/base/text.h"
#include "core/io/limits.h"

#include <archive.h>
#include <archive_entry.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <memory>

namespace mps {
namespace {

constexpr const char* zstdSignature = "\x28\xB5\x2F\xFD";

/// pzstd starts with a frame that is to be skipped.
bool isZstd(QByteArrayView bytes) {
    return bytes.startsWith(zstdSignature) ||
           (bytes.mid(1).startsWith("\x2A\x4D\x18") && bytes[0] >= 0x50 && bytes[0] <= 0x5F);
}

/// Reddit's dumps need a window of 2 GB, which libarchive refuses.
QByteArray unpackZstd(const InputFile& packed, const Job& job) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    ZSTD_DCtx_setParameter(context.get(), ZSTD_d_windowLogMax, 31);
    ZSTD_inBuffer input{packed.bytes.constData(), static_cast<size_t>(packed.bytes.size()), 0};
    std::string block(1U << 20U, '\0');
    QByteArray content;
    for (size_t wanted = 1; wanted != 0 || input.pos < input.size;) {
        ZSTD_outBuffer output{block.data(), block.size(), 0};
        wanted = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(wanted) || (wanted != 0 && input.pos == input.size && output.pos < output.size))
            throw InputError(Text::tr("{0} is not a readable archive: {1}")
                                 .with(packed.name, ZSTD_isError(wanted) ? ZSTD_getErrorName(wanted)
                                                                         : std::string(Text::tr("it is cut short."))));
        content.append(block.data(), static_cast<qsizetype>(output.pos));
        requireUnpackedSize(packed.name, packed.bytes.size(), content.size());
        job.report(Text::tr("Unpacking {0}").with(packed.name),
                   static_cast<double>(input.pos) / static_cast<double>(input.size));
    }
    return content;
}

class Unpacker {
public:
    Unpacker(const InputFile& packed, const Job& job) : packed_(packed), job_(job) {
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
              archive_read_support_format_zip, archive_read_support_format_tar})
            support(reader_.get());
        if (!isZip(packed.bytes))
            archive_read_support_format_raw(reader_.get());
        require(archive_read_open_memory(reader_.get(), packed.bytes.constData(), packed.bytes.size()));
    }

    std::vector<InputFile> read(const std::function<bool(const std::string&)>& wanted) {
        std::vector<InputFile> files;
        size_t count = 0;
        for (archive_entry* entry = nullptr; require(archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
            if (++count > maximumFiles)
                throw InputError(
                    Text::tr("{0} holds more than {1} files, which is the limit.").with(packed_.name, maximumFiles));
            const bool isSingle = archive_format(reader_.get()) == ARCHIVE_FORMAT_RAW;
            const char* path = archive_entry_pathname_utf8(entry);
            path = path ? path : archive_entry_pathname(entry);
            const std::string name = isSingle || !path ? "" : path;
            if (isSingle || (archive_entry_filetype(entry) == AE_IFREG && wanted(name)))
                files.push_back({name, readEntry(archive_entry_size(entry))});
        }
        return files;
    }

private:
    int64_t require(int64_t status) {
        if (status >= 0 || status == ARCHIVE_WARN)
            return status;
        const char* cause = archive_error_string(reader_.get());
        throw InputError(Text::tr("{0} is not a readable archive: {1}").with(packed_.name, cause ? cause : ""));
    }

    QByteArray readEntry(int64_t statedSize) {
        statedSize = std::clamp<int64_t>(statedSize, 0, maximumInputBytes + 1);
        requireUnpackedSize(packed_.name, packed_.bytes.size(), total_ + statedSize);
        QByteArray content;
        content.reserve(statedSize);
        for (int64_t size = 0; (size = require(archive_read_data(reader_.get(), block_.data(), block_.size()))) != 0;) {
            require(size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK); // A wrong checksum comes as a mere warning.
            requireUnpackedSize(packed_.name, packed_.bytes.size(), total_ += size);
            content.append(block_.data(), size);
            job_.report(Text::tr("Unpacking {0}").with(packed_.name),
                        static_cast<double>(content.size()) /
                            static_cast<double>(
                                std::max({statedSize, 5 * int64_t{packed_.bytes.size()}, int64_t{content.size()}})));
        }
        return content;
    }

    const InputFile& packed_;
    const Job& job_;
    std::unique_ptr<archive, decltype(&archive_read_free)> reader_{archive_read_new(), archive_read_free};
    std::string block_ = std::string(1U << 20U, '\0');
    int64_t total_ = 0;
};

} // namespace

bool isZip(QByteArrayView bytes) {
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

bool isPacked(QByteArrayView bytes) {
    constexpr std::array signatures{"\x1F\x8B", "\xFD\x37zXZ"};
    return isZip(bytes) || isZstd(bytes) || bytes.mid(257).startsWith(QByteArrayView("ustar\0", 6)) ||
           bytes.mid(257).startsWith("ustar  ") || (bytes.startsWith("BZh") && bytes.mid(4).startsWith("1AY&SY")) ||
           std::ranges::any_of(signatures, [&](const char* signature) { return bytes.startsWith(signature); });
}

std::vector<InputFile> unpack(const InputFile& packed, const std::function<bool(const std::string&)>& wanted,
                              const Job& job) {
    if (isZstd(packed.bytes))
        return {{"", unpackZstd(packed, job)}};
    return Unpacker(packed, job).read(wanted);
}

int64_t unpackedBytesAllowed(int64_t packedBytes) {
    return std::clamp(maximumPackingRatio * packedBytes, bytesOfAnyRatio, maximumInputBytes);
}

void requireUnpackedSize(const std::string& name, int64_t packedBytes, int64_t bytes) {
    if (bytes > maximumInputBytes)
        throw InputError(
            Text::tr("{0} unpacks to more than the limit of {1}.").with(name, formatBytes(maximumInputBytes)));
    if (bytes > unpackedBytesAllowed(packedBytes))
        throw InputError(
            Text::tr(
                "{0} unpacks to more than {1} times its size, which is the limit. If you trust it, unpack it first.")
                .with(name, maximumPackingRatio));
}

} // namespace mps
