find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_subdirectory(bench)
add_subdirectory(fuzz)

# Tests gain little from optimisation, and take twice as long to compile with it.
if(NOT MSVC)
    add_compile_options(-O0)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC sightline_core nlohmann_json::nlohmann_json rapidcheck Qt6::Test)
target_precompile_headers(test_support PRIVATE <QTest> <nlohmann/json.hpp> <rapidcheck.h> <glm/glm.hpp>)

# One program and one CTest entry for each *Test.cpp under `folder`, labelled with that and its own folder.
function(sightline_add_tests folder support)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" LAUNCHER)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*Test.cpp)
    list(FILTER sources EXCLUDE REGEX /support/[^/]*$)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}>)
        cmake_path(GET source PARENT_PATH parent)
        cmake_path(GET parent FILENAME topic)
        if(topic STREQUAL walk)
            list(APPEND topic play)
        endif()
        set_tests_properties(${name} PROPERTIES LABELS "${folder};${topic}" TIMEOUT 600
            ENVIRONMENT "SIGHTLINE_SOURCE_DIR=${PROJECT_SOURCE_DIR};QTEST_DISABLE_STACK_DUMP=1")
    endforeach()
endfunction()

sightline_add_tests(core test_support)

file(GLOB support CONFIGURE_DEPENDS editor/support/*.cpp)
add_library(editor_test_support STATIC ${support})
target_link_libraries(editor_test_support PUBLIC test_support sightline_editor assimp::assimp)
target_precompile_headers(editor_test_support PRIVATE <QTest> <QtWidgets> <glm/glm.hpp>)
sightline_add_tests(editor editor_test_support LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with-display)
foreach(scale 1.5 2)
    add_test(NAME ViewTestAtScale${scale}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-display $<TARGET_FILE:ViewTest> clicksLandOnWhatIsDrawn)
    set_tests_properties(ViewTestAtScale${scale} PROPERTIES LABELS editor TIMEOUT 600
        ENVIRONMENT "QT_SCALE_FACTOR=${scale};QTEST_DISABLE_STACK_DUMP=1")
endforeach()

file(GLOB support CONFIGURE_DEPENDS formats/support/*.cpp)
add_library(formats_test_support STATIC ${support})
target_link_libraries(formats_test_support PUBLIC test_support sightline_formats assimp::assimp)
target_precompile_headers(formats_test_support PRIVATE <QTest> <nlohmann/json.hpp> <rapidcheck.h> <glm/glm.hpp>)
sightline_add_tests(formats formats_test_support)

sightline_add_tests(app/cli formats_test_support)
add_dependencies(CommandLineTest sightline-cli sightline)
target_compile_definitions(CommandLineTest PRIVATE SIGHTLINE_CLI="$<TARGET_FILE:sightline-cli>")

sightline_add_tests(app/editor formats_test_support LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/with-display)
add_dependencies(KillTest sightline)
target_compile_definitions(KillTest PRIVATE SIGHTLINE_EDITOR="$<TARGET_FILE:sightline>")
