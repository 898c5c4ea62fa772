#pragma once

#include "grid/Space.h"

#include <QColor>
#include <QHash>
#include <QMatrix4x4>
#include <QVector4D>
#include <Qt3DRender/QParameter>

#include <glm/gtc/type_ptr.hpp>

namespace sightline {

/// The shader parameters of a material or a frame graph filter, by name.
template <typename Owner>
class Uniforms {
public:
    explicit Uniforms(Owner* owner) : owner_(owner) {}

    void set(const QString& name, const QVariant& value) {
        Qt3DRender::QParameter*& parameter = parameters_[name];
        if (parameter == nullptr) {
            parameter = new Qt3DRender::QParameter(name, value);
            owner_->addParameter(parameter);
        }
        parameter->setValue(value);
    }

private:
    Owner* owner_;
    QHash<QString, Qt3DRender::QParameter*> parameters_;
};

inline QVector3D toUniform(const glm::vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

inline QVector4D toUniform(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

inline QMatrix4x4 toUniform(const Mat4& matrix) {
    return QMatrix4x4(glm::value_ptr(glm::mat4(matrix))).transposed();
}

} // namespace sightline
