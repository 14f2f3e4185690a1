// The part of NVIDIA's driver library that lists GPUs, with two made-up ones. It is too old for CUDA 12.
#include <cstdio>

extern "C" {

int cuInit(unsigned) {
    return 0;
}

int cuDriverGetVersion(int* version) {
    *version = 11080;
    return 0;
}

int cuDeviceGetCount(int* count) {
    *count = 2;
    return 0;
}

int cuDeviceGet(int* device, int number) {
    *device = 10 + number;
    return 0;
}

int cuDeviceGetName(char* name, int length, int device) {
    return std::snprintf(name, length, "Made-up GPU %d", device) > 0 ? 0 : 1;
}

int cuDeviceTotalMem_v2(size_t* bytes, int device) {
    *bytes = device == 10 ? 8'000'000'000 : 80'000'000'000;
    return 0;
}

int cuDeviceGetAttribute(int* value, int attribute, int device) {
    const int capability = device == 10 ? 61 : 90;
    *value = attribute == 75 ? capability / 10 : capability % 10;
    return attribute == 75 || attribute == 76 ? 0 : 1;
}
}
