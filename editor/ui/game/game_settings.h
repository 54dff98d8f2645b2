#pragma once

#include <QString>

#include <filesystem>
#include <optional>

class QWidget;

namespace mapkiln {

/// How a map is run in its game. These are kept among the user's own settings and never in the map, so that
/// opening somebody's map cannot choose a program to run.
struct GameSettings {
    QString folder;
    /// A line of the shell, run in the folder. Empty for none.
    QString buildCommand;
    /// What is opened after a build. Empty for nothing.
    QString page;

    /// Nothing until they have been saved for this map.
    static std::optional<GameSettings> savedFor(const std::filesystem::path& map);
    void saveFor(const std::filesystem::path& map) const;
};

/// Offers the map's settings, or else the last that were saved, and saves the answer. Returns nothing if
/// cancelled.
std::optional<GameSettings> askForGameSettings(QWidget* parent, const std::filesystem::path& map);

} // namespace mapkiln
