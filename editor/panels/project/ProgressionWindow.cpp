#include "panels/project/ProgressionWindow.h"

#include "study/Progression.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/Words.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableWidget>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

enum ChartRow : std::uint8_t { MovesRow, DifficultyRow, FirstSkillRow };
constexpr int shareRole = Qt::UserRole;

/// Draws a cell of the first rows as a bar under its number, so that the row is a chart.
class BarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const int lineHeight = option.fontMetrics.height();
        QRect bar = option.rect.adjusted(5, lineHeight + 2, -5, -1);
        bar.setTop(bar.bottom() + 1 - qRound(bar.height() * index.data(shareRole).toDouble()));
        painter->fillRect(bar, index.row() == MovesRow ? QColor(88, 100, 205) : QColor(30, 160, 140));
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(QRect(option.rect.left(), bar.top() - lineHeight, option.rect.width(), lineHeight),
                          Qt::AlignCenter, index.data().toString());
    }
};

/// Writes the levels' names upward, since the columns are narrow.
class UprightHeader : public QHeaderView {
public:
    UprightHeader() : QHeaderView(Qt::Horizontal) {}

protected:
    QSize sectionSizeFromContents(int /*section*/) const override {
        return {3 * fontMetrics().height(), 22 * fontMetrics().averageCharWidth()};
    }

    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const QRect line(4, 0, rect.height() - 8, rect.width());
        const QString name = model()->headerData(section, orientation()).toString();
        painter->fillRect(rect, palette().window());
        painter->translate(rect.bottomLeft());
        painter->rotate(-90);
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawText(line, Qt::AlignVCenter,
                          fontMetrics().elidedText(name, Qt::ElideRight, line.width()));
    }
};

} // namespace

ProgressionWindow::ProgressionWindow(ProjectCommands& commands, QWidget* parent)
    : QDialog(parent), commands_(commands), grid_(new QTableWidget), warnings_(new QListWidget) {
    setWindowTitle(tr("Progression"));
    const int line = fontMetrics().height();
    QStringList rows{tr("Moves"), tr("Difficulty, in bits")};
    for (const Skill skill : allSkills) {
        rows << capitalised(QString::fromUtf8(nameOf(skill)));
    }
    describeControl(*grid_, tr("Progression"), tr("Double-click a column to open its level."));
    grid_->setRowCount(static_cast<int>(rows.size()));
    grid_->setVerticalHeaderLabels(rows);
    grid_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    grid_->setSelectionMode(QAbstractItemView::NoSelection);
    grid_->verticalHeader()->setMinimumSectionSize(line);
    grid_->verticalHeader()->setDefaultSectionSize(line + 4);
    grid_->setHorizontalHeader(new UprightHeader);
    grid_->horizontalHeader()->setDefaultSectionSize(3 * line);
    for (const int row : {MovesRow, DifficultyRow}) {
        grid_->setRowHeight(row, 4 * line);
        grid_->setItemDelegateForRow(row, new BarDelegate(grid_));
    }
    describeControl(*warnings_, tr("Steep steps"),
                    tr("Levels that need several mechanics that no earlier one does."));
    warnings_->setWordWrap(true);
    warnings_->setMaximumHeight(5 * line);
    auto* column = new QVBoxLayout(this);
    column->addWidget(grid_, 1);
    column->addWidget(makePlainLabel(tr("★ needed here for the first time · ● needed · ○ used by the known "
                                        "win, and not proven to be needed")));
    column->addWidget(warnings_);
    resize(56 * line, 38 * line);

    connect(&commands.survey(), &ProjectSurvey::changed, this, &ProgressionWindow::refresh);
    connect(&commands.project(), &OpenProject::replaced, this, &QWidget::hide);
    connect(grid_, &QTableWidget::cellActivated, this,
            [this](int /*row*/, int level) { commands_.openLevel(level); });
}

void ProgressionWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    refresh();
}

void ProgressionWindow::refresh() {
    if (!isVisible()) {
        return;
    }
    const std::vector<LevelSummary> levels = commands_.survey().summaries();
    std::vector<Skills> needs;
    std::ranges::transform(levels, std::back_inserter(needs), &LevelSummary::needs);
    const std::vector<Lesson> lessons = lessonsOf(needs);
    const QStringList warnings = warningsOnProgression(levels);
    grid_->setColumnCount(static_cast<int>(levels.size()));
    warnings_->clear();
    for (int column = 0; const LevelSummary& level : levels) {
        const QString& warning = warnings.at(column);
        fillColumn(column, level, lessons[static_cast<std::size_t>(column)].fresh, !warning.isEmpty());
        ++column;
        if (!warning.isEmpty()) {
            new QListWidgetItem(themedIcon(u"panel-warning"_s),
                                u"%1. %2: %3."_s.arg(QString::number(column), level.title, warning),
                                warnings_);
        }
    }
    warnings_->setVisible(warnings_->count() > 0);
    for (const int row : {MovesRow, DifficultyRow}) {
        const auto valueIn = [&](int column) { return grid_->item(row, column)->data(shareRole).toDouble(); };
        double most = 1;
        for (int column = 0; column < grid_->columnCount(); ++column) {
            most = std::max(most, valueIn(column));
        }
        for (int column = 0; column < grid_->columnCount(); ++column) {
            grid_->item(row, column)->setData(shareRole, valueIn(column) / most);
        }
    }
}

void ProgressionWindow::fillColumn(int column, const LevelSummary& level, Skills fresh, bool isSteep) {
    const QString tip = plainToolTip(level.title + u": "_s + level.headline());
    const auto put = [&](int row, const QString& text, double value = 0) {
        auto* cell = new QTableWidgetItem(text);
        cell->setTextAlignment(Qt::AlignCenter);
        cell->setToolTip(tip);
        cell->setData(shareRole, value);
        grid_->setItem(row, column, cell);
        return cell;
    };
    const bool isSolved = level.verdict == Verdict::Solvable;
    put(MovesRow, isSolved ? QString::number(level.moves) : u"–"_s, static_cast<double>(level.moves));
    const double bits = level.difficulty.value_or(Difficulty()).bits;
    put(DifficultyRow, level.difficulty ? QLocale().toString(bits, 'f', 1) : u"–"_s, bits);
    for (int row = FirstSkillRow; const Skill skill : allSkills) {
        QTableWidgetItem* cell = put(row++, !level.needs.contains(skill) ? QString()
                                            : !level.areNeedsProven      ? u"○"_s
                                            : fresh.contains(skill)      ? u"★"_s
                                                                         : u"●"_s);
        if (fresh.contains(skill) && level.areNeedsProven) {
            cell->setBackground(isSteep ? QColor(240, 170, 20, 110) : QColor(46, 170, 90, 80));
        }
    }
    auto* heading =
        new QTableWidgetItem(u"%1. %2"_s.arg(QString::number(column + 1), level.title.simplified()));
    heading->setToolTip(tip);
    grid_->setHorizontalHeaderItem(column, heading);
}

} // namespace sightline
