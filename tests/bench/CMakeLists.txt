file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.cpp)
add_executable(engine_bench ${engine_sources})
target_link_libraries(engine_bench PRIVATE mps_lts mps_transformer mps_hgb LibTorch::LibTorch)
# Only the libraries are timed.
target_compile_options(engine_bench PRIVATE -O0)
add_test(NAME gpu_code_test COMMAND engine_bench check stand-in)
