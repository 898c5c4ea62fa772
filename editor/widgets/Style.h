#pragma once

#include <QProxyStyle>

namespace sightline {

/// Qt's Fusion style, with our icons on docks and tabs, and with check boxes that show on a dark ground.
class Style : public QProxyStyle {
public:
    Style();

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
};

} // namespace sightline
