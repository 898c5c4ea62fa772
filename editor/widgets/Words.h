#pragma once

#include <QCoreApplication>

namespace sightline {

/// Gives `tr` to code that is in no class.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Sightline)
};

inline QString capitalised(const QString& words) {
    return words.left(1).toUpper() + words.mid(1);
}

inline QString sentenceOf(const std::exception& refusal) {
    return capitalised(QString::fromUtf8(refusal.what())) + u'.';
}

} // namespace sightline
