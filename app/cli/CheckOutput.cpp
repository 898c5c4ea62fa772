#include "cli/CheckOutput.h"

#include "cli/Console.h"
#include "cli/PlanText.h"
#include "project/LevelSummary.h"

#include <algorithm>
#include <cmath>

namespace sightline::cli {
namespace {

using cli::nameOf;

const char* nameOf(Severity severity) {
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

using cli::jsonOf;

Json jsonOf(const Level& level, const Problem::Subject& subject) {
    if (const auto* stage = std::get_if<StageIndex>(&subject)) {
        return *stage + 1;
    }
    if (const auto* fixture = std::get_if<FixtureHandle>(&subject)) {
        return findFixture(level, *fixture).value().fixture->id;
    }
    const auto* handle = std::get_if<Handle>(&subject);
    return handle != nullptr ? Json(level.body(*handle).id) : Json();
}

Json jsonOf(const Level& level, const Problem& problem);

template <typename Item>
Json jsonOf(const Level& level, const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(jsonOf(level, item));
    }
    return list;
}

Json jsonOf(const Level& level, const Problem& problem) {
    Json json{{"code", problem.code},
              {"severity", nameOf(problem.severity)},
              {"subject", jsonOf(level, problem.subject)},
              {"message", problem.message},
              {"play", problem.play ? jsonOf(level, problem.play->steps) : Json()}};
    if (!problem.others.empty()) {
        json["others"] = jsonOf(level, problem.others);
    }
    if (problem.intent) {
        json["intent"] = *problem.intent + 1;
    }
    return json;
}

std::vector<std::string> namesOf(Skills skills) {
    std::vector<std::string> names;
    for (const Skill skill : allSkills) {
        if (skills.contains(skill)) {
            names.emplace_back(sightline::nameOf(skill));
        }
    }
    return names;
}

Json jsonOf(const std::vector<IntentVerdict>& intents) {
    Json list = Json::array();
    for (const IntentVerdict verdict : intents) {
        list.push_back(verdict == IntentVerdict::Unknown ? Json() : Json(verdict == IntentVerdict::Kept));
    }
    return list;
}

Json jsonOf(const Difficulty& difficulty) {
    return {{"bits", std::round(10 * difficulty.bits) / 10}, {"choices", difficulty.choices}};
}

void printAsJson(const Report& report) {
    const Answer& answer = report.found.answer;
    const bool solved = answer.verdict == Verdict::Solvable;
    std::vector<PlanStep> moves;
    std::ranges::copy_if(answer.solution.steps, std::back_inserter(moves), countsAsMove);
    Json json{
        {"file", report.file.toStdString()},
        {"verdict", nameOf(answer.verdict)},
        {"moves", solved ? Json(answer.solution.moveCount()) : Json()},
        {"optimal", solved && answer.optimal},
        {"lowerBound", answer.verdict == Verdict::Unsolvable ? Json() : Json(answer.lowerBound)},
        {"failedStage", answer.failedStage ? Json(*answer.failedStage + 1) : Json()},
        {"mayFailEarlier", answer.mayFailEarlier},
        {"solution", solved ? jsonOf(report.level, moves) : Json()},
        {"problems", jsonOf(report.level, report.found.checked.problems)},
        {"intentsKept", jsonOf(report.found.checked.intents)},
        {"needs", report.found.checked.needs ? Json(namesOf(*report.found.checked.needs)) : Json()},
        {"difficulty", report.found.checked.difficulty ? jsonOf(*report.found.checked.difficulty) : Json()},
        {"unfinished", report.found.checked.unfinished}};
    if (report.level.walksFreely()) {
        json["plan"] = solved ? jsonOf(report.level, answer.solution.steps) : Json();
    }
    if (!report.projectWarnings.isEmpty()) {
        json["projectWarnings"] = jsonOfTexts(report.projectWarnings);
    }
    printJson(json);
}

void printAsText(const Report& report) {
    printLine(report.file + ": " + headlineOf(report.found.answer));
    if (report.found.answer.verdict == Verdict::Undecided && report.found.answer.isTooBig) {
        printLine("  the movers' ranges are too wide for the quick search");
    }
    for (const PlanStep& step : report.found.answer.solution.steps) {
        printLine(QString("  stage %1: ").arg(stageOf(step) + 1) + textOf(report.level, step));
    }
    for (const Problem& problem : report.found.checked.problems) {
        printLine(QString("  %1: %2 [%3]")
                      .arg(nameOf(problem.severity), QString::fromStdString(problem.message),
                           QString::fromStdString(problem.code)));
    }
    QStringList unfinished;
    for (const std::string& code : report.found.checked.unfinished) {
        unfinished << QString::fromStdString(code);
    }
    if (!unfinished.empty()) {
        printLine("  cut short by the limits: " + unfinished.join(", "));
    }
}

} // namespace

const char* nameOf(Verdict verdict) {
    return verdict == Verdict::Solvable     ? "solvable"
           : verdict == Verdict::Unsolvable ? "unsolvable"
                                            : "undecided";
}

void print(const Report& report, bool asJson) {
    printWarnings(report.file, report.warnings + report.projectWarnings);
    if (report.failure.isEmpty()) {
        (asJson ? printAsJson : printAsText)(report);
        return;
    }
    printError(report.failure);
    if (asJson) {
        printJson({{"file", report.file.toStdString()}, {"error", report.failure.toStdString()}});
    }
}

} // namespace sightline::cli
