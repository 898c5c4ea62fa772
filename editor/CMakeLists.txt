sightline_add_layer(sightline_editor)
sightline_optimise_lightly(sightline_editor 1)
sightline_run_moc(sightline_editor)
target_link_libraries(sightline_editor
    PUBLIC sightline_formats Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::DBus Qt6::Svg Qt6::3DCore Qt6::3DRender)
target_precompile_headers(sightline_editor PRIVATE
    <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges> <set> <span> <thread> <unordered_map>
    <variant> <vector> <QAction> <QApplication> <QBoxLayout> <QDialog> <QFileInfo> <QFuture> <QLabel> <QMainWindow>
    <QMouseEvent> <QPainter> <QPushButton> <QTimer> <QUndoStack> <QWidget> <glm/glm.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB embedded CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/shaders/* ${resources}/sprites/*.svg
    ${resources}/samples/*.json ${resources}/game/game.json ${resources}/game/levels/*.json)
qt_add_resources(sightline_editor embedded BASE ${resources} PREFIX / FILES ${embedded})
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(sightline_editor manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual
    FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
