#include "bake/base/wording.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QFormLayout>
#include <QSpinBox>

#include <cmath>

namespace mapkiln {

namespace {

/// Holds the game's own whole number, but shows it and takes it in a designer's units.
class UnitSpinBox final : public NumberField<> {
public:
    UnitSpinBox(EditorModel& model, double scale) : NumberField(model), scale_(scale) {}

    QString textFromValue(int value) const override {
        return locale()
            .toString(std::round(100 * value * scale_) / 100, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }

protected:
    QString kindOfNumber() const override { return tr("a number"); }
    int valueFromText(const QString& text) const override { return parse(text).value_or(value()); }

    QValidator::State validate(QString& text, int& /*position*/) const override {
        const std::optional<int> number = parse(text);
        return number && *number >= minimum() && *number <= maximum() ? QValidator::Acceptable
                                                                      : QValidator::Intermediate;
    }

private:
    std::optional<int> parse(const QString& text) const {
        bool isNumber = false;
        const double number = locale().toDouble(text.trimmed().section(' ', 0, 0), &isNumber) / scale_;
        return isNumber && std::abs(number) < 1e9 ? std::optional(qRound(number)) : std::nullopt;
    }

    double scale_;
};

struct Setting {
    std::string_view name;
    std::string_view title;
    std::string_view meaning;
    TunableUnit unit;
    int min;
    int max;
    std::function<int&(Settings&)> field;
    std::function<bool(const Profile&)> applies;
};

void addRow(QFormLayout* form, EditorModel& model, const Setting& setting) {
    auto* box = new UnitSpinBox(model, setting.unit.scale);
    box->setObjectName(qt(setting.name));
    box->setRange(setting.min, setting.max);
    box->setToolTip(QObject::tr("From %1 to %2 %3. The map saves it as %4: %5.")
                        .arg(box->textFromValue(setting.min), box->textFromValue(setting.max),
                             qt(setting.unit.name), qt(setting.name), qt(setting.meaning)));
    QLabel* label = plainLabel(qt(capitalised(setting.title)));
    label->setToolTip(box->toolTip());
    form->addRow(label, box);
    QObject::connect(box, &QSpinBox::valueChanged, &model, [&model, setting](int value) {
        Settings settings = model.map().settings;
        setting.field(settings) = value;
        model.edit("Set the " + std::string(setting.title), Patch::between(model.map().settings, settings));
    });
    const auto refresh = [=, &model] {
        const QSignalBlocker blocker(box);
        Settings settings = model.map().settings;
        Settings stock = stockSettings(model.map().profile);
        const QString suffix =
            " " + qt(setting.unit.name) +
            (setting.field(settings) == setting.field(stock)
                 ? ""
                 : QObject::tr("  (stock: %1)").arg(box->textFromValue(setting.field(stock))));
        box->setValue(setting.field(settings));
        box->setSuffix(suffix);
        if (const bool applies = setting.applies(model.map().profile); applies == box->isHidden()) {
            form->setRowVisible(box, applies);
        }
    };
    QObject::connect(&model, &EditorModel::settingsChanged, box, refresh);
    box->show();
    refresh();
}

} // namespace

QWidget* settingsPanel(EditorModel& model) {
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setVerticalSpacing(3);
    addRow(form, model,
           {"edge_cap",
            "edge-point cap",
            "The most edge points that your game has room for",
            {"edge points"},
            0,
            kMaxEdgePoints,
            [](Settings& settings) -> int& { return settings.edgeCap; },
            [](const Profile& profile) { return !profile.hasFixedShape; }});
    for (const Tunable& tunable : kTunables) {
        addRow(form, model,
               {tunable.name, tunable.title, tunable.meaning, tunable.unit, tunable.min, tunable.max,
                [field = tunable.field](Settings& settings) -> int& { return settings.tunables.*field; },
                [&tunable](const Profile& profile) { return !tunable.needsSwarm || profile.hasSwarm; }});
    }
    const auto always = [](const Profile& /*profile*/) { return true; };
    addRow(form, model,
           {"high_from",
            "height of high ground",
            "The height in metres at which ground counts as high",
            {"metres"},
            1,
            kMaxHeight,
            [](Settings& settings) -> int& { return settings.highGround.from; },
            always});
    addRow(form, model,
           {"high_percent",
            "worth of high ground",
            "A high cell's territory score, as a percentage of a normal cell's",
            {"%"},
            100,
            200,
            [](Settings& settings) -> int& { return settings.highGround.percent; },
            always});
    return inScrollArea(panel);
}

} // namespace mapkiln
