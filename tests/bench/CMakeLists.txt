find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sightline-bench ${sources} ../support/Folders.cpp)
target_include_directories(sightline-bench PRIVATE ..)
target_link_libraries(sightline-bench PRIVATE sightline_formats benchmark::benchmark_main)
target_compile_definitions(sightline-bench PRIVATE SIGHTLINE_CLI="$<TARGET_FILE:sightline-cli>")
add_dependencies(sightline-bench sightline-cli)
