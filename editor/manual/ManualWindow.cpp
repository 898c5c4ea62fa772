#include "manual/ManualWindow.h"

#include "FileBytes.h"
#include "manual/ManualPage.h"
#include "widgets/Controls.h"
#include "widgets/PlainText.h"

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

constexpr int fileRole = Qt::UserRole;

QString textOf(const QString& file) {
    return QString::fromUtf8(contentOf(u':' + ManualPage::urlOf(file).path()));
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent)
    : QWidget(&parent, Qt::Window),
      contents_(new QListWidget),
      noMatch_(makePlainLabel(tr("No page has all these words."))),
      page_(new ManualPage) {
    setWindowTitle(tr("Manual"));
    auto* words = new QLineEdit;
    words->setPlaceholderText(tr("Search"));
    describeControl(*words, tr("Search"),
                    tr("Lists the pages that have these words. Enter goes to the next place."));
    describeControl(*contents_, tr("Contents"), tr("Choose a page to read it. Alt+Left goes back."));
    contents_->setSpacing(2);
    listPages();
    contents_->setFixedWidth(contents_->sizeHintForColumn(0) +
                             2 * style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    words->setFixedWidth(contents_->width());
    words->setClearButtonEnabled(true);
    noMatch_->hide();

    auto* grid = new QGridLayout(this);
    grid->addWidget(words, 0, 0);
    grid->addWidget(noMatch_, 1, 0);
    grid->addWidget(contents_, 2, 0);
    grid->addWidget(page_, 0, 1, 3, 1);
    grid->setColumnStretch(1, 1);
    resize(QSize(1040, 780).boundedTo(screen()->availableSize() * 0.9));

    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words, &QLineEdit::returnPressed, this, [=, this] { findNext(words->text()); });
    connect(contents_, &QListWidget::currentItemChanged, this, [=, this](const QListWidgetItem* item) {
        if (item != nullptr) {
            page_->setSource(ManualPage::urlOf(item->data(fileRole).toString()));
            findNext(words->text());
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        const QSignalBlocker noEcho(contents_);
        for (int row = 0; row < contents_->count(); ++row) {
            if (ManualPage::urlOf(contents_->item(row)->data(fileRole).toString()).fileName() ==
                source.fileName()) {
                contents_->setCurrentRow(row);
            }
        }
    });
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
    addAction(tr("Search"), QKeySequence::Find, words, [words] {
        words->setFocus();
        words->selectAll();
    });
    addAction(tr("Back"), QKeySequence::Back, page_, &QTextBrowser::backward);
    contents_->setCurrentRow(1); // After the first heading.
}

void ManualWindow::listPages() {
    static const QRegularExpression row(uR"(^\| (?:\[(.+?)\]\((docs/.+?)\) \| (.+)|(\w+) \|) \|$)"_s,
                                        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(textOf(u"README.md"_s))) {
        auto* item = new QListWidgetItem(match.captured(1), contents_);
        if (const QString heading = match.captured(4); !heading.isEmpty()) {
            QFont bold;
            bold.setBold(true);
            item->setFont(bold);
            item->setText(heading);
            item->setFlags(Qt::NoItemFlags);
            continue;
        }
        item->setData(fileRole, match.captured(2));
        item->setToolTip(match.captured(3).remove(u'`'));
    }
}

void ManualWindow::search(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = contents_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = contents_->item(row);
        if (item->flags() == Qt::NoItemFlags) {
            item->setHidden(!words.trimmed().isEmpty());
            continue;
        }
        const QString text = textOf(item->data(fileRole).toString());
        item->setHidden(!std::ranges::all_of(words.split(u' '), [&](const QString& word) {
            return text.contains(word, Qt::CaseInsensitive);
        }));
        first = item->isHidden() ? first : item;
    }
    if (contents_->currentItem() == nullptr || contents_->currentItem()->isHidden()) {
        contents_->setCurrentItem(first);
    }
    noMatch_->setVisible(first == nullptr);
    page_->moveCursor(QTextCursor::Start);
    findNext(words);
}

void ManualWindow::findNext(const QString& words) {
    QStringList patterns = words.split(u' ', Qt::SkipEmptyParts);
    std::ranges::transform(patterns, patterns.begin(),
                           [](const QString& word) { return QRegularExpression::escape(word); });
    const QRegularExpression any(patterns.join(u'|'), QRegularExpression::CaseInsensitiveOption);
    if (!patterns.isEmpty() && !page_->find(any)) {
        page_->moveCursor(QTextCursor::Start);
        page_->find(any);
    }
}

void ManualWindow::open(QWidget& window) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace sightline
