#include "projects/ProjectSettingsDialog.h"

#include "FormatRegistry.h"
#include "io/FormDialog.h"
#include "project/ExportTarget.h"
#include "widgets/Controls.h"
#include "widgets/Fields.h"
#include "widgets/PlainText.h"
#include "widgets/RowList.h"
#include "widgets/Words.h"

#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

/// One export: its format, where it goes, and its options.
class ExportRow : public QWidget {
public:
    ExportRow(ProjectExport wanted, const std::function<void()>& onEdit) : wanted_(std::move(wanted)) {
        QStringList names;
        for (const Format* format : FormatRegistry::instance().writers()) {
            ids_ << format->info().id;
            names << format->info().name;
        }
        if (!ids_.contains(wanted_.format)) {
            ids_ << wanted_.format;
            names << wanted_.format;
        }
        auto* format = new QComboBox;
        format->addItems(names);
        format->setCurrentIndex(static_cast<int>(ids_.indexOf(wanted_.format)));
        auto* path = new QLineEdit(wanted_.path);
        path->setMinimumWidth(36 * fontMetrics().averageCharWidth());
        describeControl(*format, Text::tr("Export format"),
                        Text::tr("A page holds all levels. Any other gives a file for each."));
        describeControl(*path, Text::tr("Export path"),
                        Text::tr("The page, or the folder, from the project’s folder."));
        options_->setMenu(new QMenu(options_));
        options_->setAutoDefault(false);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(format);
        row->addWidget(path, 1);
        row->addWidget(options_);
        connect(format, &QComboBox::activated, this, [this, onEdit](int choice) {
            wanted_.format = ids_.at(choice);
            listOptions();
            onEdit();
        });
        connect(path, &QLineEdit::textChanged, this, [this, onEdit](const QString& text) {
            wanted_.path = tidyPath(text.trimmed());
            onEdit();
        });
        listOptions();
    }

    const ProjectExport& wanted() const { return wanted_; }

private:
    void listOptions() {
        const Format* format = FormatRegistry::instance().find(wanted_.format);
        options_->setEnabled(format != nullptr && format->info().takesOptions);
        options_->menu()->clear();
        for (const WriteSwitch& option : writeSwitches) {
            QAction* action =
                options_->menu()->addAction(QCoreApplication::translate("WriteSwitch", option.description));
            const auto set = wanted_.switches.find(option.name);
            action->setCheckable(true);
            action->setChecked(set != wanted_.switches.end() ? set->second
                                                             : option.value == &WriteOptions::isPlayable);
            connect(action, &QAction::toggled, this,
                    [this, option](bool isOn) { wanted_.switches[option.name] = isOn; });
        }
    }

    ProjectExport wanted_;
    QStringList ids_;
    QPushButton* options_ = new QPushButton(Text::tr("Options"));
};

} // namespace

void editProjectSettings(OpenProject& project, QWidget& parent) {
    FormDialog dialog(parent, Text::tr("Name and Exports"));
    dialog.setMinimumWidth(90 * dialog.fontMetrics().averageCharWidth());
    auto* name = new QLineEdit(project.project().name);
    describeControl(*name, Text::tr("Project name"),
                    Text::tr("The title of the page, and of the level menu."));
    const auto onEdit = [&dialog] { dialog.reconsider(); };
    auto* rows = new RowList(Text::tr("Add an Export"),
                             [&] { return new ExportRow({u"glb"_s, u"export/more"_s}, onEdit); });
    for (const ProjectExport& wanted : project.project().exports) {
        rows->append(new ExportRow(wanted, onEdit));
    }
    QObject::connect(rows, &RowList::changed, &dialog, onEdit);
    dialog.addField(Text::tr("Name"), *name);
    dialog.addField(Text::tr("Exports"), *rows);
    const auto chosen = [&] {
        std::vector<ProjectExport> exports;
        for (const QWidget* row : rows->rows()) {
            exports.push_back(static_cast<const ExportRow*>(row)->wanted());
        }
        return exports;
    };
    dialog.objectWith([&]() -> QString {
        try {
            for (const ProjectExport& wanted : chosen()) {
                if (wanted.path.isEmpty()) {
                    return Text::tr("Each export needs a path.");
                }
                if (FormatRegistry::instance().find(wanted.format) != nullptr) {
                    static_cast<void>(ExportTarget({}, wanted));
                }
            }
            return {};
        } catch (const FormatError& error) {
            return error.message();
        }
    });
    if (dialog.ask()) {
        project.edit(Text::tr("Name and Exports"),
                     [title = name->text().trimmed(), exports = chosen()](Project& edited) {
                         edited.name = title;
                         edited.exports = exports;
                     });
    }
}

} // namespace sightline
