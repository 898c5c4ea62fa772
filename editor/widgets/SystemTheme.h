#pragma once

#include <QDBusMessage>
#include <QObject>

namespace sightline {

/// Hears whether the desktop prefers a dark look, soon after it is made and at each change. It asks the XDG
/// desktop portal, and stays silent where there is none.
class SystemTheme : public QObject {
    Q_OBJECT

public:
    explicit SystemTheme(QObject* parent);

signals:
    void changed(bool isDark);

private slots:
    /// Of a reply or a signal whose last argument is the setting.
    void take(const QDBusMessage& message);
};

} // namespace sightline
