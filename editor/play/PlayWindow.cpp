#include "play/PlayWindow.h"

#include "view/Guides.h"
#include "widgets/PlainText.h"

#include <QBoxLayout>
#include <QScreen>
#include <QToolButton>

namespace sightline {

PlayWindow::PlayWindow(const Level& level, const QString& title, QWidget* parent)
    : QWidget(parent, Qt::Window), view_(new PlayView(level)), progress_(new QLabel), message_(new QLabel) {
    setWindowTitle(tr("Playing %1").arg(level.name.empty() ? title : QString::fromStdString(level.name)));
    // The bars above and below are part of the sky.
    QPalette sky(toQColor(level.background), toQColor(level.background));
    sky.setColor(QPalette::WindowText, inkOn(level.background));
    sky.setColor(QPalette::ButtonText, inkOn(level.background));
    setPalette(sky);

    auto* restart = new QToolButton;
    restart->setDefaultAction(addAction(tr("Restart"), Qt::Key_R, view_, &PlayView::restart));
    restart->setToolTip(tr("Start the level again (R)"));
    restart->setAutoRaise(true);
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);

    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    message_->setObjectName(u"message"_qs);
    message_->setFont(large);
    message_->setTextFormat(Qt::PlainText);
    message_->setAlignment(Qt::AlignCenter);
    message_->setWordWrap(true);
    // A fixed height, so that the level does not jump when the hint changes.
    message_->setFixedHeight(QFontMetrics(large).lineSpacing() * 7 / 2);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(16, 10, 12, 0);
    bar->addWidget(progress_, 1);
    bar->addWidget(restart);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(view_, 1);
    layout->addWidget(message_);

    connect(view_, &PlayView::progressed, this, &PlayWindow::showProgress);
    showProgress();
    resize(QSize(1000, 800).boundedTo(screen()->availableSize() * 0.9));
    view_->setFocus();
}

void PlayWindow::showProgress() {
    const Game& game = view_->game();
    const std::size_t stages = game.level().stages.size();
    const QString moves = tr("Moves: %1").arg(game.moves().size());
    progress_->setText(
        stages > 1
            ? tr("Stage %1 of %2 · %3").arg(std::min(game.state().stage + 1, stages)).arg(stages).arg(moves)
            : moves);
    message_->setText(message());
    const bool isCut = message_->heightForWidth(message_->width()) > message_->height();
    message_->setToolTip(isCut ? plainToolTip(message_->text()) : QString());
}

QString PlayWindow::message() const {
    const Game& game = view_->game();
    if (!isPlayable(game.level())) {
        return tr("This level needs a start and a goal before it can be won.");
    }
    if (game.phase() != Game::Phase::Won) {
        return QString::fromStdString(game.level().stages[game.state().stage].hint);
    }
    const std::size_t moves = game.moves().size();
    return moves == 0   ? tr("Won without a move!")
           : moves == 1 ? tr("Won in 1 move!")
                        : tr("Won in %1 moves!").arg(moves);
}

} // namespace sightline
