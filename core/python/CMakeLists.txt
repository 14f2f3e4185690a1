# The package is laid out in the build folder as it is installed, so that it finds share/ in the same way.
set(Python_EXECUTABLE ${METAPATH_PYTHON})
find_package(Python 3.13 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
    OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)
set(package lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/site-packages/metapath)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
compile_by_folder(_core)
target_link_libraries(_core PRIVATE mps_workflows Arrow::arrow_shared)
target_compile_options(_core PRIVATE -O1)
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${package})
set_target_properties(nanobind-static PROPERTIES COMPILE_WARNING_AS_ERROR OFF)

file(GLOB modules CONFIGURE_DEPENDS metapath/*.py metapath/*.pyi metapath/py.typed)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${package})
foreach(module ${modules})
    get_filename_component(name ${module} NAME)
    file(CREATE_LINK ${module} ${PROJECT_BINARY_DIR}/${package}/${name} SYMBOLIC)
endforeach()

install(TARGETS _core DESTINATION ${package} COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${modules} DESTINATION ${package} COMPONENT python EXCLUDE_FROM_ALL)
