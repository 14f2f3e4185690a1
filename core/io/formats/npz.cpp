#include "core/io/format.h"
#include "core/io/formats/npy_array.h"
#include "core/io/input.h"

#include <map>

namespace mps {
namespace {

using NpyArrays = std::map<std::string, NpyArray>;

/// SciPy saves a sparse matrix as several arrays, whose names may have a common start such as adj_. Takes them out.
SparseMatrix takeSparse(NpyArrays& arrays, const std::string& start, const InputFile& file) {
    const auto require = [&](bool isSound) {
        if (!isSound)
            throw InputError(Text::tr("{0} has a sparse matrix whose parts do not fit together.").with(file.name));
    };
    const auto take = [&](const char* part) {
        auto entry = arrays.extract(start + part);
        require(!entry.empty() && entry.mapped().columns() == 1);
        return std::move(entry.mapped());
    };
    const auto format = arrays.extract(start + "format");
    const QByteArray kind = format.empty() ? "csr" : format.mapped().data().toByteArray().replace('\0', "");
    arrays.erase(start + "_is_array");
    const bool isCompressed = arrays.contains(start + "indptr");
    const NpyArray shape = take("shape");
    const NpyArray values = take("data");
    const NpyArray outer = take(isCompressed ? "indptr" : "row");
    const NpyArray inner = take(isCompressed ? "indices" : "col");
    require(shape.rows() == 2 && inner.rows() == values.rows() &&
            (isCompressed ? outer.rows() > 0 : outer.rows() == values.rows()));
    requireMatrixSize(file.name, file.bytes.size(), shape[0], shape[1], 0);
    std::vector<Link> links;
    for (int64_t place = 0, line = 0; place < values.rows(); ++place) {
        while (isCompressed && line + 1 < outer.rows() && outer[line + 1] <= static_cast<double>(place))
            ++line;
        std::array ends{isCompressed ? static_cast<double>(line) : outer[place], inner[place]};
        if (kind == "csc")
            std::swap(ends[0], ends[1]);
        require(ends[0] >= 0 && ends[0] <= shape[0] - 1 && ends[1] >= 0 && ends[1] <= shape[1] - 1);
        links.emplace_back(static_cast<int>(ends[0]), static_cast<int>(ends[1]), static_cast<float>(values[place]));
    }
    SparseMatrix matrix(static_cast<int>(shape[0]), static_cast<int>(shape[1]));
    matrix.setFromTriplets(links.begin(), links.end());
    return matrix;
}

std::vector<GraphMatrix> readNpz(const InputFile& file, const Job& job) {
    NpyArrays arrays;
    Cells starts;
    for (const InputFile& part : unpack(file, [](const std::string& name) { return name.ends_with(".npy"); }, job))
        arrays.try_emplace(stemOf(part.name), part.bytes, file.name + '/' + part.name);
    for (const std::string& name : arrays | std::views::keys)
        for (const std::string ending : {"indptr", "row"})
            if (const std::string start = name.substr(0, name.size() - ending.size());
                name.ends_with(ending) && arrays.contains(start + "shape"))
                starts.push_back(start);
    std::vector<GraphMatrix> matrices;
    for (const std::string& start : starts)
        matrices.push_back(
            {start.empty() ? stemOf(file.name) : start.substr(0, start.size() - 1), takeSparse(arrays, start, file)});
    for (const auto& [name, array] : arrays) {
        requireMatrixSize(file.name, file.bytes.size(), static_cast<double>(array.rows()),
                          static_cast<double>(array.columns()), 0);
        matrices.push_back(
            {name == "arr_0" ? stemOf(file.name) : name, array.isTable() ? Features(array.matrix()) : Features()});
    }
    return matrices;
}

} // namespace

Format npzFormat() {
    return {.title = "NumPy and SciPy matrices",
            .extensions = {"npz"},
            .recognises = [](const InputFile& file) { return extensionOf(file.name) == "npz"; },
            .readMatrices = readNpz,
            .standing = Format::Standing::Last,
            .isZip = true};
}

} // namespace mps
