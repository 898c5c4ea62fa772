#include "formats/support/Reading.h"
#include "level/FirstPersonSettings.h"
#include "project/Project.h"
#include "support/AnyIntents.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/RandomFreeLevel.h"
#include "support/RandomLevel.h"
#include "support/Suite.h"

#include <QDir>
#include <QTest>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

using namespace sightline;
using namespace sightline::test;
using Json = nlohmann::json;
using Adapter = valijson::adapters::NlohmannJsonAdapter;

namespace {

Json schemaText(const QString& name = "level") {
    return Json::parse(readFile(sourcePath("resources/" + name + ".schema.json")));
}

/// So that a key which the writer knows and the schema does not is found.
Json closed(Json schema) {
    if (schema.is_object()) {
        for (Json& part : schema) {
            part = closed(part);
        }
        if (schema.contains("properties") && schema.value("type", Json()) == "object") {
            schema["additionalProperties"] = false;
        }
    }
    return schema;
}

bool fits(const QByteArray& level, const Json& schemaJson = schemaText()) {
    valijson::Schema schema;
    const Json ofLevels = schemaText("level-2");
    valijson::SchemaParser().populateSchema(
        Adapter(schemaJson), schema,
        [&](const std::string& name) { return name == "level-2.schema.json" ? &ofLevels : nullptr; },
        [](const Json*) {});
    const Json json = Json::parse(level);
    return valijson::Validator().validate(schema, Adapter(json), nullptr);
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private slots:
    void samplesFit() {
        const QFileInfoList samples = QDir(sourcePath("resources/samples")).entryInfoList({"*.json"});
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo& sample : samples) {
            const QByteArray text = readFile(sample.filePath());
            const Json schema = schemaText(Json::parse(text)["version"] == 1 ? "level" : "level-2");
            QVERIFY2(fits(text, closed(schema)), qPrintable(sample.fileName()));
        }
    }

    void whatTheWriterWritesFits() {
        QVERIFY(fits(frozenLevel()));
        RandomLevels random(71);
        for (int run = 0; run < 20; ++run) {
            Level level = random.puzzle();
            level.framing = Framing{-1, 1, -1, 1};
            level.pieces[0].dismissed = level.stages[0].dismissed = {"dead-end"};
            for (const FirstPersonSetting& setting : allFirstPersonSettings()) {
                level.firstPerson.values[std::string(setting.key)] = FirstPersonSettings().*setting.value;
            }
            QVERIFY(fits(written(level).bytes, closed(schemaText())));
        }
    }

    void version2HasASchemaOfItsOwn() {
        const Json schema = schemaText("level-2");
        const QByteArray frozen = readFile(sourcePath("tests/frozen/version-2/level.json"));
        QVERIFY(fits(frozen, schema) && !fits(frozen));
        QVERIFY(fits(QByteArray(frozenLevel()).replace("\"version\": 1", "\"version\": 2"), schema));
        for (const auto& [right, wrong] :
             {std::pair(R"("free")", R"("swim")"), std::pair(R"("shape": "ramp", )", ""),
              std::pair(R"("release": [])", R"("to": "gate")"),
              std::pair(R"("with": "crank"})", R"("with": 1})")}) {
            const QByteArray broken = QByteArray(frozen).replace(right, wrong);
            QVERIFY2(!fits(broken, schema) && !refusalOf(broken).isEmpty(), wrong);
        }
        RandomFreeLevels random(72);
        for (int run = 0; run < 20; ++run) {
            QVERIFY(fits(written(random.freePuzzle()).bytes, closed(schema)));
        }
    }

    void intentsFitAsTheyAreRead() {
        const Json schema = schemaText("level-2");
        const QByteArray frozen = readFile(sourcePath("tests/frozen/version-2/intents.json"));
        QVERIFY(fits(frozen, schema));
        for (const auto& [right, wrong] :
             {std::pair(R"({"pass": "gate"})", R"({"pass": "gate", "drag": "ferry"})"),
              std::pair(R"({"pass": "gate"})", "{}"),
              std::pair(R"({"id": "ground", "at": [7, 0, 0]}, )", "")}) {
            const QByteArray broken = QByteArray(frozen).replace(right, wrong);
            QVERIFY2(!fits(broken, schema) && !refusalOf(broken).isEmpty(), wrong);
        }
        RandomFreeLevels random(73);
        for (unsigned run = 0; run < 10; ++run) {
            QVERIFY(fits(written(withAnyIntents(random.freePuzzle(), run)).bytes, closed(schema)));
        }
    }

    void projectsAndTheirLevelsFit() {
        const QByteArray level = readFile(sourcePath("tests/frozen/project-1/level.json"));
        QVERIFY(fits(level, closed(schemaText("level-2"))));
        const QByteArray project = readFile(sourcePath("tests/frozen/project-1/project.json"));
        const Json schema = schemaText("project");
        QVERIFY(fits(project, closed(schema)) && !fits(level, schema));
        for (const auto& [right, wrong] :
             {std::pair(R"("level.json")", "7"), std::pair(R"("format": "html", )", ""),
              std::pair(R"("type": "choice")", R"("type": "list")"),
              std::pair(R"("unlit": true)", R"("unlit": 1)")}) {
            const QByteArray broken = QByteArray(project).replace(right, wrong);
            QVERIFY2(!fits(broken, schema), wrong);
            Warnings warnings;
            QVERIFY_THROWS_EXCEPTION(FormatError, readProject(broken, warnings));
        }
    }

    void whatTheReaderRefusesDoesNotFit() {
        for (const char* members :
             {R"("start": [0, 0])", R"("start": [0.5, 0, 0])", R"("cellSize": 0)",
              R"("walk": {"gravity": 0})", R"("stages": [{}])",
              R"("pieces": [{"id": "a", "blocks": [{"at": [0, 0, 0], "size": 3}]}])",
              R"("pieces": [{"id": "a", "slide": {"min": [1, 0, 0]}}])",
              R"("pieces": [{"id": "a", "slide": {}, "rotate": {"axis": "y"}}])",
              R"("mirrors": [{"id": "m", "at": [0, 0, 0], "facing": "y", "width": 1, "height": 1}])"}) {
            QVERIFY2(!fits(nativeWith(members)) && !refusalOf(nativeWith(members)).isEmpty(), members);
        }
    }
};

SIGHTLINE_TEST(SchemaTest)
#include "SchemaTest.moc"
