#include "project/Shipping.h"

#include "InParallel.h"
#include "LevelFile.h"
#include "project/CheckedLevel.h"
#include "project/ExportWriter.h"
#include "web/Page.h"
#include "json/JsonWriter.h"

namespace sightline {

namespace {

std::vector<ExportTarget> targetsOf(const ProjectFile& file) {
    const Project& project = file.project;
    if (project.exports.empty() || project.levels.empty()) {
        throw FormatError(project.levels.empty() ? "the project has no level" : "the project lists no export",
                          {}, file.folder.projectFile());
    }
    std::vector<ExportTarget> targets;
    targets.reserve(project.exports.size());
    for (const ProjectExport& wanted : project.exports) {
        targets.emplace_back(project, wanted);
    }
    return targets;
}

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
        checked_ = checkLevelsToShip(file_, options_, earlier_, ledger_);
        std::ranges::transform(checked_, std::back_inserter(shipment_.levels), &CheckedLevel::summary);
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

    Level load(std::size_t index) const {
        return readLevelOf(folder_.pathOf(listingOf(index)), checked_[index].bytes,
                           {.progress = {.stop = options_.progress.stop}})
            .level;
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
        if (checked_[index].summary.fitness == Fitness::Unreadable) {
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
                } else if (!target.isPage() && !options_.isAfresh && writer_.isIntact(product.source)) {
                    product.isUpToDate = true;
                } else {
                    level = level ? *level : load(index);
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
        for (const ExportTarget& target : targets_) {
            earlierPages_.push_back(target.isPage() ? untouchedPage(target.path()) : QByteArray());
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
        writer_.plan(targets_[target].path(), page + frame.tail, std::move(note));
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
                keepLastGood(targets_[target].pathOfLevel(index));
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
            writer_.plan(path, QByteArray::fromStdString(game.result() + '\n'));
        }
    }

    /// A level that cannot be read may be mended soon.
    void keepLastGood(const QString& listed) {
        if (const auto known = earlier_.files.find(listed); known != earlier_.files.end()) {
            writer_.keep(known->second.source);
        }
    }

    void planProduct(const Product& product) {
        shipment_.unchanged += product.isUpToDate ? writer_.keep(product.source) : 0;
        for (const auto& [path, bytes] : product.files) {
            writer_.plan(tidyPath(path), bytes, {product.source});
        }
    }

    void writeAll() {
        if (std::ranges::all_of(products_, &std::vector<Product>::empty)) {
            throw FormatError("none of the levels can be exported", {}, folder_.projectFile());
        }
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            targets_[target].isPage() ? planPage(target) : planFolder(target);
        }
        shipment_.unchanged += writer_.unchangedCount();
        shipment_.written = writer_.write();
        shipment_.removed = writer_.removeLeftovers();
    }

    const ProjectFile& file_;
    const ShippingOptions& options_;
    const ProjectFolder& folder_ = file_.folder;
    const QStringList& levels_ = file_.project.levels;
    const std::size_t count_ = static_cast<std::size_t>(levels_.size());
    const std::vector<ExportTarget> targets_ = targetsOf(file_);
    const ExportLedger earlier_ = ExportLedger::load(folder_);
    ExportLedger ledger_;
    ExportWriter writer_{file_, targets_, options_.mayWriteOutside, earlier_, ledger_};

    std::vector<QByteArray> earlierPages_; ///< For each target.
    std::vector<CheckedLevel> checked_;
    std::vector<std::vector<Product>> products_; ///< By level, and then by target.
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
