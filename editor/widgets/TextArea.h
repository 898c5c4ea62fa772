#pragma once

#include <QPlainTextEdit>

namespace sightline {

/// A few lines of text. Tab leaves it, as it does any other field.
class TextArea : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit TextArea(int lines);

    /// Emits no `edited`, and keeps the caret if that is the text already.
    void display(const QString& value);
    QString text() const;

signals:
    void edited(const QString& text);

protected:
    void insertFromMimeData(const QMimeData* source) override;

private:
    bool isDisplaying_ = false;
};

} // namespace sightline
