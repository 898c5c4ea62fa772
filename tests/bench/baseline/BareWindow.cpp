// The least that a Qt3D program does before its first picture, which is magenta.

#include <QColor>
#include <QGuiApplication>
#include <QScreen>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/QForwardRenderer>
#include <Qt3DExtras/Qt3DWindow>

int main(int argc, char** argv) {
    qputenv("QT3D_RENDERER", "opengl");
    const QGuiApplication application(argc, argv);
    Qt3DExtras::Qt3DWindow window(nullptr, Qt3DRender::API::OpenGL);
    window.defaultFrameGraph()->setClearColor(Qt::magenta);
    window.setRootEntity(new Qt3DCore::QEntity);
    window.setGeometry(window.screen()->geometry());
    window.show();
    return QGuiApplication::exec();
}
