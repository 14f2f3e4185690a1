#include "core/compute/row_sums.h"

#include "core/compute/cuda_kernel.h"

#include <ATen/record_function.h>
#include <c10/core/DeviceGuard.h>
#include <row_sum_kernel_text.h>

namespace mps {
namespace {

/// A batch has few of the long rows, so cutting them all pays only where one would hold up the others for long.
constexpr int longestUncutRowOfBatch = 1024;
/// More would not keep a card busier, and each costs time to start.
constexpr int64_t blocksAtMost = 8192;

template <typename T>
std::span<const uint8_t> bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const uint8_t*>(values.data()), values.size() * sizeof(T)};
}

} // namespace

DeviceRows::DeviceRows(const Tensor& matrix)
    : kernel::Rows{static_cast<char*>(matrix.data_ptr()), matrix.size(0), matrix.stride(0) * matrix.element_size(),
                   static_cast<int>(matrix.size(1)), static_cast<int>(matrix.element_size())} {
    TORCH_INTERNAL_ASSERT(width < 2 || matrix.stride(1) == 1);
}

DeviceRows DeviceRows::someRows(int64_t first, int64_t rowCount) const {
    DeviceRows some = *this;
    some.data += first * strideBytes;
    some.count = rowCount;
    return some;
}

DeviceRows DeviceRows::someColumns(int64_t first, int64_t columnCount) const {
    DeviceRows some = *this;
    some.data += first * valueBytes;
    some.width = static_cast<int>(columnCount);
    return some;
}

kernel::Term RowSums::termOf(const RowTerm& term, bool hasChosenRows) {
    kernel::Term whole{.source = term.source, .places = term.places, .scale = term.scale};
    if (!term.links)
        return whole;
    const SparseOperator& links = *term.links;
    whole.starts = links.starts.const_data_ptr<int>();
    whole.ends = whole.starts + 1;
    whole.columns = links.columns.const_data_ptr<int>();
    whole.weights = links.values.const_data_ptr<float>();
    if (links.pieces.length == 0 || (hasChosenRows && links.pieces.longestRow <= longestUncutRowOfBatch))
        return whole;

    kernel::Term ofPieces = whole;
    ofPieces.scale = nullptr;
    ofPieces.starts = links.pieces.starts.const_data_ptr<int>();
    ofPieces.ends = links.pieces.ends.const_data_ptr<int>();
    whole.pieceLength = links.pieces.length;
    whole.firstPieces = links.pieces.firstOfRow.const_data_ptr<int>();
    // launch() finds the memory.
    whole.pieceSums = {nullptr, links.pieces.starts.numel(), roundedUp(term.source.width, 4) * 4, term.source.width, 4};
    pieceBytes_ += whole.pieceSums.count * whole.pieceSums.strideBytes;
    const auto number = static_cast<int>(terms_.size());
    stages_[stages_.size() - 2].push_back({.target = whole.pieceSums, .firstTerm = number, .endTerm = number + 1});
    terms_.push_back(ofPieces);
    return whole;
}

void RowSums::add(const RowSum& sum) {
    if (sum.target.count == 0 || sum.target.width == 0)
        return;
    std::vector<kernel::Term> own;
    own.reserve(sum.terms.size());
    for (const RowTerm& term : sum.terms)
        own.push_back(termOf(term, sum.chosen != nullptr));
    const auto first = static_cast<int>(terms_.size());
    terms_.insert(terms_.end(), own.begin(), own.end());
    stages_.back().push_back({sum.target, sum.chosen, sum.factors, first, static_cast<int>(terms_.size())});
}

void RowSums::nextStage() {
    stages_.resize(stages_.size() + 2);
}

void RowSums::launch() {
    const c10::DeviceGuard currentDevice(device_);
    std::vector<kernel::Sum> sums;
    for (const std::vector<kernel::Sum>& stage : stages_)
        sums.insert(sums.end(), stage.begin(), stage.end());
    if (sums.empty())
        return;

    // The sums of pieces, and the terms that read them, stand in the same order.
    const Tensor pieces = pieceBytes_ > 0 ? at::empty({pieceBytes_}, at::dtype(at::kChar).device(device_)) : Tensor();
    char* next = pieces.defined() ? static_cast<char*>(pieces.data_ptr()) : nullptr;
    auto writer = sums.begin();
    for (kernel::Term& reader : terms_) {
        if (reader.pieceLength == 0)
            continue;
        writer = std::find_if(writer, sums.end(), [](const kernel::Sum& sum) { return !sum.target.data; });
        reader.pieceSums.data = writer->target.data = next;
        next += reader.pieceSums.count * reader.pieceSums.strideBytes;
    }

    std::vector<uint8_t> plan;
    for (const std::span<const uint8_t> part : {bytesOf(sums), bytesOf(terms_)})
        plan.insert(plan.end(), part.begin(), part.end());
    const Tensor uploaded = upload<uint8_t>(plan, device_);
    const auto* first = static_cast<const kernel::Sum*>(uploaded.const_data_ptr());
    const auto* terms = reinterpret_cast<const kernel::Term*>(first + sums.size());
    for (const std::vector<kernel::Sum>& stage : stages_) {
        if (!stage.empty())
            launchStage(first, terms, stage);
        first += stage.size();
    }
}

void RowSums::launchStage(const kernel::Sum* sums, const kernel::Term* terms,
                          std::span<const kernel::Sum> onHost) const {
    RECORD_FUNCTION("mps::row_sums", std::vector<c10::IValue>());
    if (device_.is_cuda()) {
        int64_t threads = 0;
        for (const kernel::Sum& sum : onHost)
            threads = std::max<int64_t>(threads, sum.target.count * kernel::threadsOfRow(sum.target));
        static CudaKernel compiled(rowSumKernelText, "sumRows", kernel::threadsOfBlock);
        std::array<void*, 2> arguments{static_cast<void*>(&sums), static_cast<void*>(&terms)};
        compiled.launch(device_.index(), std::min(piecesOf(threads, kernel::threadsOfBlock), blocksAtMost),
                        std::ssize(onHost), arguments.data());
        return;
    }
    // For the tests. As on a large graph, each thread takes several rows, and some are left over.
    for (const kernel::Sum& sum : std::span(sums, onHost.size()))
        for (int thread = 0, count = 3 * kernel::threadsOfRow(sum.target) + 1; thread < count; ++thread)
            kernel::sumAsThread(sum, terms, thread, count);
}

} // namespace mps
