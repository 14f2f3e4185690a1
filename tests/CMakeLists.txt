add_library(test_support STATIC support/checks.cpp support/deep_graphs.cpp support/files.cpp support/made_up.cpp support/made_up_encoder.cpp support/rival_events.cpp support/unpacked.cpp)
target_link_libraries(test_support PUBLIC mps_figures Qt6::Test Qt6::Network Parquet::parquet_shared LibArchive::LibArchive)
target_compile_definitions(test_support PUBLIC METAPATH_SOURCE="${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE <QTest> <Eigen/SparseCore> <format>)

add_library(window_support STATIC support/window_driver.cpp support/tour.cpp)
target_link_libraries(window_support PUBLIC test_support mps_ui)
target_precompile_headers(window_support PRIVATE <QTest> <QMainWindow> <QAbstractItemView> <Eigen/SparseCore> <format>)

foreach(name window_bench pages_bench frames_bench opening_bench screenshots)
    add_executable(${name} bench/${name}.cpp)
    target_link_libraries(${name} PRIVATE window_support)
    target_precompile_headers(${name} REUSE_FROM window_support)
endforeach()

add_executable(meaning_bench bench/meaning_bench.cpp)
target_link_libraries(meaning_bench PRIVATE mps_workflows)

add_executable(import_bench bench/import_bench.cpp)
target_link_libraries(import_bench PRIVATE mps_workflows Arrow::arrow_shared Parquet::parquet_shared simdjson::simdjson)

# Each *_test.cpp is a program, named after its place.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source ${tests})
    string(REGEX REPLACE "\\.cpp$" "" name ${source})
    string(REPLACE "/" "_" name ${name})
    # AUTOMOC would read all of a test's includes first, which takes longer than the test.
    get_filename_component(stem ${source} NAME_WE)
    add_custom_command(OUTPUT ${stem}.moc DEPENDS ${source}
        COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${stem}.moc)
    add_executable(${name} ${source} ${stem}.moc)
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(NOT stem STREQUAL job_runner_test)
        target_link_libraries(${name} PRIVATE test_support)
    endif()
    if(stem STREQUAL job_runner_test)
        # It stands alone, so that ThreadSanitizer needs no other part built.
        qt_wrap_cpp(runner_moc ../ui/session/job_runner.h)
        target_sources(${name} PRIVATE ${runner_moc} ../ui/session/job_runner.cpp ../core/lts/control.cpp
            ../core/workflows/startup.cpp)
        target_compile_definitions(${name} PRIVATE METAPATH_VERSION="")
        target_link_libraries(${name} PRIVATE mps_base Qt6::Test)
    elseif(source MATCHES "^ui/")
        target_link_libraries(${name} PRIVATE window_support)
        target_precompile_headers(${name} REUSE_FROM window_support)
    elseif(source MATCHES "^core/lts/nn/")
        target_link_libraries(${name} PRIVATE LibTorch::LibTorch)
    else()
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_DISABLE_STACK_DUMP=1;METAPATH_PROGRAM=$<TARGET_FILE:metapath>;CMAKE_COMMAND=${CMAKE_COMMAND}")
endforeach()
if(METAPATH_PYTHON)
    add_test(NAME python_test COMMAND ${METAPATH_PYTHON} -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python_test PROPERTIES TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=$<TARGET_FILE_DIR:_core>/..;METAPATH_PROGRAM=$<TARGET_FILE:metapath>")
endif()
add_library(fake_cuda_driver MODULE support/fake_cuda_driver.cpp)
target_compile_options(fake_cuda_driver PRIVATE -fvisibility=default)
set_target_properties(fake_cuda_driver PROPERTIES OUTPUT_NAME cuda SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY fake_driver)
add_dependencies(core_lts_machine_test fake_cuda_driver)
add_dependencies(app_cli_test fake_cuda_driver)
set_property(TEST core_lts_machine_test app_cli_test APPEND PROPERTY ENVIRONMENT FAKE_CUDA_DRIVER=$<TARGET_FILE:fake_cuda_driver>)
# Tests are not what is timed, and they compile much faster so.
target_compile_options(test_support PUBLIC -O1)
set_tests_properties(real_data_test PROPERTIES SKIP_RETURN_CODE 77)
