#include "ponderguy/Scripts.h"

#include <QRegularExpression>

namespace sightline::ponderguy {

std::string finishOf(StageIndex stage) {
    return "finish_" + std::to_string(stage);
}

std::string beginningOf(StageIndex stage) {
    return stage == 0 ? "init" : finishOf(stage - 1);
}

std::string hintOf(std::string_view script) {
    static const QRegularExpression showHint(R"(^\h*(?:(?:delay|if)\h+\S+\h+)*+showHint\h+(.*\S))",
                                             QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(script);
    QStringList lines;
    for (const QRegularExpressionMatch& match : showHint.globalMatch(text)) {
        lines << match.captured(1);
    }
    return lines.join('\n').toStdString();
}

std::string scriptShowing(std::string_view hint) {
    static const QRegularExpression lineBreak(R"(\R)");
    return QString::fromUtf8(hint).replace(lineBreak, " ").prepend("showHint ").toStdString();
}

} // namespace sightline::ponderguy
