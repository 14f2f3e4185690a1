#include "core/lts/nn/forecast_weights.h"

namespace mps {
namespace {

Tensor normalised(const Tensor& values, Normalisation normalisation) {
    if (normalisation == Normalisation::Softmax)
        return values.softmax(0);
    const Tensor positive = values + (values.max() <= 0);
    return positive / at::linalg_vector_norm(positive, normalisation == Normalisation::L2 ? 2 : 1);
}

} // namespace

Tensor forecastWeights(const MixForecast& forecast, const Tensor& accuracy) {
    const at::Device device = accuracy.device();
    const Tensor values = upload<double>(forecast.bases, device);
    if (!forecast.tried.empty())
        values.index_add_(0, upload<int>(forecast.tried, device), upload<double>(forecast.gains, device) * accuracy);
    std::vector<int> paths = forecast.certain;
    paths.insert(paths.end(), forecast.contenders.begin(), forecast.contenders.end());
    const Tensor importance = normalised(values, forecast.normalisation).index_select(0, upload<int>(paths, device));
    if (forecast.places < std::ssize(forecast.contenders)) {
        const Tensor contenders = importance.slice(0, std::ssize(forecast.certain));
        const Tensor order = contenders.argsort(/*stable=*/true, 0, /*descending=*/true);
        contenders.index_fill_(0, order.slice(0, forecast.places), -std::numeric_limits<double>::infinity());
    }
    return importance.softmax(0).to(at::kFloat);
}

} // namespace mps
