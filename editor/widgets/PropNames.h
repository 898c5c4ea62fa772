#pragma once

#include "props/PropModel.h"
#include "widgets/Words.h"

namespace sightline {

/// Such as "Onion dome".
inline QString nameOf(const PropModel& model) {
    return capitalised(QString::fromStdString(std::string(model.id)).replace(u'-', u' '));
}

} // namespace sightline
