file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(metapath ${cli_sources})
compile_by_folder(metapath)
target_link_libraries(metapath PRIVATE mps_figures CLI11::CLI11)
target_compile_options(metapath PRIVATE -O1)

add_executable(metapath-studio studio.cpp)
target_link_libraries(metapath-studio PRIVATE mps_ui)
