#include "project/Shipping.h"

#include "InParallel.h"
#include "LevelFile.h"
#include "level/GameValues.h"
#include "project/ExportLedger.h"
#include "project/ExportTarget.h"
#include "web/Page.h"
#include "json/JsonWriter.h"

#include <QSet>

namespace sightline {

namespace {

QStringList levelsNamedBy(const Level& level) {
    QStringList named;
    forEachValueOwner(level, [&](ValueOwner owner, const std::string& id, const FieldValues& values) {
        const GameType* type = findType(level.types, id, subjectOf(owner));
        for (const TypeField& field : type != nullptr ? type->fields : std::span<const TypeField>()) {
            if (field.kind == TypeField::Kind::Level) {
                named << QString::fromStdString(textOf(valueOf(values, field)));
            }
        }
    });
    named.removeAll(QString());
    return named;
}

/// A level as the export found it.
struct CheckedLevel {
    QByteArray bytes;
    QByteArray source;
    ExportLedger::SoundLevel found;
};

/// What one level has for one target.
struct Product {
    QByteArray source;
    std::vector<FileContent> files; ///< As the project would list them. For a page, its element.
    bool isUpToDate = false;        ///< Then it has no files.
};

struct Products {
    std::vector<Product> byTarget; ///< Empty for a level that is left out.
    Warnings warnings;
    QString failure;
};

class Shipper {
public:
    Shipper(const ProjectFile& file, const ShippingOptions& options) : file_(file), options_(options) {}

    Shipment ship() && {
        findTargets();
        checkLevels();
        if (options_.isForced || shipment_.fitness() == Fitness::Sound) {
            makeProducts();
        }
        shipment_.isStopped = !options_.isForced && shipment_.fitness() != Fitness::Sound;
        if (shipment_.isStopped) {
            ledger_.files = earlier_.files;
        } else {
            writeAll();
        }
        try {
            ledger_.save(folder_);
        } catch (const FormatError& error) {
            shipment_.warnings << "the next export will start afresh: " + error.message();
        }
        return std::move(shipment_);
    }

private:
    void findTargets() {
        if (file_.project.exports.empty() || levels_.empty()) {
            throw FormatError(levels_.empty() ? "the project has no level" : "the project lists no export",
                              {}, folder_.projectFile());
        }
        sources_ << realPathOf(folder_.projectFile());
        std::ranges::for_each(levels_,
                              [&](const QString& level) { sources_ << realPathOf(folder_.pathOf(level)); });
        for (const ProjectExport& wanted : file_.project.exports) {
            targets_.emplace_back(file_.project, wanted);
        }
        requireInside();
        QSet<QString> taken;
        for (const ExportTarget& target : targets_) {
            for (const QString& path : target.allPaths()) {
                requireWritable(path);
                if (const qsizetype count = taken.size(); (taken << path).size() == count) {
                    throw FormatError("two of the project's exports would write this file", {},
                                      folder_.pathOf(path));
                }
            }
            earlierPages_.push_back(target.isPage() ? untouchedPage(target.path()) : QByteArray());
        }
    }

    /// Names them all at once, since one answer lets them all through.
    void requireInside() const {
        QStringList outside;
        for (const ExportTarget& target :
             options_.mayWriteOutside ? std::span<const ExportTarget>() : targets_) {
            const QStringList paths = target.allPaths();
            const auto stray = std::ranges::find_if(
                paths, [&](const QString& path) { return !folder_.holds(folder_.pathOf(path)); });
            if (stray != paths.end()) {
                outside << realPathOf(folder_.pathOf(*stray));
            }
        }
        if (!outside.isEmpty()) {
            throw ExportOutside(outside);
        }
    }

    void requireWritable(const QString& listed) const {
        const QString path = folder_.pathOf(listed);
        if (sources_.contains(realPathOf(path))) {
            throw FormatError("an export would replace this file of the project", {}, path);
        }
        if (!options_.mayWriteOutside && !folder_.holds(path)) {
            throw ExportOutside({realPathOf(path)});
        }
    }

    /// Empty unless it is as the last export left it.
    QByteArray untouchedPage(const QString& listed) const {
        const auto known = earlier_.files.find(listed);
        const QString path = folder_.pathOf(listed);
        QFile page(path);
        const bool isRead = !options_.isAfresh && known != earlier_.files.end() && QFileInfo(path).isFile() &&
                            page.open(QIODevice::ReadOnly);
        const QByteArray bytes = isRead ? page.readAll() : QByteArray();
        return isRead && digestOf(bytes) == known->second.digest ? bytes : QByteArray();
    }

    const QString& listingOf(std::size_t index) const { return levels_.at(static_cast<qsizetype>(index)); }

