#pragma once

#include <dlfcn.h>

namespace mps {

/// One of NVIDIA's libraries, opened by its name, so that the program builds and starts without it.
class NvidiaLibrary {
public:
    static constexpr const char* driverFile = "libcuda.so.1";
    /// CUDA's number for the toolkit's stand-in for a driver.
    static constexpr int stub = 34;

    explicit NvidiaLibrary(const char* file) : handle_(dlopen(file, RTLD_LAZY)) {}

    [[nodiscard]] bool isFound() const { return handle_ != nullptr; }

    /// 0 for success.
    template <typename... Arguments>
    int call(const char* name, Arguments... arguments) const { // NOLINT(modernize-use-nodiscard)
        auto* function = reinterpret_cast<int (*)(Arguments...)>(dlsym(handle_, name));
        return function ? function(arguments...) : stub;
    }

private:
    void* handle_;
};

} // namespace mps
