#pragma once

// What one thread of a GPU does for RowSums. This text is compiled twice: for the card when a run first needs it, and
// for the host, where the tests run it. NVIDIA's run-time compiler has no headers, so it includes none.

// NOLINTBEGIN(modernize-avoid-c-arrays)
namespace mps::kernel {

constexpr int columnsOfThread = 16;
constexpr int threadsOfBlock = 256;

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
    const int* places = nullptr;  ///< Where the source has only some rows: the place of each, or −1.
    const float* scale = nullptr; ///< Of the whole term. Null for 1.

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

template <typename Value>
void addRow(Floats& sum, const Strip<Value>& source, int row, float weight) {
    const Chunk<Value> chunk = source.load(row);
    for (int i = 0; i < columnsOfThread; ++i)
        sum.values[i] += weight * asFloat(chunk.values[i]);
}

template <typename Value>
void addLinks(Floats& sum, const Strip<Value>& source, const Term& term, int first, int end, float scale) {
    for (int link = first; link < end; ++link) {
        const int column = term.columns ? term.columns[link] : link;
        if (const int row = term.places ? term.places[column] : column; row >= 0)
            addRow(sum, source, row, term.weights ? scale * term.weights[link] : scale);
    }
}

inline void addTerm(Floats& sum, const Term& term, int row, int column) {
    const int first = term.starts ? term.starts[row] : row;
    const int end = term.starts ? term.ends[row] : row + 1;
    const float scale = term.scale ? *term.scale : 1;
    if (term.pieceLength > 0 && end - first > term.pieceLength) {
        for (int piece = term.firstPieces[row]; piece < term.firstPieces[row + 1]; ++piece)
            addRow<float>(sum, {term.pieceSums, column}, piece, scale);
    } else if (term.source.valueBytes == sizeof(float)) {
        addLinks<float>(sum, {term.source, column}, term, first, end, scale);
    } else {
        addLinks<BFloat16>(sum, {term.source, column}, term, first, end, scale);
    }
}

inline void sumStrip(const Sum& sum, const Term* terms, int row, int column) {
    const Factors& factors = sum.factors;
    const float factor = factors.all * (factors.ofRow ? factors.ofRow[row] : 1);
    const int ownRow = sum.chosen ? static_cast<int>(sum.chosen[row]) : row;
    Floats values{};
    for (int term = sum.firstTerm; term < sum.endTerm && factor != 0; ++term)
        addTerm(values, terms[term], ownRow, column);
    for (float& value : values.values)
        value *= factor;
    if (factors.ofDiagonal)
        for (int i = 0; i < columnsOfThread; ++i)
            values.values[i] *= column + i < sum.target.width ? factors.ofDiagonal[row + column + i] : 0;
    if (sum.target.valueBytes == sizeof(float))
        Strip<float>(sum.target, column).store(row, values);
    else
        Strip<BFloat16>(sum.target, column).store(row, values);
}

inline int threadsOfRow(const Rows& rows) {
    return (rows.width + columnsOfThread - 1) / columnsOfThread;
}

/// There must be enough threads for one row.
inline void sumAsThread(const Sum& sum, const Term* terms, int thread, int threadCount) {
    const int ofRow = threadsOfRow(sum.target);
    const int rowsAtOnce = threadCount / ofRow;
    if (thread < rowsAtOnce * ofRow)
        for (int row = thread / ofRow; row < sum.target.count; row += rowsAtOnce)
            sumStrip(sum, terms, row, thread % ofRow * columnsOfThread);
}

#ifdef __CUDACC_RTC__
// Threads mostly wait for memory, so each keeps to few registers, and four blocks share a processor.
extern "C" __global__ void __launch_bounds__(threadsOfBlock, 4) sumRows(const Sum* sums, const Term* terms) {
    sumAsThread(sums[blockIdx.y], terms, blockIdx.x * threadsOfBlock + threadIdx.x, gridDim.x * threadsOfBlock);
}
#endif

} // namespace mps::kernel
// NOLINTEND(modernize-avoid-c-arrays)
