#include "widgets/TextArea.h"

#include "widgets/Controls.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace sightline {

TextArea::TextArea(int lines) {
    behaveAsField(*this);
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() +
                   2 * (frameWidth() + qCeil(document()->documentMargin()) + 1));
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!isDisplaying_) {
            emit edited(text());
        }
    });
}

void TextArea::display(const QString& value) {
    if (text() != value) {
        const QScopedValueRollback displaying(isDisplaying_, true);
        setPlainText(value);
    }
}

// Qt 6.4's own crashes on an empty clipboard.
void TextArea::insertFromMimeData(const QMimeData* source) {
    if (source->hasText()) {
        insertPlainText(source->text());
    }
}

QString TextArea::text() const {
    // toPlainText() would turn no-break spaces into plain ones.
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

} // namespace sightline
