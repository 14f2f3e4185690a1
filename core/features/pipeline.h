#pragma once

#include "core/data/graph/graph.h"
#include "core/features/entity_finder.h"
#include "core/features/time_features.h"
#include "core/settings/graph_settings.h"

namespace mps {

constexpr const char* timeLetter = "D";
/// The name of a message's place node: the place that it names, else its cell of a tenth of a degree, about 10 km.
std::string placeOf(const Message& message);

/// Whether a relation of a message graph leads to a time bucket, or through one.
bool readsTime(const Schema& schema, int relation);

/// Gives a vector for each word. Without one, vectors are learnt from the corpus.
using WordVectorSource = std::function<DenseMatrix(const NameIndex& words)>;

/// All that was learnt from a corpus to turn messages into a graph. It applies to messages that it has never seen:
/// they link to the nodes that it knows. A type that is switched off, or that the data cannot supply, has no nodes.
struct Pipeline {
    Vocabulary vocabulary;
    DenseMatrix wordVectors;
    EntityFinder entityFinder;
    TimeScale timeScale;
    bool hasWordNodes = false;
    NameIndex users;
    NameIndex entities;
    NameIndex timeBuckets;
    NameIndex places;

    static Pipeline fit(const Messages& messages, const std::vector<Tokens>& tokens, const GraphSettings& settings,
                        const WordVectorSource& givenVectors, const Job& job);
    [[nodiscard]] Graph buildGraph(const Messages& messages, const std::vector<Tokens>& tokens, const Job& job) const;
};

Archive toArchive(const Pipeline& pipeline);
Pipeline pipelineFromArchive(const Archive& archive);

} // namespace mps
