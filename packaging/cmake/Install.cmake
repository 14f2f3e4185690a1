install(TARGETS metapath metapath-studio)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/metapath-studio.desktop DESTINATION share/applications)
install(FILES ${PROJECT_SOURCE_DIR}/packaging/org.metapath_studio.MetapathStudio.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/metapath-studio.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/CITATION.cff
    DESTINATION share/doc/metapath-studio)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/metapath-studio)
