#pragma once

#include <QTest>
#include <nlohmann/json.hpp>

namespace sightline::test {

inline QString dumped(const nlohmann::json& json) {
    return QString::fromStdString(json.dump());
}

} // namespace sightline::test

/// QCOMPARE cannot print JSON values.
#define COMPARE_JSON(actual, expected)                                                                       \
    QCOMPARE(sightline::test::dumped(actual), sightline::test::dumped(expected))
