file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(mps_ui STATIC ${sources})
compile_by_folder(mps_ui)
set_target_properties(mps_ui PROPERTIES AUTOMOC ON)
target_link_libraries(mps_ui PUBLIC mps_figures Qt6::Widgets PRIVATE Qt6::Charts)
target_precompile_headers(mps_ui PRIVATE <QAbstractItemView> <QApplication> <QBoxLayout> <QLabel> <QPainter> <Eigen/SparseCore> <QJsonObject> <format> <map> <thread>)
# The work is done in core/ and in Qt, and this halves the time of the build.
target_compile_options(mps_ui PRIVATE -O1)
qt_add_resources(mps_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/metapath-studio.svg
    ${PROJECT_SOURCE_DIR}/resources/citations.txt ${PROJECT_SOURCE_DIR}/resources/libraries.txt)
qt_add_resources(mps_ui licence PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/LICENSE)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(mps_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs BIG_RESOURCES FILES ${manual})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(mps_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
