#include "json/ExpectLevelTypes.h"

#include "FormatError.h"
#include "text/ColorText.h"

#include <algorithm>
#include <utility>

namespace sightline::expect {

Target coordinate(Sink<int> sink) {
    return wholeNumber([sink = std::move(sink)](double number) {
        enforce(validateCoordinate(number));
        sink(static_cast<int>(number));
    });
}

Target cell(Sink<Cell> sink) {
    struct Collected {
        Cell cell;
        std::size_t count = 0;
    };
    const auto collected = std::make_shared<Collected>();
    const auto collect = [collected](int number) {
        collected->cell[allAxes[collected->count++ % allAxes.size()]] = number;
    };
    return list(coordinate(collect), [collected, sink = std::move(sink)] {
        if (const std::size_t count = std::exchange(collected->count, 0); count != allAxes.size()) {
            throw FormatError(QString("three numbers are needed, not %1").arg(count));
        }
        sink(collected->cell);
    });
}

Target offset(Sink<Offset> sink) {
    return cell([sink = std::move(sink)](Cell value) { sink(value - Cell{}); });
}

Target color(Sink<Color> sink) {
    return scalar("a colour such as \"#54c8ff\"", [sink = std::move(sink)](const JsonScalar& value) {
        const std::optional<Color> parsed = parseColor(value.text);
        if (parsed) {
            sink(*parsed);
        }
        return parsed.has_value();
    });
}

Target axis(Sink<Axis> sink) {
    return word({"x", "y", "z"}, [sink = std::move(sink)](std::size_t index) { sink(allAxes[index]); });
}

Target side(Sink<Side> sink) {
    std::vector<std::string> names;
    std::ranges::transform(allSides, std::back_inserter(names), [](Side each) { return nameOf(each); });
    return word(std::move(names), [sink = std::move(sink)](std::size_t index) { sink(allSides[index]); });
}

} // namespace sightline::expect
