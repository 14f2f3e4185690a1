#pragma once

#include "core/data/graph/graph.h"
#include "core/features/entity_finder.h"
#include "core/features/time_features.h"
#include "core/settings/graph_settings.h"

namespace mps {

constexpr const char* timeLetter = "D";

/// Whether a relation of a message graph leads to a time bucket, or through one.
bool readsTime(const Schema& schema, int relation);

/// Gives a vector for each word. Without one, vectors are learnt from the corpus.
using WordVectorSource = std::function<DenseMatrix(const NameIndex& words)>;

/// Messages by the nodes of one type that they name.
struct NamedLinks {
    NameIndex nodes;
    SparseMatrix links;
};

/// All that was learnt from a corpus to turn messages into a graph. It applies to messages that it has never seen:
/// they link to the nodes that it knows. A type that is switched off, or that the data cannot supply, has no nodes.
struct Pipeline {
    Vocabulary vocabulary;
    DenseMatrix wordVectors;
    EntityFinder entityFinder;
    TimeScale timeScale;
    bool hasWordNodes = false;
    bool findsPlaces = false; ///< In the text of a message that has none of its own.
    NameIndex users;
    NameIndex entities;
    NameIndex timeBuckets;
    NameIndex places;

    /// With the graph of these messages.
    static std::pair<Pipeline, Graph> fit(const Messages& messages, const Corpus& corpus, const GraphSettings& settings,
                                          const WordVectorSource& givenVectors, const Job& job);
    [[nodiscard]] Graph buildGraph(const Messages& messages, const Corpus& corpus, const Job& job) const;

    // The parts of a graph that belong to the messages alone.
    /// To the vocabulary (W), or to all the users (U), entities (E), time buckets (D) or places (P) that they name.
    [[nodiscard]] NamedLinks linksTo(char letter, const Messages& messages, const Corpus& corpus, const Job& job) const;
    /// Each message's place node: its own place, or else the first town or region that it evidently names, or country.
    [[nodiscard]] std::vector<std::string> placesOf(const Messages& messages, const Corpus& corpus,
                                                    const Job& job) const;
    /// From their TF-IDF. The last two are of time.
    [[nodiscard]] DenseMatrix messageFeatures(const Messages& messages, const SparseMatrix& wordWeights) const;
};

Archive toArchive(const Pipeline& pipeline);
Pipeline pipelineFromArchive(const Archive& archive);

} // namespace mps
