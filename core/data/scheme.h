#pragma once

#include "core/base/archive.h"

#include <optional>

namespace mps {

struct Category {
    std::string name;
    std::vector<std::string> examples; ///< Sentences such as its messages say, or that describe them.

    /// With spaces for underscores, and in the user's language where it is of the built-in scheme.
    [[nodiscard]] std::string shownName() const;

    bool operator==(const Category&) const = default;
};

/// The categories that messages are sorted into.
struct Scheme {
    static constexpr size_t categoriesAtMost = 100;
    static constexpr size_t examplesAtMost = 2000;

    std::vector<Category> categories;

    /// Letter case does not matter, nor whether words are joined by spaces, hyphens or underscores.
    [[nodiscard]] std::optional<int> find(const std::string& name) const;
    /// Gives the number of the category of this name, which is added if it is new. Throws InputError past the limits.
    int add(const std::string& name, const std::string& example = {});

    bool operator==(const Scheme&) const = default;
};

/// A label such as injured_or_dead_people is a few words.
std::string nameAsText(std::string name);

/// A label that the user gave.
struct OwnLabel {
    std::string category;
    bool isRandom = false; ///< Its row was drawn at random, so it can measure accuracy.

    bool operator==(const OwnLabel&) const = default;
};

using OwnLabels = std::map<int, OwnLabel>; ///< By row.
using LabelEdits = std::map<int, std::optional<OwnLabel>>;

/// Returns the edits that take these back.
LabelEdits applyEdits(const LabelEdits& edits, OwnLabels& labels);

Archive toArchive(const Scheme& scheme);
Archive toArchive(const OwnLabels& labels);
// An empty archive gives none.
Scheme schemeFromArchive(const Archive& archive);
OwnLabels ownLabelsFromArchive(const Archive& archive);

} // namespace mps
