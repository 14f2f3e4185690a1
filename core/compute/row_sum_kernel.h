#pragma once

// What one thread of a GPU does for RowSums. This text is compiled twice: for the card when a run first needs it, and
// for the host, where the tests run it. NVIDIA's run-time compiler has no headers, so it includes none.

// NOLINTBEGIN(modernize-avoid-c-arrays)
namespace mps::kernel {

constexpr int columnsOfThread = 8;
/// A thread mostly waits for memory, so it asks for several rows before it uses the first.
constexpr int linksAtOnce = 4;

/// Rows of float32 or of bfloat16.
struct Rows {
    char* data = nullptr;
    long long count = 0;
    long long strideBytes = 0;
    int width = 0;
    int valueBytes = 0;
};

/// Row i is the weighted sum of the source's rows columns[starts[i]] to columns[ends[i] − 1].
struct Term {
    Rows source;
    const int* starts = nullptr; ///< Null: row i is the source's row i.
    const int* ends = nullptr;
    const int* columns = nullptr;
    const float* weights = nullptr;
    const int* places = nullptr; ///< Where the source has only some rows: the place of each, or −1.

    /// Rows longer than this were summed in pieces beforehand. 0 where none was.
    int pieceLength = 0;
    const int* firstPieces = nullptr;
    Rows pieceSums;
};

/// The value in row i and column j is multiplied by all · ofRow[i] · ofDiagonal[i + j]. Null stands for 1.
struct Factors {
    float all = 1;
    const float* ofRow = nullptr;
    const float* ofDiagonal = nullptr;
};

struct Sum {
    Rows target;
    const long* chosen = nullptr; ///< The terms' row for each of the target's. Null for the same.
    Factors factors;
    int firstTerm = 0;
    int endTerm = 0;
};

template <typename Value>
struct alignas(16) Chunk {
    Value values[columnsOfThread];
};
using Floats = Chunk<float>;
using BFloat16 = unsigned short;

inline float asFloat(float value) {
    return value;
}

inline float asFloat(BFloat16 value) {
    return __builtin_bit_cast(float, static_cast<unsigned>(value) << 16U);
}

inline void assign(float& target, float value) {
    target = value;
}

inline void assign(BFloat16& target, float value) {
    const auto bits = __builtin_bit_cast(unsigned, value);
    const bool isNumber = (bits & 0x7FFFFFFFU) <= 0x7F800000U;
    target = static_cast<BFloat16>(isNumber ? (bits + 0x7FFFU + (bits >> 16U & 1U)) >> 16U : 0x7FC0U);
}

/// A thread's columns of some rows.
template <typename Value>
class Strip {
public:
    Strip(const Rows& rows, int column)
        : first_(rows.data + column * sizeof(Value)), strideBytes_(rows.strideBytes), width_(rows.width - column),
          isWhole_(width_ >= columnsOfThread && (reinterpret_cast<long long>(first_) | strideBytes_) % 16 == 0) {}

    [[nodiscard]] Chunk<Value> load(long long row) const {
        if (isWhole_)
            return *reinterpret_cast<const Chunk<Value>*>(at(row));
        Chunk<Value> chunk{};
        for (int i = 0; i < columnsOfThread; ++i)
            if (i < width_)
                chunk.values[i] = at(row)[i];
        return chunk;
    }

    void store(long long row, const Floats& values) const {
        Chunk<Value> chunk;
        for (int i = 0; i < columnsOfThread; ++i)
            assign(chunk.values[i], values.values[i]);
        if (isWhole_) {
            *reinterpret_cast<Chunk<Value>*>(at(row)) = chunk;
            return;
        }
        for (int i = 0; i < columnsOfThread; ++i)
            if (i < width_)
                at(row)[i] = chunk.values[i];
    }

private:
    [[nodiscard]] Value* at(long long row) const { return reinterpret_cast<Value*>(first_ + row * strideBytes_); }

    char* first_;
    long long strideBytes_;
    int width_;
    bool isWhole_;
};

/// Without `columns` a link's number is its row, and without `weights` each weighs 1.
template <typename Value>
void addLinks(Floats& sum, const Strip<Value>& source, int first, int end, const int* columns, const float* weights,
              const int* places) {
    for (; first < end; first += linksAtOnce) {
        int rows[linksAtOnce];
        float factors[linksAtOnce];
        Chunk<Value> chunks[linksAtOnce];
        for (int i = 0; i < linksAtOnce; ++i) {
            const int link = first + i;
            rows[i] = link >= end ? -1 : columns ? columns[link] : link;
            factors[i] = link < end && weights ? weights[link] : 1;
        }
        for (int& row : rows)
            row = places && row >= 0 ? places[row] : row;
        for (int i = 0; i < linksAtOnce; ++i)
            chunks[i] = rows[i] >= 0 ? source.load(rows[i]) : Chunk<Value>{};
        for (int i = 0; i < linksAtOnce; ++i)
            for (int column = 0; column < columnsOfThread; ++column)
                sum.values[column] += factors[i] * asFloat(chunks[i].values[column]);
    }
}

inline void addTerm(Floats& sum, const Term& term, int row, int column) {
    const int first = term.starts ? term.starts[row] : row;
    const int end = term.starts ? term.ends[row] : row + 1;
    if (term.pieceLength > 0 && end - first > term.pieceLength)
        addLinks<float>(sum, {term.pieceSums, column}, term.firstPieces[row], term.firstPieces[row + 1], nullptr,
                        nullptr, nullptr);
    else if (term.source.valueBytes == sizeof(float))
        addLinks<float>(sum, {term.source, column}, first, end, term.columns, term.weights, term.places);
    else
        addLinks<BFloat16>(sum, {term.source, column}, first, end, term.columns, term.weights, term.places);
}

inline int threadsOfRow(const Rows& rows) {
    return (rows.width + columnsOfThread - 1) / columnsOfThread;
}

inline void sumAsThread(const Sum& sum, const Term* terms, long long thread) {
    const int threads = threadsOfRow(sum.target);
    if (thread >= sum.target.count * threads)
        return;
    const long long row = thread / threads;
    const int column = static_cast<int>(thread - row * threads) * columnsOfThread;
    const Factors& factors = sum.factors;
    const float factor = factors.all * (factors.ofRow ? factors.ofRow[row] : 1);
    const auto ownRow = static_cast<int>(sum.chosen ? sum.chosen[row] : row);
    Floats values{};
    for (int term = sum.firstTerm; term < sum.endTerm && factor != 0; ++term)
        addTerm(values, terms[term], ownRow, column);
    for (int i = 0; i < columnsOfThread; ++i) {
        const bool isMasked = factors.ofDiagonal && column + i < sum.target.width;
        values.values[i] *= factor * (isMasked ? factors.ofDiagonal[row + column + i] : 1);
    }
    if (sum.target.valueBytes == sizeof(float))
        Strip<float>(sum.target, column).store(row, values);
    else
        Strip<BFloat16>(sum.target, column).store(row, values);
}

#ifdef __CUDACC_RTC__
extern "C" __global__ void sumRows(const Sum* sums, const Term* terms) {
    sumAsThread(sums[blockIdx.y], terms, static_cast<long long>(blockIdx.x) * blockDim.x + threadIdx.x);
}
#endif

} // namespace mps::kernel
// NOLINTEND(modernize-avoid-c-arrays)
