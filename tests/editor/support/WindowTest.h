#pragma once

#include <QTest>

#include <functional>

namespace sightline::test {

/// Runs a test that needs widgets or the editor's graphics. Its settings stay apart from the user's.
int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTest);

} // namespace sightline::test

#define WINDOW_TEST_MAIN(TestClass)                                                                          \
    int main(int argc, char** argv) {                                                                        \
        return sightline::test::runWindowTest(argc, argv, std::make_unique<TestClass>);                      \
    }
