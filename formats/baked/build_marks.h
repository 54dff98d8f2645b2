#pragma once

#include "formats/baked/depfile.h"

/// What a build tool looks at besides the bytes of files.
namespace mapkiln {

/// The text of a stamp file. It changes only when a baked header does, which `mapkiln_bake` relies on.
std::string stampText(const BakeOutput& output);

/// Makes the depfile's links, and removes those that it no longer names.
void saveLinks(const Depfile& depfile);

/// When the last of them changed.
std::filesystem::file_time_type newestTimeOf(const Paths& paths);

/// Sets the time at which each was last changed. A file that may not be changed is passed over.
void setTimes(const Paths& paths, std::filesystem::file_time_type time);

} // namespace mapkiln
