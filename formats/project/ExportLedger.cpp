#include "project/ExportLedger.h"

#include "FileBytes.h"
#include "FormatError.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sightline {

namespace {

QStringList textsIn(const QJsonValue& list) {
    return list.toVariant().toStringList();
}

ExportLedger::SoundLevel soundLevelIn(const QJsonValue& entry) {
    return {{.fitness = Fitness::Sound,
             .title = entry["title"].toString(),
             .verdict = Verdict::Solvable,
             .moves = static_cast<std::size_t>(entry["moves"].toInt()),
             .isShortest = entry["shortest"].toBool(),
             .warnings = textsIn(entry["warnings"])},
            textsIn(entry["references"])};
}

} // namespace

ExportLedger ExportLedger::load(const ProjectFolder& folder) {
    QJsonDocument document;
    try {
        document = QJsonDocument::fromJson(contentOfOrdinaryFile(folder.workFile(".exported")));
    } catch (const FormatError&) {
        return {};
    }
    ExportLedger ledger;
    for (const QJsonValue entry : document["levels"].toArray()) {
        ledger.levels[entry["source"].toString().toUtf8()] = soundLevelIn(entry);
    }
    for (const QJsonValue entry : document["files"].toArray()) {
        WrittenFile& file = ledger.files[entry["path"].toString()];
        file = {entry["source"].toString().toUtf8(), entry["digest"].toString().toUtf8()};
        for (const QJsonValue element : entry["elements"].toArray()) {
            file.elements[element[0].toString().toUtf8()] = {element[1].toInteger(), element[2].toInteger()};
        }
    }
    return ledger;
}

void ExportLedger::save(const ProjectFolder& folder) const {
    QJsonArray levelEntries;
    for (const auto& [source, level] : levels) {
        levelEntries << QJsonObject{{"source", QString(source)},
                                    {"title", level.summary.title},
                                    {"moves", static_cast<int>(level.summary.moves)},
                                    {"shortest", level.summary.isShortest},
                                    {"warnings", QJsonArray::fromStringList(level.summary.warnings)},
                                    {"references", QJsonArray::fromStringList(level.references)}};
    }
    QJsonArray fileEntries;
    for (const auto& [path, file] : files) {
        QJsonArray elements;
        for (const auto& [source, stretch] : file.elements) {
            elements << QJsonArray{QString(source), stretch.from, stretch.size};
        }
        fileEntries << QJsonObject{{"path", path},
                                   {"source", QString(file.source)},
                                   {"digest", QString(file.digest)},
                                   {"elements", elements}};
    }
    folder.makeWorkFolder();
    const QString path = folder.workFile(".exported");
    if (!folder.holds(path)) {
        throw FormatError("leads out of the project's folder", {}, path);
    }
    writeFiles(
        {{path,
          QJsonDocument({{"levels", levelEntries}, {"files", fileEntries}}).toJson(QJsonDocument::Compact)}});
}

QByteArray sourceOf(const QByteArrayList& ingredients) {
    // The editor goes by the command-line program beside it, so that the two can share a ledger.
    static const QByteArray build = [] {
        const QFileInfo program(QCoreApplication::applicationDirPath() + "/sightline-cli");
        return QCoreApplication::applicationVersion().toUtf8() + ' ' + QByteArray::number(program.size()) +
               ' ' + QByteArray::number(program.lastModified().toMSecsSinceEpoch());
    }();
    return digestOf(build + '\0' + ingredients.join('\0'));
}

} // namespace sightline
