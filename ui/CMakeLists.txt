file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(mps_ui STATIC ${sources})
set_target_properties(mps_ui PROPERTIES AUTOMOC ON)
target_link_libraries(mps_ui PUBLIC mps_workflows Qt6::Widgets PRIVATE Qt6::Charts)
target_precompile_headers(mps_ui PRIVATE <QAbstractItemView> <QApplication> <QBoxLayout> <QLabel> <QPainter> <Eigen/SparseCore> <QJsonObject> <format> <map> <thread>)
# The work is done in core/ and in Qt, and this halves the time of the build.
target_compile_options(mps_ui PRIVATE -O1)
qt_add_resources(mps_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/metapath-studio.svg)