    LoadedLevel load(std::size_t index, const QByteArray& bytes) const {
        return readLevelOf(folder_.pathOf(listingOf(index)), bytes,
                           {.progress = {.stop = options_.progress.stop}});
    }

    CheckedLevel check(std::size_t index) const {
        CheckedLevel checked;
        try {
            checked.bytes = contentOfOrdinaryFile(folder_.pathOf(listingOf(index)));
            checked.source = sourceOf({listingOf(index).toUtf8(), digestOf(checked.bytes)});
            const auto isListed = [&](const QString& level) { return levels_.contains(level); };
            if (const auto known = earlier_.levels.find(checked.source);
                !options_.isAfresh && known != earlier_.levels.end() &&
                std::ranges::all_of(known->second.references, isListed)) {
                checked.found = known->second;
                return checked;
            }
            Budget budget = Budget::lasting(options_.timeLimit, options_.progress.stop);
            budget.memoryBytes = options_.memoryLimit;
            const Level level = load(index, checked.bytes).level;
            const Assessment found = assess(level, budget, {.measures = false, .projectLevels = levelSet_});
            checked.found = {summaryOf(level, listingOf(index), found), levelsNamedBy(level)};
        } catch (const FormatError& error) {
            checked.found.summary.errors << error.inFile({}).message();
        }
        return checked;
    }

    void checkLevels() {
        const auto take = [&](std::size_t /*index*/, CheckedLevel checked) {
            if (checked.found.summary.fitness == Fitness::Sound) {
                ledger_.levels[checked.source] = checked.found;
            }
            shipment_.levels.push_back(checked.found.summary);
            checked_.push_back(std::move(checked));
        };
        inParallel(
            count_, [this](std::size_t index) { return check(index); }, take, options_.progress.part(0, 0.5),
            options_.threads);
        options_.progress.report(0.5); // A check that was stopped only looks undecided.
    }

    /// Its main file and its companions, as the last export left them.
    bool isUpToDate(const QByteArray& source) const {
        const auto [first, end] = earlierBySource_.equal_range(source);
        return !options_.isAfresh && first != end && std::all_of(first, end, [&](const auto& entry) {
            return digestOfFile(folder_.pathOf(entry.second)) == earlier_.files.at(entry.second).digest;
        });
    }

    std::optional<QByteArray> earlierElement(std::size_t target, const QByteArray& source) const {
        if (earlierPages_[target].isEmpty()) {
            return std::nullopt;
        }
        const auto& elements = earlier_.files.at(targets_[target].path()).elements;
        const auto found = elements.find(source);
        return found != elements.end()
                   ? std::optional(earlierPages_[target].mid(found->second.from, found->second.size))
                   : std::nullopt;
    }

    Products productsOf(std::size_t index) const {
        Products made;
        std::optional<Level> level;
        if (checked_[index].found.summary.fitness == Fitness::Unreadable) {
            return made;
        }
        try {
            for (std::size_t number = 0; number < targets_.size(); ++number) {
                const ExportTarget& target = targets_[number];
                const QString path = target.pathOfLevel(index);
                Product& product = made.byTarget.emplace_back(
                    Product{sourceOf({checked_[index].source, target.recipe(), path.toUtf8()})});
                if (const auto element =
                        target.isPage() ? earlierElement(number, product.source) : std::nullopt) {
                    product.files = {{path, *element}};
                } else if (!target.isPage() && isUpToDate(product.source)) {
                    product.isUpToDate = true;
                } else {
                    level = level ? *level : load(index, checked_[index].bytes).level;
                    LevelFiles files = filesFor(*level, index, target);
                    product.files = std::move(files.files);
                    made.warnings << aboutFile(listingOf(index), files.warnings);
                }
            }
        } catch (const FormatError& error) {
            return {.failure = error.cause()};
        }
        return made;
    }

    LevelFiles filesFor(const Level& level, std::size_t index, const ExportTarget& target) const {
        WriteOptions options = target.options();
        options.levelFile = listingOf(index);
        options.progress = {.stop = options_.progress.stop};
        if (!target.isPage()) {
            return filesOf(level, target.pathOfLevel(index), target.format(), options);
        }
        const WriteResult element = pageElementOf(level, options);
        return {{{target.path(), element.bytes}}, element.warnings};
    }

    void makeProducts() {
        for (const auto& [path, file] : earlier_.files) {
            earlierBySource_.emplace(file.source, path);
        }
        const auto take = [&](std::size_t index, Products made) {
            if (!made.failure.isEmpty()) {
                shipment_.levels[index].fitness = Fitness::Unreadable;
                shipment_.levels[index].errors << "cannot be exported: " + made.failure;
            }
            shipment_.warnings << made.warnings;
            products_.push_back(std::move(made.byTarget));
        };
        inParallel(
            count_, [this](std::size_t index) { return productsOf(index); }, take,
            options_.progress.part(0.5, 1), options_.threads);
        shipment_.warnings.removeDuplicates();
    }

