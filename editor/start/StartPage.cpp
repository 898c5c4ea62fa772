#include "start/StartPage.h"

#include "actions/Actions.h"
#include "files/FileCommands.h"
#include "files/Samples.h"
#include "start/LevelShelf.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QApplication>
#include <QPushButton>
#include <QWindow>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

/// The first click of a double one opens a level, and the second would edit it.
class SecondClickFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* window, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease) {
            window->removeEventFilter(this);
            deleteLater();
        }
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

QLabel* makeHeading(const QString& text, double scale) {
    QLabel* label = makePlainLabel(text);
    QFont font = label->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& text, QAction* action) {
    auto* button = new QPushButton(action->icon(), text);
    describeControl(*button, text, action->toolTip());
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

StartPage::StartPage(Actions& actions, FileCommands& files)
    : projectsHeading_(makeHeading(tr("Projects"), 1.2)),
      projects_(new LevelShelf(LevelShelf::Caption::Name)),
      recentHeading_(makeHeading(tr("Recent"), 1.2)),
      recent_(new LevelShelf(LevelShelf::Caption::FileName)),
      samples_(new LevelShelf(LevelShelf::Caption::NameAndHint)) {
    auto* emblem = new QLabel;
    emblem->setPixmap(themedIcon(u"sightline"_s).pixmap({56, 56}, devicePixelRatioF()));
    auto* banner = new QGridLayout;
    banner->setVerticalSpacing(0);
    banner->addWidget(emblem, 0, 0, 2, 1);
    banner->addWidget(makeHeading(u"Sightline"_s, 2), 0, 1);
    banner->addWidget(makePlainLabel(tr("Whatever looks joined can be walked.")), 1, 1);
    banner->setColumnStretch(1, 1);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(makeButton(tr("New Level"), actions[u"file.new"_s]));
    buttons->addWidget(makeButton(tr("Tutorial: a First Level in Ten Minutes"), actions[u"help.tutorial"_s]));
    buttons->addWidget(makeButton(tr("New Project…"), actions[u"project.new"_s]));
    buttons->addWidget(makeButton(tr("Open…"), actions[u"file.open"_s]));
    buttons->addWidget(makeButton(tr("Generate a Puzzle…"), actions[u"file.generate"_s]));
    buttons->addStretch();
    setFocusProxy(buttons->itemAt(0)->widget());

    describeControl(*projects_, tr("Projects"), tr("Click a project to open it."));
    describeControl(*recent_, tr("Recent files"), tr("Click a level to open it."));
    describeControl(*samples_, tr("Samples"), tr("Click a sample to open a copy of it."));
    for (const LevelShelf* shelf : {projects_, recent_, samples_}) {
        connect(
            shelf, &LevelShelf::chosen, &files, [&files](const QString& path) { files.open(path); },
            Qt::QueuedConnection);
        connect(shelf, &QListWidget::currentItemChanged, this, [this, shelf](const QListWidgetItem* item) {
            if (item != nullptr && QApplication::mouseButtons() == Qt::NoButton) {
                const QRect card = shelf->visualItemRect(item);
                const QPoint centre = shelf->viewport()->mapTo(widget(), card.center());
                ensureVisible(centre.x(), centre.y(), 0, card.height() / 2);
            }
        });
    }

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 24, 24, 24);
    column->setSpacing(14);
    column->addLayout(banner);
    column->addLayout(buttons);
    column->addWidget(projectsHeading_);
    column->addWidget(projects_);
    column->addWidget(recentHeading_);
    column->addWidget(recent_);
    column->addWidget(makeHeading(tr("Samples"), 1.2));
    column->addWidget(samples_);
    column->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

void StartPage::hideEvent(QHideEvent* event) {
    if (QWindow* handle = window()->windowHandle(); handle != nullptr && !event->spontaneous()) {
        handle->installEventFilter(new SecondClickFilter(handle));
    }
}

void StartPage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return;
    }
    const auto display = [](QWidget& heading, LevelShelf& shelf, const QStringList& paths) {
        QFileInfoList files;
        for (const QString& path : paths) {
            if (QFileInfo(path).isFile()) {
                files.emplace_back(path);
            }
        }
        heading.setVisible(!files.isEmpty());
        shelf.setVisible(!files.isEmpty());
        shelf.display(files);
    };
    // The sample game comes last, until the designer's own copy of it is among them.
    const QStringList projects = RecentFiles::paths(RecentFiles::Kind::Projects);
    const bool hasSampleGame =
        projects.contains(ownCopyOfSampleGame()) && QFileInfo::exists(ownCopyOfSampleGame());
    display(*projectsHeading_, *projects_,
            hasSampleGame ? projects : projects + QStringList{sampleGameFile()});
    display(*recentHeading_, *recent_, RecentFiles::paths());
    samples_->display(sampleFiles());
}

} // namespace sightline
