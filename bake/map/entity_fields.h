#pragma once

#include "bake/base/coordinates.h"

#include <span>
#include <variant>

namespace mapkiln {

enum class FieldKind : std::uint8_t {
    /// Text that may not be empty.
    Name,
    Text,
    Boolean,
    /// Text that `Condition::parse` takes.
    Condition,
    /// A compass direction, which turns with the piece of the map that the entity stands on.
    Direction,
    /// A cell, or nothing. A type has at most one such field.
    Position,
};

/// One value that the entities of a type have.
struct EntityField {
    /// Names the field in files and in import rules.
    std::string_view key;
    FieldKind kind;
    /// Fields with the same role share a row of the entity panel, and the value that the tool remembers.
    std::string_view role = key;
    std::string_view label;
    std::string_view help = {};
    /// The value in a new entity, as text.
    std::string_view initial = {};
    /// Whether the next entity that the designer places takes the last value that was chosen.
    bool isRemembered = false;

    /// If there are any, no other text is valid.
    std::span<const std::string_view> choices = {};
    /// Comes before the choices in a message: "a ledge is toward north, east, south or west".
    std::string_view verb = {};
    /// Describes a Boolean that is off, or a position that is empty.
    std::string_view whenUnset = {};
    /// Whether an import rule makes an entity for each member of a list. If not, a list is refused.
    bool spreadsList = false;
    /// Whether a file or a rule may leave the field out, which gives it its initial value. Files do.
    bool mayBeOmitted = false;
    /// Whether only an import sets the field, so that no rule has the key and no panel the row.
    bool isSetByImport = false;
};

inline constexpr std::array<std::string_view, 4> kDirectionChoices{"north", "east", "south", "west"};

inline constexpr EntityField kItemField{.key = "item",
                                        .kind = FieldKind::Name,
                                        .label = "Item",
                                        .help = "A lock is opened by any item of the same name",
                                        .initial = "key",
                                        .isRemembered = true,
                                        .spreadsList = true};
inline constexpr EntityField kNeedsField{.key = "needs",
                                         .kind = FieldKind::Name,
                                         .role = kItemField.role,
                                         .label = kItemField.label,
                                         .help = kItemField.help,
                                         .initial = kItemField.initial,
                                         .isRemembered = true};
inline constexpr EntityField kSpendsField{
    .key = "spends",
    .kind = FieldKind::Boolean,
    .label = "Uses the item up",
    .help = "A small-key door uses its key up. Water that needs a raft does not.",
    .initial = "true",
    .isRemembered = true,
    .whenUnset = "needs"};
inline constexpr EntityField kToField{
    .key = "to", .kind = FieldKind::Position, .label = "To", .whenUnset = "out of the map"};
inline constexpr EntityField kOptionalField{
    .key = "optional",
    .kind = FieldKind::Boolean,
    .label = "May be walked past",
    .help = "The player chooses whether to take the warp, as with a boat or a door that needs a key press",
    .initial = "false",
    .mayBeOmitted = true};
/// An optional warp that can be taken from any cell of the rectangle that its own cells span.
inline constexpr EntityField kAnywhereField{.key = "anywhere",
                                            .kind = FieldKind::Boolean,
                                            .label = "From anywhere",
                                            .initial = "false",
                                            .mayBeOmitted = true,
                                            .isSetByImport = true};
/// Why a warp has no end, as the rest of a sentence about the warp. Empty for a way out.
inline constexpr EntityField kBrokenField{
    .key = "broken", .kind = FieldKind::Text, .label = "Broken", .mayBeOmitted = true, .isSetByImport = true};
inline constexpr EntityField kTowardField{.key = "toward",
                                          .kind = FieldKind::Direction,
                                          .label = "Toward",
                                          .initial = "south",
                                          .isRemembered = true,
                                          .choices = kDirectionChoices,
                                          .verb = "is toward"};

/// What a switch does to its flag. The numbers are baked into games.
enum class SwitchAction : std::uint8_t { Set, Clear, Toggle };
/// In the order of `SwitchAction`.
inline constexpr std::array<std::string_view, 3> kSwitchChoices{"set", "clear", "toggle"};

constexpr bool flagAfter(SwitchAction action, bool isOn) {
    return action == SwitchAction::Toggle ? !isOn : action == SwitchAction::Set;
}

inline constexpr EntityField kFlagField{.key = "flag",
                                        .kind = FieldKind::Name,
                                        .label = "Flag",
                                        .help = "A gate's condition names this flag. Flags start off.",
                                        .initial = "red",
                                        .isRemembered = true};
inline constexpr EntityField kDoesField{.key = "does",
                                        .kind = FieldKind::Name,
                                        .label = "Does",
                                        .help = "A floor switch sets its flag, and a crystal toggles it",
                                        .initial = "toggle",
                                        .isRemembered = true,
                                        .choices = kSwitchChoices,
                                        .verb = "does"};
inline constexpr EntityField kWhenField{.key = "when",
                                        .kind = FieldKind::Condition,
                                        .label = "Open when",
                                        .help = "Such as: not red, or: gem >= 3 and (bow or bombs)",
                                        .initial = kFlagField.initial,
                                        .isRemembered = true};
inline constexpr EntityField kTextField{.key = "text", .kind = FieldKind::Text, .label = "Text"};
inline constexpr EntityField kFacingField{.key = "facing",
                                          .kind = FieldKind::Direction,
                                          .label = "Facing",
                                          .initial = "east",
                                          .choices = kDirectionChoices,
                                          .verb = "faces"};

/// The alternative is given by the field's kind. A name is a string.
template <typename Position>
using BasicFieldValue = std::variant<std::string, bool, Compass, std::optional<Position>>;
using FieldValue = BasicFieldValue<Cell>;

/// Whether `parseField` takes the text. For a position it takes only empty text, which means no position.
bool isValidText(const EntityField& field, std::string_view text);
/// For a field of the kind `Condition`: what is wrong with the text, if anything is.
std::optional<std::string> whyNoCondition(std::string_view text);
/// "north, east, south or west".
std::string choicesText(const EntityField& field);

/// The text must be valid.
template <typename Position = Cell>
BasicFieldValue<Position> parseField(const EntityField& field, std::string_view text) {
    switch (field.kind) {
    case FieldKind::Boolean: return text == "true";
    case FieldKind::Direction: return compassNamed(text).value();
    case FieldKind::Position: return std::optional<Position>();
    case FieldKind::Name:
    case FieldKind::Condition:
    case FieldKind::Text: break;
    }
    return std::string(text);
}

/// The inverse of `parseField`. A position has no text of its own, since each file and panel names cells in
/// its own way.
template <typename Position>
std::string valueText(const BasicFieldValue<Position>& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const Compass* direction = std::get_if<Compass>(&value)) {
        return std::string(toString(*direction));
    }
    const std::string* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "";
}

} // namespace mapkiln
