#include "widgets/SystemTheme.h"

#include <QDBusConnection>
#include <QDBusVariant>
#include <QFileInfo>

namespace sightline {

SystemTheme::SystemTheme(QObject* parent) : QObject(parent) {
    // Asking for a bus that is not there would start one.
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS") &&
        !QFileInfo::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + u"/bus"_qs)) {
        return;
    }
    const QString service = u"org.freedesktop.portal.Desktop"_qs;
    const QString path = u"/org/freedesktop/portal/desktop"_qs;
    const QString settings = u"org.freedesktop.portal.Settings"_qs;
    const QStringList setting{u"org.freedesktop.appearance"_qs, u"color-scheme"_qs};

    QDBusMessage question = QDBusMessage::createMethodCall(service, path, settings, u"Read"_qs);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.callWithCallback(question << setting[0] << setting[1], this, SLOT(take(QDBusMessage)));
    bus.connect(service, path, settings, u"SettingChanged"_qs, setting, {}, this, SLOT(take(QDBusMessage)));
}

void SystemTheme::take(const QDBusMessage& message) {
    QVariant value = message.arguments().value(message.arguments().size() - 1);
    while (value.metaType() == QMetaType::fromType<QDBusVariant>()) {
        value = value.value<QDBusVariant>().variant();
    }
    constexpr uint prefersDark = 1;
    if (value.metaType() == QMetaType::fromType<uint>()) {
        emit changed(value.toUInt() == prefersDark);
    }
}

} // namespace sightline
