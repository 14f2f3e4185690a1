#pragma once

#include "core/base/job.h"
#include "core/data/dataset.h"
#include "core/io/text_table.h"
#include "core/workflows/learnt/node_table.h"

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

namespace mps {

namespace nb = nanobind;

/// A data set, as Python holds it.
struct DataHandle {
    DatasetPointer dataset;
};

/// Does the work on a thread of its own, without the GIL. Meanwhile it calls `progress(stage, fraction)` a few times a
/// second, and lets Python handle signals. If either raises, as Ctrl-C does, it stops the work and raises that.
void whileWatching(const nb::callable& progress, const std::function<void(const Job&)>& work);

template <typename Work>
auto watched(const nb::callable& progress, const Work& work) {
    std::optional<std::invoke_result_t<Work, const Job&>> result;
    whileWatching(progress, [&](const Job& job) { result.emplace(work(job)); });
    return *std::move(result); // NOLINT(bugprone-unchecked-optional-access): it has thrown otherwise.
}

/// A table on its way to pyarrow.
struct TableHandle {
    std::shared_ptr<arrow::Table> table;
};

/// From any object that has Arrow's stream interface. The table shares its memory.
std::shared_ptr<arrow::Table> tableOf(const nb::handle& source);

/// Its ids, the names of its columns, and its values as a NumPy array that takes them over.
nb::tuple toPython(NodeTable table);
std::string toText(const QJsonValue& json);

void bindTables(nb::module_& module);
void bindData(nb::module_& module);
void bindRuns(nb::module_& module);

} // namespace mps
