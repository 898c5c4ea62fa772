sightline_add_layer(sightline_core)
target_link_libraries(sightline_core PUBLIC glm::glm)
target_precompile_headers(sightline_core PRIVATE
    <algorithm> <array> <chrono> <functional> <map> <memory> <optional> <string> <unordered_map> <variant>
    <vector> <glm/glm.hpp>)
