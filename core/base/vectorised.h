#pragma once

/// Compiles a function once per generation of x86 vector instructions; the loader picks the best for this CPU.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define MPS_VECTORISED [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default"), gnu::flatten]]
#else
#define MPS_VECTORISED
#endif
