#include "core/compute/bfloat16_product.h"

#include "core/compute/cpu_rows.h"

#include <ATen/native/CPUBlas.h>

namespace mps {
namespace {

/// Two values that are neighbours along the sum, which the CPU multiplies in one go.
using Pair = uint32_t;

/// oneDNN compiles a kernel for each shape that it meets, so every side of a tile is a multiple of this.
constexpr int64_t tileStep = 16;
constexpr int64_t panelColumns = 64;
/// A part's share of the left factor and of the sums stays in the second cache.
constexpr int64_t partRows = 192;
constexpr int64_t partColumns = 512;
constexpr int64_t pairsAtOnce = 128;
constexpr int64_t rowsInCall = 96;

/// The pairs that the rows 2·pair and 2·pair + 1 make, from `column` on. What lies outside the matrix is zero.
void interleave(const RowAccess& source, int64_t rows, int64_t pair, int64_t column, int64_t count,
                Pair* __restrict target) {
    const int64_t inside = 2 * pair < rows ? std::min(count, source.width - column) : 0;
    if (inside > 0) {
        const uint16_t* even = static_cast<const uint16_t*>(source.data) + 2 * pair * source.stride + column;
        const bool hasOdd = 2 * pair + 1 < rows;
        const uint16_t* odd = hasOdd ? even + source.stride : even;
        const Pair kept = hasOdd ? ~0U : 0xFFFFU;
#pragma omp simd
        for (int64_t i = 0; i < inside; ++i)
            target[i] = (even[i] | static_cast<Pair>(odd[i]) << 16U) & kept;
    }
    std::fill(target + inside, target + count, 0);
}

/// Transposes 16 by 16 pairs, by four perfect shuffles.
void transposeTile(const Pair* source, int64_t sourceStride, Pair* target, int64_t targetStride) {
    using Line = Pair __attribute__((vector_size(tileStep * sizeof(Pair))));
    // NOLINTBEGIN(modernize-avoid-c-arrays): std::array drops a vector type's attributes.
    Line lines[tileStep];
    Line next[tileStep];
    // NOLINTEND(modernize-avoid-c-arrays)
#pragma GCC unroll 16
    for (int64_t i = 0; i < tileStep; ++i)
        std::memcpy(&lines[i], source + i * sourceStride, sizeof(Line));
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
#pragma GCC unroll 8
        for (int64_t i = 0; i < tileStep / 2; ++i) {
            next[2 * i] =
                __builtin_shufflevector(lines[i], lines[i + 8], 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
            next[2 * i + 1] = __builtin_shufflevector(lines[i], lines[i + 8], 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13,
                                                      29, 14, 30, 15, 31);
        }
#pragma GCC unroll 16
        for (int64_t i = 0; i < tileStep; ++i)
            lines[i] = next[i];
    }
#pragma GCC unroll 16
    for (int64_t i = 0; i < tileStep; ++i)
        std::memcpy(target + i * targetStride, &lines[i], sizeof(Line));
}

struct PairedProduct {
    RowAccess left; ///< As it lies in memory.
    bool isLeftTransposed;
    Pair* panels; ///< The right factor: for each 64 columns, their pairs one step of the sum after another.
    RowAccess result;
    int64_t rows;
    int64_t length;
    int64_t pairs; ///< Along the sum, with the padding.
    bool adds;
};

MPS_VECTORISED void packPanels(const PairedProduct& product, const RowAccess right, int64_t first, int64_t end) {
    for (int64_t pair = first; pair < end; ++pair)
        for (int64_t column = 0; column < right.width; column += panelColumns)
            interleave(right, product.length, pair, column, panelColumns,
                       product.panels + column * product.pairs + pair * panelColumns);
}

/// The same for a right factor that lies transposed in memory. `first` is a multiple of the tile's side.
MPS_VECTORISED void packTransposedPanels(const PairedProduct& product, const RowAccess right, int64_t first,
                                         int64_t end) {
    for (int64_t column = 0; column < product.result.width; column += tileStep) {
        Pair* panel = product.panels + column / panelColumns * panelColumns * product.pairs + column % panelColumns;
        for (int64_t pair = first; pair < end; pair += tileStep) {
            std::array<Pair, tileStep * tileStep> tile{};
            for (int64_t i = 0; i < std::min(tileStep, product.result.width - column); ++i)
                std::memcpy(&tile[i * tileStep],
                            static_cast<const uint16_t*>(right.data) + (column + i) * right.stride + 2 * pair,
                            std::min(2 * tileStep, product.length - 2 * pair) * sizeof(uint16_t));
            transposeTile(tile.data(), tileStep, panel + pair * panelColumns, panelColumns);
        }
    }
}

/// Some rows of the left factor, `pairsAtOnce` apart.
MPS_VECTORISED void packLeft(const PairedProduct& product, int64_t firstRow, int64_t rows, int64_t firstPair,
                             int64_t pairs, Pair* target) {
    const RowAccess& left = product.left;
    if (!product.isLeftTransposed) {
        const int64_t count = std::min(2 * pairs, product.length - 2 * firstPair);
        for (int64_t row = 0; row < rows; ++row, target += pairsAtOnce) {
            std::fill(target + count / 2, target + pairs, 0);
            std::memcpy(target,
                        static_cast<const uint16_t*>(left.data) + (firstRow + row) * left.stride + 2 * firstPair,
                        count * sizeof(uint16_t));
        }
        return;
    }
    std::array<Pair, tileStep * partRows> strip{};
    const RowAccess own = left.columns(firstRow, rows);
    for (int64_t pair = 0; pair < pairs; pair += tileStep) {
        for (int64_t i = 0; i < tileStep; ++i)
            interleave(own, product.length, firstPair + pair + i, 0, partRows, &strip[i * partRows]);
        for (int64_t row = 0; row < rows; row += tileStep)
            transposeTile(&strip[row], partRows, target + row * pairsAtOnce + pair, pairsAtOnce);
    }
}

MPS_VECTORISED void storeSums(const RowAccess result, int64_t firstRow, int64_t rows, float* sums, bool adds) {
    for (int64_t row = 0; row < rows; ++row, sums += partColumns) {
        if (adds)
            result.addScaled(firstRow + row, 1, sums);
        result.store(firstRow + row, sums);
    }
}

/// Fetches some rows into the cache a share at a time, between calls of the kernel, so that memory and arithmetic
/// overlap.
struct ReadAhead {
    RowAccess matrix;
    int64_t next = 0;
    int64_t end = 0;