    void plan(const QString& path, QByteArray bytes, ExportLedger::WrittenFile note = {}) {
        requireWritable(path);
        note.digest = digestOf(bytes);
        if (digestOfFile(folder_.pathOf(path)) == note.digest) {
            ++shipment_.unchanged;
        } else {
            planned_.push_back({path, std::move(bytes)});
        }
        ledger_.files[path] = std::move(note);
    }

    void planPage(std::size_t target) {
        const PageFrame frame(file_.title(), PageFrame::Kind::Game);
        QByteArray page = frame.head;
        ExportLedger::WrittenFile note;
        for (const std::vector<Product>& ofLevel : products_) {
            if (!ofLevel.empty()) {
                const QByteArray& element = ofLevel[target].files.front().bytes;
                note.elements[ofLevel[target].source] = {page.size(), element.size()};
                page += element;
            }
        }
        plan(targets_[target].path(), page + frame.tail, std::move(note));
    }

    void planFolder(std::size_t target) {
        JsonWriter game;
        game.openObject(JsonWriter::Layout::LinePerItem);
        game.key("format").text("sightline-game");
        game.key("version").integer(1);
        game.key("name").text(file_.title().toStdString());
        game.key("levels").openList(JsonWriter::Layout::LinePerItem);
        for (std::size_t index = 0; index < count_; ++index) {
            if (products_[index].empty()) {
                continue;
            }
            planProduct(products_[index][target]);
            game.openObject();
            game.key("file").text(QFileInfo(targets_[target].pathOfLevel(index)).fileName().toStdString());
            game.key("name").text(shipment_.levels[index].title.toStdString());
            game.key("source").text(listingOf(index).toStdString());
            game.close();
        }
        game.close();
        game.close();
        if (const QString path = targets_[target].pathOfGameFile(); !path.isEmpty()) {
            plan(path, QByteArray::fromStdString(game.result() + '\n'));
        }
    }

    void planProduct(const Product& product) {
        for (auto [entry, end] = earlierBySource_.equal_range(product.source);
             product.isUpToDate && entry != end; ++entry) {
            ledger_.files[entry->second] = earlier_.files.at(entry->second);
            ++shipment_.unchanged;
        }
        for (const auto& [path, bytes] : product.files) {
            plan(tidyPath(path), bytes, {product.source});
        }
    }

    void writeAll() {
        if (std::ranges::all_of(products_, &std::vector<Product>::empty)) {
            throw FormatError("none of the levels can be exported", {}, folder_.projectFile());
        }
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            targets_[target].isPage() ? planPage(target) : planFolder(target);
        }
        for (const auto& [listed, bytes] : planned_) {
            makeFolder(QFileInfo(folder_.pathOf(listed)).dir());
            writeFiles({{folder_.pathOf(listed), bytes}});
            shipment_.written << listed;
        }
        removeLeftovers();
    }

    /// Only what an export wrote into a folder that is still one, and that nobody has changed.
    void removeLeftovers() {
        for (const auto& [listed, note] : earlier_.files) {
            const QString path = folder_.pathOf(listed);
            const auto isItsFolder = [folder = QFileInfo(listed).path()](const ExportTarget& target) {
                return !target.isPage() && target.path() == folder;
            };
            if (!ledger_.files.contains(listed) && std::ranges::any_of(targets_, isItsFolder) &&
                !sources_.contains(realPathOf(path)) && digestOfFile(path) == note.digest &&
                QFile::remove(path)) {
                shipment_.removed << listed;
            }
        }
    }

    const ProjectFile& file_;
    const ShippingOptions& options_;
    const ProjectFolder& folder_ = file_.folder;
    const QStringList& levels_ = file_.project.levels;
    const std::set<std::string> levelSet_ = setOf(levels_);
    const std::size_t count_ = static_cast<std::size_t>(levels_.size());

    const ExportLedger earlier_ = ExportLedger::load(folder_);
    std::multimap<QByteArray, QString> earlierBySource_;
    std::vector<QByteArray> earlierPages_; ///< For each target.

    QSet<QString> sources_; ///< The real paths of the project and its levels.
    std::vector<ExportTarget> targets_;
    std::vector<CheckedLevel> checked_;
    std::vector<std::vector<Product>> products_; ///< By level, and then by target.
    std::vector<FileContent> planned_;
    ExportLedger ledger_;
    Shipment shipment_;
};

} // namespace

Fitness Shipment::fitness() const {
    return levels.empty() ? Fitness::Sound : std::ranges::max(levels, {}, &LevelSummary::fitness).fitness;
}

Shipment ship(const ProjectFile& file, const ShippingOptions& options) {
    return Shipper(file, options).ship();
}

} // namespace sightline
