#include "core/io/format.h"
#include "core/io/input.h"

#include <QTemporaryFile>
#include <matio.h>

#include <mutex>

namespace mps {
namespace {

constexpr int deepestMatrix = 3;

/// Empty for what is no number.
Eigen::VectorXf numbersAt(const void* data, matio_types type, size_t count) {
    const auto as = [&]<typename T>(T) -> Eigen::VectorXf {
        return Eigen::Map<const Eigen::VectorX<T>>(static_cast<const T*>(data), static_cast<Eigen::Index>(count))
            .template cast<float>();
    };
    switch (data ? type : MAT_T_UNKNOWN) {
    case MAT_T_DOUBLE:
        return as(double{});
    case MAT_T_SINGLE:
        return as(float{});
    case MAT_T_INT8:
        return as(int8_t{});
    case MAT_T_UINT8:
        return as(uint8_t{});
    case MAT_T_INT16:
        return as(int16_t{});
    case MAT_T_UINT16:
        return as(uint16_t{});
    case MAT_T_INT32:
        return as(int32_t{});
    case MAT_T_UINT32:
        return as(uint32_t{});
    case MAT_T_INT64:
        return as(int64_t{});
    case MAT_T_UINT64:
        return as(uint64_t{});
    default:
        return {};
    }
}

class MatReader {
public:
    explicit MatReader(const InputFile& file) : file_(file) {}

    std::vector<GraphMatrix> read(const Job& job) {
        // MATIO reads only from a path, and neither it nor HDF5 may be used by two threads.
        static std::mutex mutex;
        const std::scoped_lock lock(mutex);
        QTemporaryFile copy;
        if (!copy.open() || copy.write(file_.bytes) != file_.bytes.size() || !copy.flush())
            fail(copy.errorString().toStdString());
        Mat_LogInitFunc("", [](int level, const char* message) {
            if (level <= MATIO_LOG_LEVEL_CRITICAL)
                fault() = message;
        });
        fault().clear();
        const std::unique_ptr<mat_t, decltype(&Mat_Close)> mat(
            Mat_Open(QFile::encodeName(copy.fileName()).constData(), MAT_ACC_RDONLY), Mat_Close);
        while (mat && fault().empty()) {
            job.report(Text::tr("Reading {0}").with(file_.name));
            const std::unique_ptr<matvar_t, decltype(&Mat_VarFree)> variable(Mat_VarReadNextInfo(mat.get()),
                                                                             Mat_VarFree);
            if (!variable || !fault().empty())
                break;
            walk(*variable, "", 0, [this](const matvar_t& own, const std::string&) { requireSize(own); });
            require(Mat_VarReadDataAll(mat.get(), variable.get()) == 0 && fault().empty());
            walk(*variable, variable->name ? variable->name : "", 0,
                 [this](const matvar_t& own, const std::string& name) { add(own, name); });
        }
        require(mat && fault().empty() && !matrices_.empty());
        return std::move(matrices_);
    }

private:
    static std::string& fault() {
        static std::string message;
        return message;
    }

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(Text::tr("{0} cannot be read as a MATLAB file: {1}").with(file_.name, cause));
    }

    void require(bool isSound) const {
        if (!isSound)
            fail(fault().empty() ? std::string(Text::tr("it is damaged.")) : fault());
    }

    /// The matrices in a cell array are numbered, and those in a structure go by their fields.
    void walk(const matvar_t& variable, const std::string& name, int depth,
              const std::function<void(const matvar_t&, const std::string&)>& visit) const {
        if (variable.class_type != MAT_C_CELL && variable.class_type != MAT_C_STRUCT) {
            visit(variable, name);
            return;
        }
        require(depth < deepestMatrix);
        const std::span members(static_cast<matvar_t* const*>(variable.data),
                                variable.data ? variable.nbytes / sizeof(matvar_t*) : 0);
        for (int number = 0; const matvar_t* member : members)
            if (++number; member)
                walk(*member,
                     variable.class_type == MAT_C_STRUCT && member->name ? member->name
                                                                         : formatted("{} {}", name, number),
                     depth + 1, visit);
    }

    void requireSize(const matvar_t& variable) {
        double count = 1;
        for (const size_t side : std::span(variable.dims, variable.dims ? variable.rank : 0))
            count *= static_cast<double>(side);
        values_ += variable.class_type == MAT_C_SPARSE ? 0 : count;
        const bool isTable = variable.rank >= 2 && variable.dims;
        requireMatrixSize(file_.name, file_.bytes.size(), isTable ? static_cast<double>(variable.dims[0]) : 0,
                          isTable ? static_cast<double>(variable.dims[1]) : 0, values_);
    }

    /// Texts, of which a cell array may hold thousands, are passed over without a word.
    void add(const matvar_t& variable, const std::string& name) {
        if (variable.class_type == MAT_C_CHAR || variable.class_type == MAT_C_EMPTY)
            return;
        GraphMatrix& matrix = matrices_.emplace_back(name);
        if (variable.rank != 2 || variable.isComplex != 0 || !variable.data || variable.class_type < MAT_C_SPARSE ||
            variable.class_type > MAT_C_UINT64)
            return;
        const auto rows = static_cast<int>(variable.dims[0]);
        const auto columns = static_cast<int>(variable.dims[1]);
        if (variable.class_type != MAT_C_SPARSE) {
            const size_t count = variable.dims[0] * variable.dims[1];
            require(count * Mat_SizeOf(variable.data_type) <= variable.nbytes);
            const Eigen::VectorXf values = numbersAt(variable.data, variable.data_type, count);
            require(std::cmp_equal(values.size(), count));
            matrix.values = DenseMatrix(values.reshaped(rows, columns));
            return;
        }
        const auto& sparse = *static_cast<const mat_sparse_t*>(variable.data);
        const Eigen::VectorXf values = numbersAt(sparse.data, variable.data_type, sparse.ndata);
        require(std::cmp_equal(sparse.njc, columns + 1) && sparse.jc);
        std::vector<Link> links;
        for (int column = 0; column < columns; ++column) {
            require(sparse.jc[column] <= sparse.jc[column + 1]);
            for (mat_uint32_t place = sparse.jc[column]; place < sparse.jc[column + 1]; ++place) {
                require(place < sparse.nir && place < values.size() && std::cmp_less(sparse.ir[place], rows));
                links.emplace_back(static_cast<int>(sparse.ir[place]), column, values[place]);
            }
        }
        matrix.values.emplace<SparseMatrix>(rows, columns).setFromTriplets(links.begin(), links.end());
    }

    const InputFile& file_;
    double values_ = 0;
    std::vector<GraphMatrix> matrices_;
};

} // namespace

Format matFormat() {
    return {.title = "MATLAB matrices",
            .extensions = {"mat"},
            .recognises =
                [](const InputFile& file) {
                    return file.bytes.startsWith("MATLAB ") && file.bytes.left(512).contains('\0');
                },
            .readMatrices = [](const InputFile& file, const Job& job) { return MatReader(file).read(job); },
            .standing = Format::Standing::Last};
}

} // namespace mps
