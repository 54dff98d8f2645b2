#pragma once

#include "editor/ui/picture.h"

#include <QStringList>

#include <stdexcept>

namespace mapkiln {

/// What the editor's command line asks for. Paths that were not given are empty.
struct LaunchOptions {
    std::filesystem::path map;
    std::filesystem::path gameArt;
    std::filesystem::path screenshot;
    std::optional<PictureRequest> picture;
};

class BadLaunchOption : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Prints and exits for `--help` and `--version`. Throws a `BadLaunchOption`.
LaunchOptions parseLaunchOptions(const QStringList& arguments);

} // namespace mapkiln
