#pragma once

#include "bake/world/world_edits.h"
#include "formats/io/json_reader.h"

namespace mapkiln {

/// All that the file of a linked map says. Reading and writing it needs none of the sources.
struct LinkFile {
    Link link;
    WorldEdits edits;
};

LinkFile readLinkFile(const JsonValue& root, const std::filesystem::path& file);
/// The walls are not written, so edits to them must go back to the sources first.
std::string writeLinkFile(const LinkFile& file);

/// Reads a link together with its edits to walls, as a copy of unsaved work holds them.
LinkFile readUnsavedLink(const SourceFile& file);
std::string writeUnsavedLink(const LinkFile& file);

/// "starts" or "nests".
std::string listKeyOf(EntityType type);

} // namespace mapkiln
