#include "project/Project.h"

#include "Diagnosis.h"
#include "FormatError.h"
#include "native/NativeReader.h"
#include "native/NativeWriter.h"
#include "text/ColorText.h"
#include "text/Text.h"
#include "json/ExpectLevelTypes.h"
#include "json/ExpectRecord.h"
#include "json/JsonReader.h"
#include "json/JsonWriter.h"

#include <QDir>

namespace sightline {

namespace {

using namespace expect;
using Layout = JsonWriter::Layout;

/// In the order of `LookColor`.
constexpr std::array<std::string_view, lookColorCount> lookKeys{"background", "horizon", "top",  "left",
                                                                "right",      "mist",    "water"};

void checkLimits(const Project& project) {
    if (project.levels.size() > Project::mostLevels) {
        throw FormatError("the project is over the limit of 1,000 levels");
    }
    if (project.exports.size() > Project::mostExports) {
        throw FormatError(QString("the project is over the limit of %1 exports").arg(Project::mostExports));
    }
}

Target words(QString& words) {
    return text([&words](const std::string& read) { words = QString::fromStdString(read); });
}

Target path(Sink<QString> sink) {
    return text([sink = std::move(sink)](const std::string& read) {
        if (QString::fromStdString(read).trimmed().isEmpty() || read.find('\0') != std::string::npos) {
            throw FormatError(inQuotes(read) + " is not a path");
        }
        sink(tidyPath(QString::fromStdString(read)));
    });
}

class ProjectReader {
public:
    explicit ProjectReader(const QByteArray& bytes) : json_(bytes) {}

    Project read(Warnings& warnings) && {
        json_.readRootMember("version", *version());
        json_.read(
            *record(json_,
                    {{"format", word({std::string(projectSignature)}, [](std::size_t) {}), Need::Required},
                     {"version", version(), Need::Required},
                     {"name", words(project_.name)},
                     {"levels", list(path([this](const QString& level) { addLevel(level); }))},
                     {"exports", list(anExport())},
                     {"look", look()},
                     {"materials", anything()},
                     {"types", anything()},
                     {"prefabs", anything()},
                     {"extras", verbatimObject(project_.extras)}},
                    keepIn(project_.unknown)));
        project_.library = readLibrary(json_);
        project_.library.look = look_;
        // What is pasted in from a level says where it came from, and where it stood.
        std::ranges::for_each(project_.library.materials, [](Material& material) { material.from.clear(); });
        std::ranges::for_each(project_.library.types, [](GameType& type) { type.from.clear(); });
        for (Prefab& prefab : project_.library.prefabs) {
            prefab.from.clear();
            prefab.instances.clear();
        }
        warnings = json_.warnings();
        return std::move(project_);
    }

private:
    static Target version() {
        return integer(1, std::numeric_limits<int>::max(), [](int number) {
            if (number > Project::version) {
                throw FormatError(
                    QString("the project is of version %1 and needs a newer Sightline; this one "
                            "reads versions up to %2")
                        .arg(number)
                        .arg(Project::version));
            }
        });
    }

    void addLevel(const QString& level) {
        if (project_.levels.contains(level)) {
            json_.warn(inQuotes(level.toStdString()) + " is listed twice");
        }
        project_.levels << level;
        checkLimits(project_);
    }

    Target anExport() {
        std::vector<Field> fields{{"format", words(export_.format), Need::Required},
                                  {"path", path(export_.path), Need::Required},
                                  {"segments", integer(1, maxCurveSegments, export_.segments)}};
        for (const WriteSwitch& option : writeSwitches) {
            fields.push_back(
                {option.name, boolean([this, option](bool isOn) { export_.switches[option.name] = isOn; })});
        }
        return record(json_, std::move(fields), keepIn(export_.unknown), [this] {
            export_.format = export_.format.trimmed().toLower();
            project_.exports.push_back(std::exchange(export_, {}));
            checkLimits(project_);
        });
    }

    Target look() {
        std::vector<Field> fields;
        fields.reserve(lookKeys.size());
        for (std::size_t index = 0; index < lookKeys.size(); ++index) {
            fields.push_back({lookKeys[index], color(colors_[index])});
        }
        return record(json_, std::move(fields), keepIn(project_.unknownOfLook), [this] {
            colors_.front() = colors_.front().value_or(defaultBackground);
            look_ = colors_;
        });
    }

    JsonReader json_;
    Project project_;
    ProjectExport export_;
    SharedLook colors_;
    std::optional<SharedLook> look_;
};

void writeExport(JsonWriter& out, const ProjectExport& wanted) {
    out.openObject();
    out.key("format").text(wanted.format.toStdString());
    out.key("path").text(wanted.path.toStdString());
    if (wanted.segments) {
        out.key("segments").integer(*wanted.segments);
    }
    for (const auto& [name, isOn] : wanted.switches) {
        out.key(name).boolean(isOn);
    }
    out.members(wanted.unknown);
    out.close();
}

void writeLook(JsonWriter& out, const SharedLook& look, const UnknownKeys& unknown) {
    out.key("look").openObject(Layout::LinePerItem);
    for (std::size_t index = 0; index < look.size(); ++index) {
        out.textUnlessEmpty(lookKeys[index], look[index] ? hexOf(*look[index]) : "");
    }
    out.members(unknown);
    out.close();
}

} // namespace

std::set<std::string> setOf(const QStringList& levels) {
    std::set<std::string> paths;
    std::ranges::transform(levels, std::inserter(paths, paths.end()), &QString::toStdString);
    return paths;
}

bool isProject(const QByteArray& bytes) {
    return JsonSource(withoutCodeFence(bytes)).declaresFormat(projectSignature);
}

Project readProject(const QByteArray& bytes, Warnings& warnings) {
    checkForConflictMarkers(bytes);
    return ProjectReader(withoutCodeFence(bytes)).read(warnings);
}

QByteArray writeProject(const Project& project) {
    checkLimits(project);
    JsonWriter out;
    out.openObject(Layout::LinePerItem);
    out.key("format").text(projectSignature);
    out.key("version").integer(Project::version);
    out.textUnlessEmpty("name", project.name.toStdString());
    out.key("levels").openList(Layout::LinePerItem);
    std::ranges::for_each(project.levels, [&](const QString& level) { out.text(level.toStdString()); });
    out.close();
    if (!project.exports.empty()) {
        out.key("exports").openList(Layout::LinePerItem);
        std::ranges::for_each(project.exports, [&](const ProjectExport& one) { writeExport(out, one); });
        out.close();
    }
    if (project.library.look) {
        writeLook(out, *project.library.look, project.unknownOfLook);
    }
    writeLibrary(out, project.library);
    if (!project.extras.empty()) {
        out.key("extras").json(project.extras);
    }
    out.members(project.unknown);
    out.close();
    return QByteArray::fromStdString(out.result() + '\n');
}

QString tidyPath(QString path) {
    return QDir::cleanPath(path.replace('\\', '/'));
}

} // namespace sightline
