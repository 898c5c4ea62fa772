#pragma once

#include <QTest>
#include <rapidcheck.h>

#include <sstream>

namespace sightline::test {

/// Checks a RapidCheck property on `runs` inputs. The seed is fixed, so every run tries the same ones.
template <typename Property>
void checkProperty(int runs, Property&& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'260'101;
    parameters.maxSuccess = runs;
    const auto result =
        rc::detail::checkTestable(std::forward<Property>(property), rc::detail::TestMetadata{}, parameters);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    QVERIFY2(result.template is<rc::detail::SuccessResult>(), message.str().c_str());
}

/// Inside a property: a number from `low` to `high`, both included.
inline int pick(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

} // namespace sightline::test