    void advance(int64_t callsLeft) {
        for (const int64_t last = next + piecesOf(end - next, callsLeft); next < last; ++next)
            matrix.prefetchFar(next);
    }
};

/// What packLeft() will read.
ReadAhead leftAhead(const PairedProduct& product, int64_t firstRow, int64_t rows, int64_t firstPair) {
    const int64_t first = 2 * firstPair;
    const int64_t count = std::min(2 * pairsAtOnce, product.length - first);
    if (rows <= 0)
        return {};
    return product.isLeftTransposed ? ReadAhead{product.left.columns(firstRow, rows), first, first + count}
                                    : ReadAhead{product.left.columns(first, count), firstRow, firstRow + rows};
}

/// `endRow` is where this thread's rows end.
void multiplyPart(const PairedProduct& product, int64_t firstRow, int64_t endRow, int64_t firstColumn,
                  int64_t columns) {
    thread_local const Tensor leftStore = at::zeros({partRows, pairsAtOnce}, at::kInt);
    thread_local const Tensor sumStore = at::zeros({partRows, partColumns});
    auto* left = static_cast<Pair*>(leftStore.data_ptr());
    auto* sums = sumStore.data_ptr<float>();
    const int64_t rows = std::min(partRows, endRow - firstRow);
    const RowAccess result = product.result.columns(firstColumn, columns);
    for (int64_t pair = 0; pair < product.pairs; pair += pairsAtOnce) {
        const int64_t pairs = std::min(pairsAtOnce, product.pairs - pair);
        const bool isLast = pair + pairs == product.pairs;
        packLeft(product, firstRow, rows, pair, pairs, left);
        std::array ahead{isLast ? leftAhead(product, firstRow + rows, std::min(partRows, endRow - firstRow - rows), 0)
                                : leftAhead(product, firstRow, rows, pair + pairs),
                         ReadAhead{result, firstRow, firstRow + (isLast ? rows : 0)}};
        int64_t callsLeft = piecesOf(columns, panelColumns) * piecesOf(rows, rowsInCall);
        for (int64_t column = 0; column < columns; column += panelColumns) {
            const Pair* panel = product.panels + (firstColumn + column) * product.pairs + pair * panelColumns;
            for (int64_t row = 0; row < rows; row += rowsInCall, --callsLeft) {
                for (ReadAhead& each : ahead)
                    each.advance(callsLeft);
                at::native::cpublas::brgemm(roundedUp(std::min(rowsInCall, rows - row), tileStep),
                                            roundedUp(std::min(panelColumns, columns - column), tileStep), 2 * pairs,
                                            2 * pairsAtOnce, panelColumns, partColumns, /*add_C=*/pair > 0,
                                            reinterpret_cast<const at::BFloat16*>(left + row * pairsAtOnce),
                                            reinterpret_cast<const at::BFloat16*>(panel),
                                            sums + row * partColumns + column);
            }
        }
    }
    storeSums(result, firstRow, rows, sums, product.adds);
}

} // namespace

void bfloat16Product(const Tensor& result, const Tensor& left, const Tensor& right, bool adds) {
    if (result.numel() == 0)
        return;
    const bool isLeftTransposed = left.stride(1) != 1;
    const int64_t pairs = roundedUp(piecesOf(left.size(1), 2), tileStep);
    const int64_t width = result.size(1);
    const Tensor panels = at::empty({roundedUp(width, panelColumns) * pairs}, at::kInt);
    const PairedProduct product{.left = rowAccess(isLeftTransposed ? left.t() : left),
                                .isLeftTransposed = isLeftTransposed,
                                .panels = static_cast<Pair*>(panels.data_ptr()),
                                .result = rowAccess(result),
                                .rows = result.size(0),
                                .length = left.size(1),
                                .pairs = pairs,
                                .adds = adds};
    const bool isRightTransposed = right.stride(1) != 1;
    forEachBlock(pairs,
                 [&, source = rowAccess(isRightTransposed ? right.t() : right)](int64_t, int64_t first, int64_t end) {
                     (isRightTransposed ? packTransposedPanels : packPanels)(product, source, first, end);
                 });

    // Each thread gets a few tasks of one size. A short result is cut across as well, so that all threads have some.
    const int64_t threads = at::get_num_threads();
    const int64_t parts = piecesOf(product.rows, partRows);
    const int64_t down = parts < threads ? parts : std::min(roundedUp(parts, threads), 4 * threads);
    const int64_t rows = roundedUp(piecesOf(product.rows, down), tileStep);
    const int64_t columns = std::min(partColumns, roundedUp(piecesOf(width, piecesOf(threads, down)), panelColumns));
    forEachTask(down * piecesOf(width, columns), [&](int64_t task) {
        const int64_t firstColumn = task / down * columns;
        const int64_t endRow = std::min(product.rows, (task % down + 1) * rows);
        for (int64_t row = task % down * rows; row < endRow; row += partRows)
            multiplyPart(product, row, endRow, firstColumn, std::min(columns, width - firstColumn));
        at::native::cpublas::brgemm_release();
    });
}

} // namespace mps
