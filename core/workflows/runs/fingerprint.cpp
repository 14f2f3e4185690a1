#include "core/workflows/runs/fingerprint.h"

#include "core/data/graph/graph.h"
#include "core/data/keyed_rows.h"

namespace mps {
namespace {

std::string digestOfMessages(const Messages& messages, const Job& job) {
    std::string digest;
    for (size_t row = 0; row < messages.size(); ++row) {
        job.tick(Text::tr("Comparing the data"), row, messages.size());
        const Message own = messages[row];
        const Location location = own.location.value_or(Location());
        digest = digestOf(join({digest, own.user, own.text, own.place, join(own.mentions, "\x1f"),
                                join(own.entities, "\x1f"), join(own.hashtags, "\x1f"),
                                formatted("{} {} {}", own.time.value_or(NAN), location.latitude, location.longitude)},
                               "\x1e"));
    }
    return digest;
}

} // namespace

Fingerprint Fingerprint::of(const Dataset& dataset, const Job& job) {
    Archive nodes = dataset.graph ? mps::toArchive(*dataset.graph) : Archive();
    const Archive links = nodes.section("links");
    std::erase_if(nodes.arrays, [](const auto& entry) {
        return !entry.first.starts_with("dense/") && !entry.first.starts_with("sparse/") &&
               !entry.first.starts_with("names/");
    });
    Archive labels;
    labels.putLists("classes", dataset.labels.classes);
    labels.putLists("of_node", dataset.labels.ofNode);
    Archive split;
    split.put("parts", dataset.labels.givenParts);
    return {std::ssize(dataset), dataset.graph ? digestOf(nodes) : digestOfMessages(dataset.messages, job),
            digestOf(links),     digestOf(labels),
            digestOf(split),     dataset.labelColumn};
}

Archive Fingerprint::toArchive() const {
    Archive archive;
    archive.putValue("rows", rowCount);
    archive.putLists("digests", std::vector{rows, links, labels, split, labelColumn});
    return archive;
}

Fingerprint Fingerprint::fromArchive(const Archive& archive) {
    const auto texts = archive.lists<std::string>("digests");
    Archive::require(texts.size() == 5, "digests");
    return {archive.value<int64_t>("rows"), texts[0], texts[1], texts[2], texts[3], texts[4]};
}

std::vector<std::string> Fingerprint::differencesFrom(const Fingerprint& original) const {
    if (rowCount != original.rowCount)
        return {Text::tr("It has {0} rows, and the run had {1}.").with(rowCount, original.rowCount)};
    std::vector<std::string> differences;
    if (rows != original.rows)
        differences.push_back(Text::tr("Its rows differ in their content or their order."));
    if (links != original.links)
        differences.push_back(Text::tr("Its links differ."));
    if (labels != original.labels)
        differences.push_back(labelColumn == original.labelColumn
                                  ? std::string(Text::tr("Its labels differ."))
                                  : Text::tr("Its labels are from {0}, and the run's were from {1}.")
                                        .with(quotedExcerpt(labelColumn), quotedExcerpt(original.labelColumn)));
    if (split != original.split)
        differences.push_back(Text::tr("Its own split differs."));
    return differences;
}

} // namespace mps
