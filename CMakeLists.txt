cmake_minimum_required(VERSION 3.22)
project(MetapathStudio VERSION 0.1.0 LANGUAGES CXX)

option(METAPATH_ENGINE_ONLY "Build only the parts that need nothing but LibTorch and Eigen" OFF)

set(METAPATH_SANITIZE "" CACHE STRING "Libraries of core/ to build with AddressSanitizer and UBSan, such as formats;hgb")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/packaging/cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
# Qt's `slots` macro breaks Torch's headers.
add_compile_definitions(QT_NO_KEYWORDS)
include_directories(${PROJECT_SOURCE_DIR})

find_package(Eigen3 QUIET NO_MODULE)
if(NOT TARGET Eigen3::Eigen)
    # Eigen is headers only, so on a bare server an unpacked copy will do.
    find_path(Eigen_INCLUDE_DIR Eigen/SparseCore HINTS ENV EIGEN_ROOT PATH_SUFFIXES eigen3 REQUIRED)
    add_library(Eigen3::Eigen INTERFACE IMPORTED)
    target_include_directories(Eigen3::Eigen INTERFACE ${Eigen_INCLUDE_DIR})
endif()
find_package(LibTorch REQUIRED)
find_package(OpenMP REQUIRED)

if(NOT METAPATH_ENGINE_ONLY)
    find_package(Qt6 REQUIRED COMPONENTS Core Widgets Charts Network Svg Test)
    find_package(Arrow REQUIRED)
    find_package(Parquet REQUIRED)
    find_library(UCHARDET_LIBRARY uchardet REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(ICU REQUIRED COMPONENTS uc i18n)
    find_package(LibArchive REQUIRED)
    find_package(SQLiteCpp REQUIRED)
endif()

enable_testing()
add_subdirectory(core)
if(NOT METAPATH_ENGINE_ONLY)
    add_subdirectory(ui)
    add_subdirectory(app)
    add_subdirectory(tests)
endif()
add_subdirectory(tests/bench)
