# What `cmake --install` installs, and the .deb that CPack makes of it.
include(GNUInstallDirs)

set(resources ${PROJECT_SOURCE_DIR}/resources)
set(data ${CMAKE_INSTALL_DATADIR})
set(doc ${CMAKE_INSTALL_DATAROOTDIR}/doc/sightline)

function(sightline_install_compressed file destination)
    cmake_path(GET file FILENAME name)
    set(output ${PROJECT_BINARY_DIR}/packaging/${name}.gz)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/packaging)
    execute_process(COMMAND gzip -9nc ${file} OUTPUT_FILE ${output} COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    install(FILES ${output} DESTINATION ${destination})
endfunction()

install(TARGETS sightline sightline-cli)
install(DIRECTORY ${resources}/samples DESTINATION ${data}/sightline)
install(FILES ${resources}/game/game.json DESTINATION ${data}/sightline/game)
install(DIRECTORY ${resources}/game/levels DESTINATION ${data}/sightline/game)
install(FILES ${resources}/level.schema.json ${resources}/level-2.schema.json ${resources}/project.schema.json
    DESTINATION ${data}/sightline)
install(DIRECTORY runtimes/godot/addons DESTINATION ${data}/sightline/runtimes/godot)
# ./run packs the web runtime there. The page is inside the programs, and holds three.js.
install(DIRECTORY ${PROJECT_BINARY_DIR}/runtimes/ DESTINATION ${data}/sightline/runtimes/web OPTIONAL
    FILES_MATCHING PATTERN *.tgz)
install(FILES runtimes/web/node_modules/three/LICENSE DESTINATION ${doc}/notices RENAME three.js OPTIONAL)
install(FILES README.md DESTINATION ${doc})
install(DIRECTORY docs DESTINATION ${doc} FILES_MATCHING PATTERN *.md PATTERN *.png)

if(UNIX AND NOT APPLE)
    install(FILES ${resources}/packaging/sightline.desktop DESTINATION ${data}/applications)
    install(FILES ${resources}/packaging/app.sightline.Sightline.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES ${resources}/icons/sightline.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES ${resources}/packaging/copyright DESTINATION ${doc})
    foreach(package libcadical-dev libglm-dev nlohmann-json3-dev)
        install(FILES /usr/share/doc/${package}/copyright DESTINATION ${doc}/notices RENAME ${package} OPTIONAL)
    endforeach()
    sightline_install_compressed(${resources}/packaging/changelog ${doc})
    foreach(program sightline sightline-cli)
        sightline_install_compressed(${resources}/packaging/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
        install(FILES ${resources}/packaging/completion.bash DESTINATION ${data}/bash-completion/completions
            RENAME ${program})
    endforeach()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sightline)
set(CPACK_PACKAGE_CONTACT "Sightline <maintainers@sightline.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for impossible-geometry puzzles")
set(CPACK_PACKAGE_DESCRIPTION "Levels are made of chiselled blocks, sliding and rotating pieces, and
mirrors. Whatever looks joined from the player's view can be walked.
Sightline shows after every edit whether and how a level can be solved,
plays it, and exports it as JSON, glTF or a web page that plays.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while running, and so shows in no library's list.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xvfb, xauth")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils)
include(CPack)
