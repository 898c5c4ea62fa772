#include "viewport/Graphics.h"

#include <QApplication>
#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    sightline::prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("sightline-bench");
    return benchmark::ReportUnrecognizedArguments(argc, argv) || benchmark::RunSpecifiedBenchmarks() == 0 ? 1
                                                                                                          : 0;
}
