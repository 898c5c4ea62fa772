#pragma once

#include "level/Level.h"
#include "solving/BackgroundTask.h"

#include <QCoreApplication>
#include <QDialog>

class QLabel;
class QProgressBar;

namespace sightline {

class RecipeForm;

/// Asks for a recipe and generates its level in the background. It is accepted once it has the level.
class GenerateDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GenerateDialog)

public:
    explicit GenerateDialog(QWidget& parent);

    const Level& level() const { return level_; }

    /// While it is at work, this only stops the work.
    void reject() override;

private:
    void start();
    void finish(const std::optional<Level>& level);
    void setWorking(bool isWorking, const QString& status);
    void refresh();

    RecipeForm* form_;
    QProgressBar* progress_;
    QLabel* status_;
    QPushButton* generate_ = nullptr;
    bool isWorking_ = false;
    Level level_;
    BackgroundTask task_;
};

} // namespace sightline
