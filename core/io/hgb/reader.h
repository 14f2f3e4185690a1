#pragma once

#include "core/base/job.h"
#include "core/data/graph/graph.h"
#include "core/data/graph/labels.h"

#include <filesystem>
#include <map>

namespace mps {

constexpr int64_t maximumHgbFileBytes = 4'000'000'000;

/// The contents of node.dat, link.dat and the other files of the layout, by name.
using HgbFiles = std::map<std::string, std::string>;

/// What info.dat calls things, by their numbers in the other files. Whatever is missing is named by its number.
struct HgbNames {
    std::map<int64_t, std::string> types;
    std::map<int64_t, std::string> letters;
    std::map<int64_t, std::string> relations;
    std::map<int64_t, std::string> classes;
};

struct LabelledGraph {
    Graph graph;
    Labels labels;
    std::vector<std::vector<std::string>> ids; ///< By type, as node.dat numbers them.
};

bool isHgbFileName(const std::string& name);
void requireHgbFileFits(const std::string& name, int64_t bytes);
HgbFiles readHgbFolder(const std::filesystem::path& folder, const Job& job);

/// A relation whose reverse is not in the file gets one. Throws InputError with the file and line of a fault.
LabelledGraph parseHgb(const HgbFiles& files, const HgbNames& names, const Job& job);

} // namespace mps
