#include "core/base/memory.h"
#include "tests/bench/engine/check.h"
#include "tests/bench/engine/encoder_check.h"
#include "tests/bench/engine/stand_in_device.h"
#include "tests/bench/engine/timing.h"

#include <iostream>

namespace mps {
namespace {

int check(const std::string& deviceName) {
    const ComputeDevice chosen = deviceName == "stand-in" ? ComputeDevice() : chooseDevice({.device = deviceName});
    std::cout << "Checking " << (chosen.isCpu() ? "the GPU code on a stand-in device, not on a GPU" : chosen.name)
              << '\n';
    return (chosen.isCpu() ? checkAgainstCpu(standInDevice(), standInWaits) : checkAgainstCpu(chosen, nullptr)) ? 0 : 1;
}

int execute(const std::vector<std::string>& arguments) {
    if (arguments.size() == 2 && arguments[0] == "check")
        return check(arguments[1]);
    if (arguments.size() == 2 && arguments[0] == "encode") {
        std::cout << static_cast<int>(textsEncodedPerSecond(chooseDevice({.device = arguments[1]}))) << '\n';
        return 0;
    }
    if (arguments.size() == 5 && arguments[0] == "time") {
        LtsSettings settings{.epochs = std::stoi(arguments[3]), .device = arguments[1]};
        settings.seed = std::stoi(arguments[4]);
        timeTraining(arguments[2], settings);
        return 0;
    }
    std::cerr << "engine_bench check auto|cuda|stand-in\nengine_bench time auto|cpu|cuda HGB_FOLDER EPOCHS SEED\n"
                 "engine_bench encode auto|cpu|cuda\n";
    return 2;
}

} // namespace
} // namespace mps

int main(int argc, char** argv) {
    mps::keepFreedMemory();
    try {
        return mps::execute({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::cerr << "engine_bench: " << error.what() << '\n';
        return 2;
    }
}
