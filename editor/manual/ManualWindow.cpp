#include "manual/ManualWindow.h"

#include "FileBytes.h"
#include "manual/ManualPage.h"
#include "widgets/Controls.h"

#include <QLineEdit>
#include <QRegularExpression>
#include <QScreen>

namespace sightline {

namespace {

constexpr int fileRole = Qt::UserRole;

QUrl urlOf(const QString& file) {
    return {u"qrc:/manual/"_qs + file};
}

QString textOf(const QString& file) {
    return QString::fromUtf8(contentOf(u':' + urlOf(file).path()));
}

} // namespace

ManualWindow::ManualWindow(QWidget& parent)
    : QWidget(&parent, Qt::Window), contents_(new QListWidget), page_(new ManualPage) {
    setWindowTitle(tr("Manual"));
    auto* words = new QLineEdit;
    words->setPlaceholderText(tr("Search"));
    describeControl(*words, tr("Search"),
                    tr("Lists the pages that have these words. Enter goes to the next place."));
    describeControl(*contents_, tr("Contents"), tr("Choose a page to read it. Alt+Left goes back."));
    contents_->setSpacing(2);
    contents_->setFixedWidth(28 * fontMetrics().averageCharWidth());
    words->setFixedWidth(contents_->width());
    listPages();

    auto* grid = new QGridLayout(this);
    grid->addWidget(words, 0, 0);
    grid->addWidget(contents_, 1, 0);
    grid->addWidget(page_, 0, 1, 2, 1);
    resize(QSize(1040, 780).boundedTo(screen()->availableSize() * 0.9));

    connect(words, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words, &QLineEdit::returnPressed, this, [=, this] {
        if (!page_->find(words->text())) {
            page_->moveCursor(QTextCursor::Start);
            page_->find(words->text());
        }
    });
    connect(contents_, &QListWidget::currentItemChanged, this, [=, this](const QListWidgetItem* item) {
        if (item != nullptr) {
            page_->setSource(urlOf(item->data(fileRole).toString()));
            page_->find(words->text());
        }
    });
    connect(page_, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        const QSignalBlocker noEcho(contents_);
        for (int row = 0; row < contents_->count(); ++row) {
            if (urlOf(contents_->item(row)->data(fileRole).toString()).fileName() == source.fileName()) {
                contents_->setCurrentRow(row);
            }
        }
    });
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);
    addAction(tr("Search"), QKeySequence::Find, words, qOverload<>(&QWidget::setFocus));
    addAction(tr("Back"), QKeySequence::Back, page_, &QTextBrowser::backward);
    contents_->setCurrentRow(0);
}

void ManualWindow::listPages() {
    static const QRegularExpression row(uR"(^\| \[(.+?)\]\((docs/.+?)\) \| (.+) \|$)"_qs,
                                        QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : row.globalMatch(textOf(u"README.md"_qs))) {
        auto* item = new QListWidgetItem(match.captured(1), contents_);
        item->setData(fileRole, match.captured(2));
        item->setToolTip(match.captured(3).remove(u'`'));
    }
}

void ManualWindow::search(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = contents_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = contents_->item(row);
        item->setHidden(
            !textOf(item->data(fileRole).toString()).simplified().contains(words, Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (contents_->currentItem() == nullptr || contents_->currentItem()->isHidden()) {
        contents_->setCurrentItem(first);
    }
    page_->moveCursor(QTextCursor::Start);
    page_->find(words);
}

void ManualWindow::open(QWidget& window, const QString& page) {
    auto* manual = window.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(window);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    if (!page.isEmpty()) {
        manual->page_->setSource(urlOf(u"docs/"_qs + page));
    }
}

} // namespace sightline
