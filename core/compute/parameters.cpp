#include "core/compute/parameters.h"

#include "core/base/random.h"

namespace mps {

namespace {

const Tensor& withRowsOf(at::IntArrayRef shape, Tensor& table) {
    if (shape.size() == 2 && table.size(0) < shape[0])
        table = at::constant_pad_nd(table, {0, 0, 0, shape[0] - table.size(0)});
    return table;
}

} // namespace

Archive toArchive(const NamedTensors& tensors) {
    Archive archive;
    for (const auto& [name, tensor] : tensors)
        putTensor(archive, name, tensor);
    return archive;
}

NamedTensors tensorsFromArchive(const Archive& archive, at::Device device) {
    NamedTensors tensors;
    for (const auto& entry : archive.arrays)
        tensors[entry.first] = getTensor(archive, entry.first, device);
    return tensors;
}

const Tensor& Parameters::constant(const std::string& name, at::IntArrayRef shape, float value) {
    Tensor& tensor = values[name];
    if (!tensor.defined())
        tensor = at::full(shape, value, at::dtype(at::kFloat).device(device_));
    return withRowsOf(shape, tensor);
}

const Tensor& Parameters::normal(const std::string& name, at::IntArrayRef shape, double deviation) {
    Tensor& tensor = values[name];
    if (!tensor.defined())
        tensor = sendTo(device_, at::empty(shape).normal_(0, deviation, generatorFor(name)));
    return withRowsOf(shape, tensor);
}

const Tensor& Parameters::linear(const std::string& name, int64_t inputs, int64_t outputs) {
    Tensor& tensor = values[name];
    if (!tensor.defined()) {
        const double bound = 1 / std::sqrt(static_cast<double>(inputs));
        tensor = sendTo(device_, at::empty({inputs, outputs}).uniform_(-bound, bound, generatorFor(name)));
    }
    return tensor;
}

at::Generator Parameters::generatorFor(const std::string& name) const {
    uint64_t seed = seed_;
    for (const char character : name)
        seed = Random::stream(seed, static_cast<unsigned char>(character)).next();
    return seededGenerator(seed);
}

} // namespace mps
