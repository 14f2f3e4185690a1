# One target a folder, each linking only what it needs, so that the build enforces the direction of dependencies.
function(add_core_library name)
    list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(mps_${name} STATIC ${sources})
    compile_by_folder(mps_${name})
endfunction()

add_core_library(base base/*.cpp)
target_link_libraries(mps_base PUBLIC OpenMP::OpenMP_CXX)

add_core_library(graph graph/*.cpp)
target_link_libraries(mps_graph PUBLIC mps_base Eigen3::Eigen)

add_core_library(evaluation evaluation/*.cpp)
target_link_libraries(mps_evaluation PUBLIC mps_graph)

add_core_library(lts lts/*.cpp lts/nn/*.cpp)
target_link_libraries(mps_lts PUBLIC mps_evaluation PRIVATE LibTorch::LibTorch ${CMAKE_DL_LIBS})
target_compile_options(mps_lts PRIVATE -fno-math-errno -fno-trapping-math)

add_core_library(hgb formats/hgb/*.cpp)
target_link_libraries(mps_hgb PUBLIC mps_evaluation)

if(METAPATH_ENGINE_ONLY)
    return()
endif()

add_core_library(messages messages/*.cpp)
target_link_libraries(mps_messages PUBLIC mps_graph PRIVATE ICU::uc ICU::i18n)

add_core_library(spectral spectral/*.cpp)
target_link_libraries(mps_spectral PUBLIC mps_lts PRIVATE LibTorch::LibTorch ${ARPACK_LIBRARY})

add_core_library(formats formats/*.cpp formats/import/*.cpp formats/input/*.cpp formats/tables/*.cpp)
target_link_libraries(mps_formats PUBLIC mps_hgb mps_messages Qt6::Core
    PRIVATE Arrow::arrow_shared Parquet::parquet_shared LibArchive::LibArchive ${UCHARDET_LIBRARY} ${ZSTD_LIBRARY})
file(GLOB export_formats CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/formats/*.json)
qt_add_resources(mps_formats formats PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${export_formats} ${PROJECT_SOURCE_DIR}/resources/public_data.json)

add_core_library(inspection inspection/*.cpp)
target_link_libraries(mps_inspection PUBLIC mps_formats)

add_core_library(discovery discovery/*.cpp)
target_link_libraries(mps_discovery PUBLIC mps_graph PRIVATE ${IGRAPH_LIBRARY})

add_core_library(privacy privacy/*.cpp)
target_link_libraries(mps_privacy PUBLIC mps_messages Qt6::Core)

add_core_library(figures figures/*.cpp)
target_link_libraries(mps_figures PUBLIC mps_inspection Qt6::Gui PRIVATE Qt6::Svg)

add_core_library(store store/*.cpp)
target_link_libraries(mps_store PUBLIC mps_formats SQLiteCpp PRIVATE ZLIB::ZLIB)

add_core_library(workflows workflows/*.cpp workflows/exports/*.cpp workflows/results/*.cpp workflows/sweeps/*.cpp
    workflows/structure/*.cpp workflows/discovery/*.cpp)
target_link_libraries(mps_workflows PUBLIC mps_store mps_lts mps_spectral mps_discovery mps_figures mps_privacy PRIVATE Qt6::Network)
target_precompile_headers(mps_workflows PRIVATE <Eigen/SparseCore> <QCoreApplication> <QFileInfo> <QJsonArray> <QJsonObject>
    <QPainter> <format> <map> <ranges> <stop_token>)
set_source_files_properties(workflows/startup.cpp PROPERTIES COMPILE_DEFINITIONS METAPATH_VERSION="${PROJECT_VERSION}")

# These only pass data along, so they are optimised less, and build in half the time.
target_compile_options(mps_workflows PRIVATE -O1)

# A workspace's graphs and baselines are reused only by the code that made them.
file(GLOB recipe CONFIGURE_DEPENDS messages/* graph/* evaluation/* spectral/factor* spectral/strongest* formats/word_vector_reader.cpp workflows/baselines.cpp
    workflows/prepare.cpp workflows/reuse.cpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipe})
foreach(source ${recipe})
    file(SHA256 ${source} source_hash)
    string(SHA256 recipe_hash "${recipe_hash}${source_hash}")
endforeach()
set_source_files_properties(workflows/reuse.cpp PROPERTIES COMPILE_DEFINITIONS METAPATH_RECIPE="${recipe_hash}")
