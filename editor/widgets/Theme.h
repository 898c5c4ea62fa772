#pragma once

#include <QObject>
#include <QPalette>

namespace sightline {

/// Gives the application its light or its dark look, as the designer has chosen or else as the system has.
class Theme : public QObject {
    Q_OBJECT

public:
    enum class Choice : std::uint8_t { System, Light, Dark };

    /// The application's one. The first call applies it.
    static Theme& instance();

    /// It is kept in the settings.
    Choice choice() const { return choice_; }
    void choose(Choice choice);

private:
    explicit Theme(QObject* parent);
    void apply() const;

    Choice choice_;
    bool isSystemDark_;
};

} // namespace sightline
