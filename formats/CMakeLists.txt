sightline_add_layer(sightline_formats)
target_link_libraries(sightline_formats
    PUBLIC sightline_core Qt6::Core nlohmann_json::nlohmann_json
    PRIVATE TinyGLTF::TinyGLTF assimp::assimp)
target_precompile_headers(sightline_formats PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <string> <unordered_map> <vector>
    <QByteArray> <QString> <QStringList> <glm/glm.hpp> <nlohmann/json.hpp>)
