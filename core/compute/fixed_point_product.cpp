#include "core/compute/fixed_point_product.h"

#include "core/compute/cpu_rows.h"

#include <array>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace mps {
namespace {

constexpr int64_t runLength = 512;
/// The greatest integer of which 512 squares still fit in 31 bits.
constexpr float greatestStep = 2047;
/// A tile's sums fill the registers, and a block's stay in the second cache.
constexpr int64_t tileRows = 6;
constexpr int64_t tileColumns = 16;
constexpr int64_t blockRows = 16 * tileRows;
constexpr int64_t blockColumns = 16 * tileColumns;

/// One factor as integers. A lane is a row of the left factor or a column of the right one. Within a run, the lanes
/// of a tile lie together, and each 32-bit word holds a pair of steps that are neighbours along the sum.
struct Packed {
    Packed(int64_t laneCount, int64_t sumLength, int64_t tileLanes)
        : lanes(piecesOf(laneCount, tileLanes) * tileLanes), length(sumLength),
          wordStore(at::empty({lanes * piecesOf(length, 2)}, at::kInt)), scaleStore(at::zeros({runs(), lanes})),
          words(wordStore.data_ptr<int32_t>()), scales(scaleStore.data_ptr<float>()) {}

    [[nodiscard]] int64_t runs() const { return piecesOf(length, runLength); }
    [[nodiscard]] int64_t lengthOf(int64_t run) const { return std::min(runLength, length - run * runLength); }
    [[nodiscard]] int64_t pairsOf(int64_t run) const { return piecesOf(lengthOf(run), 2); }
    [[nodiscard]] int32_t* wordsAt(int64_t run, int64_t lane) const {
        return words + run * lanes * (runLength / 2) + lane * pairsOf(run);
    }

