#pragma once
#include <cstdlib>
inline double knob(const char* n, double d) {
    const char* v = getenv(n);
    return v ? atof(v) : d;
}
#include <chrono>
#include <cstdio>
#include <map>
#include <string>
struct Ticks {
    std::map<std::string, double> t;
    std::chrono::steady_clock::time_point last;
    ~Ticks() {
        for (auto& [k, v] : t)
            fprintf(stderr, "TICK %s %.3f\n", k.c_str(), v);
    }
};
inline void TICK(const char* n) {
    static Ticks k;
    auto now = std::chrono::steady_clock::now();
    if (n)
        k.t[n] += std::chrono::duration<double>(now - k.last).count();
    k.last = now;
}