    int64_t lanes;
    int64_t length;
    Tensor wordStore;
    Tensor scaleStore;
    int32_t* words;
    float* scales;
};

/// As integers, sizes order as they do as floats, and a NaN wins and so reaches the result.
int32_t sizeBits(float value) {
    return std::bit_cast<int32_t>(std::abs(value));
}

float stepsPerUnit(float greatest) {
    return greatest > 1e-30F ? greatestStep / greatest : 0;
}

/// Adding 1.5 × 2²³ leaves the nearest integer in the low bits.
uint32_t lowBitsOfNearest(float value) {
    return std::bit_cast<uint32_t>(value + 0x1.8p23F);
}

/// For a factor whose rows run along the sum. A lane's words are consecutive.
MPS_VECTORISED void packAlong(const RowAccess source, int64_t first, int64_t end, const Packed& packed) {
    std::array<float, runLength + 1> values{};
    std::array<uint16_t, runLength> steps{};
    for (int64_t lane = first; lane < end; ++lane) {
        for (int64_t run = 0; run < packed.runs(); ++run) {
            const int64_t count = 2 * packed.pairsOf(run);
            source.columns(run * runLength, packed.lengthOf(run)).load(lane, values.data());
            values[packed.lengthOf(run)] = 0;
            int32_t greatest = 0;
            for (int64_t i = 0; i < count; ++i)
                greatest = std::max(greatest, sizeBits(values[i]));
            packed.scales[run * packed.lanes + lane] = std::bit_cast<float>(greatest) / greatestStep;
            const float factor = stepsPerUnit(std::bit_cast<float>(greatest));
            for (int64_t i = 0; i < count; ++i)
                steps[i] = static_cast<uint16_t>(lowBitsOfNearest(values[i] * factor));
            std::memcpy(packed.wordsAt(run, lane), steps.data(), count * sizeof(uint16_t));
        }
    }
}

/// For a factor whose rows run across the lanes. A tile's words go pair by pair.
template <int64_t TileLanes>
MPS_VECTORISED void packAcross(const RowAccess source, int64_t run, int64_t firstLane, const Packed& packed) {
    constexpr int64_t most = 16 * TileLanes;
    const RowAccess part = source.columns(firstLane, std::min(most, source.width - firstLane));
    const int64_t width = piecesOf(part.width, TileLanes) * TileLanes;
    const int64_t length = packed.lengthOf(run);
    std::array<float, most> even{};
    std::array<float, most> odd{};
    std::array<float, most> factors{};
    std::array<int32_t, most> greatest{};
    for (int64_t step = 0; step < length; ++step) {
        part.prefetch(run * runLength + std::min(step + 8, length - 1));
        part.load(run * runLength + step, even.data());
        for (int64_t i = 0; i < width; ++i)
            greatest[i] = std::max(greatest[i], sizeBits(even[i]));
    }
    for (int64_t i = 0; i < width; ++i) {
        packed.scales[run * packed.lanes + firstLane + i] = std::bit_cast<float>(greatest[i]) / greatestStep;
        factors[i] = stepsPerUnit(std::bit_cast<float>(greatest[i]));
    }
    std::array<uint32_t, most> words{};
    int32_t* const target = packed.wordsAt(run, firstLane);
    const int64_t pairs = packed.pairsOf(run);
    for (int64_t pair = 0; pair < pairs; ++pair) {
        part.load(run * runLength + 2 * pair, even.data());
        if (2 * pair + 1 < length)
            part.load(run * runLength + 2 * pair + 1, odd.data());
        else
            odd.fill(0);
        for (int64_t i = 0; i < width; ++i)
            words[i] = (lowBitsOfNearest(even[i] * factors[i]) & 0xFFFFU) | lowBitsOfNearest(odd[i] * factors[i])
                                                                                << 16U;
        for (int64_t i = 0; i < width; i += TileLanes)
            std::memcpy(target + i * pairs + pair * TileLanes, &words[i], TileLanes * sizeof(uint32_t));
    }
}

template <int64_t TileLanes>
Packed packedAcross(const Tensor& factor) {
    Packed packed(factor.size(1), factor.size(0), TileLanes);
    const RowAccess source = rowAccess(factor);
    const int64_t parts = piecesOf(source.width, 16 * TileLanes);
    forEachTask(packed.runs() * parts, [&](int64_t task) {
        packAcross<TileLanes>(source, task / parts, task % parts * 16 * TileLanes, packed);
    });
    return packed;
}

Packed packedAlong(const Tensor& factor) {
    Packed packed(factor.size(0), factor.size(1), tileRows);
    const RowAccess source = rowAccess(factor);
    forEachBlock(factor.size(0), [&](int64_t, int64_t first, int64_t end) { packAlong(source, first, end, packed); });
    return packed;
}

#ifdef __x86_64__

/// Adds one run's share to a tile of `sums`.
template <bool IsLeftAcross>
[[gnu::target("avx2,fma")]] void addTile(const Packed& left, const Packed& right, int64_t run, int64_t row,
                                         int64_t column, float* sums) {
    const int64_t pairs = left.pairsOf(run);
    const int32_t* leftWords = left.wordsAt(run, row);
    const auto* rightWords = reinterpret_cast<const __m256i*>(right.wordsAt(run, column));
    // NOLINTBEGIN(modernize-avoid-c-arrays, misc-const-correctness): std::array drops a vector type's attributes.
    __m256i low[tileRows]{};
    __m256i high[tileRows]{};
    // NOLINTEND(modernize-avoid-c-arrays, misc-const-correctness)
    for (int64_t pair = 0; pair < pairs; ++pair) {
        const __m256i first = _mm256_loadu_si256(rightWords + 2 * pair);
        const __m256i second = _mm256_loadu_si256(rightWords + 2 * pair + 1);
#pragma GCC unroll 6
        for (int64_t i = 0; i < tileRows; ++i) {
            const __m256i word = _mm256_set1_epi32(leftWords[IsLeftAcross ? pair * tileRows + i : i * pairs + pair]);
            // All sixteen registers are in use, so the order is fixed here: any other spills one.
            __m256i term;
            asm("vpmaddwd %3, %4, %2; vpaddd %2, %0, %0; vpmaddwd %3, %5, %2; vpaddd %2, %1, %1"
                : "+x"(low[i]), "+x"(high[i]), "=&x"(term)
                : "x"(word), "x"(first), "x"(second));
        }
    }
    const float* columnScales = right.scales + run * right.lanes + column;
#pragma GCC unroll 6
    for (int64_t i = 0; i < tileRows; ++i) {
        const __m256 scale = _mm256_set1_ps(left.scales[run * left.lanes + row + i]);
        float* target = sums + i * blockColumns;
        _mm256_storeu_ps(target, _mm256_fmadd_ps(_mm256_cvtepi32_ps(low[i]), scale * _mm256_loadu_ps(columnScales),
                                                 _mm256_loadu_ps(target)));
        _mm256_storeu_ps(target + 8,
                         _mm256_fmadd_ps(_mm256_cvtepi32_ps(high[i]), scale * _mm256_loadu_ps(columnScales + 8),
                                         _mm256_loadu_ps(target + 8)));
    }
}

#else

template <bool IsLeftAcross>
void addTile(const Packed&, const Packed&, int64_t, int64_t, int64_t, float*) {
    throw std::logic_error("fixed-point products need AVX2");
}

#endif

struct Product {
    Packed left;
    Packed right;
    bool isLeftAcross;
    RowAccess result;
    int64_t rows;
    bool adds;
};

MPS_VECTORISED void multiplyBlock(const Product& product, int64_t firstRow, int64_t firstColumn) {
    const int64_t rows = std::min(blockRows, product.rows - firstRow);
    const RowAccess result =
        product.result.columns(firstColumn, std::min(blockColumns, product.result.width - firstColumn));
    alignas(32) std::array<float, blockRows * blockColumns> sums{};
    for (int64_t row = 0; product.adds && row < rows; ++row)
        result.load(firstRow + row, &sums[row * blockColumns]);
    const auto add = product.isLeftAcross ? addTile<true> : addTile<false>;
    for (int64_t run = 0; run < product.left.runs(); ++run)
        for (int64_t column = 0; column < result.width; column += tileColumns)
            for (int64_t row = 0; row < rows; row += tileRows)
                add(product.left, product.right, run, firstRow + row, firstColumn + column,
                    &sums[row * blockColumns + column]);
    for (int64_t row = 0; row < rows; ++row)
        result.store(firstRow + row, &sums[row * blockColumns]);
}

} // namespace

void fixedPointProduct(const Tensor& result, const Tensor& left, const Tensor& right, bool adds) {
    const bool isLeftAcross = left.stride(0) == 1 && left.stride(1) > 1;
    const Product product{isLeftAcross ? packedAcross<tileRows>(left.t()) : packedAlong(left),
                          packedAcross<tileColumns>(right.contiguous()),
                          isLeftAcross,
                          rowAccess(result),
                          result.size(0),
                          adds};
    const int64_t across = piecesOf(result.size(1), blockColumns);
    forEachTask(piecesOf(product.rows, blockRows) * across, [&](int64_t block) {
        multiplyBlock(product, block / across * blockRows, block % across * blockColumns);
    });
}

} // namespace mps
