#pragma once

#include "formats/import/tiled/tiled_node.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

/// The classes and enums of a Tiled project, and the reading of properties by them.
class CustomTypes {
public:
    /// Adds the `propertyTypes` of a `.tiled-project`.
    void addProject(const TiledNode& project);
    /// Adds the file of object types, which held the classes of objects and tiles before Tiled 1.9.
    void addObjectTypes(const SourceFile& file);

    /// The properties that are written in a map, tile or object. A class-valued property gives all its
    /// members.
    SourceProperties propertiesOf(const TiledNode& owner);
    /// The same for a JSON object that is itself the properties, as they were before Tiled 1.2.
    SourceProperties keyedProperties(const TiledNode& values, const std::optional<TiledNode>& types = {});

    /// The members of a class, with their defaults. `use` is Tiled's word for the owner: "map", "object" or
    /// "tile". Null if no such class may be used so.
    const SourceProperties* defaultsOf(const std::string& name, const std::string& use);

private:
    /// A value as it is written, before its type is looked up.
    struct Value {
        /// "string", "file", "object", "class", "list" and so on. Empty if the file does not say.
        std::string type;
        /// The name of a class or an enum.
        std::string customType;
        /// The XML element, or the JSON value.
        std::optional<TiledNode> node;
        SourceLocation location;
    };
    using Members = std::map<std::string, Value>;

    struct Class {
        std::filesystem::path file;
        Members members;
        /// Empty if the class may be used for anything.
        std::set<std::string> uses;
        std::optional<SourceProperties> defaults = {};
    };

    struct Enum {
        std::vector<std::string> names;
        bool isStoredAsNumber = false;
        bool areFlags = false;
    };

    class Flattener;

    static Value valueOf(const TiledNode& entry);
    static Members membersOf(const std::vector<TiledNode>& entries);
    Class* findClass(const std::string& name, const std::string& use);

    /// Classes may share a name if their uses differ.
    std::multimap<std::string, Class> classes_;
    std::map<std::string, Enum> enums_;
    /// Counted over all calls, since a few nested classes can stand for any number of values.
    std::size_t valueCount_ = 0;
    std::size_t defaultBytes_ = 0;
};

/// Adds the properties of `inherited` that `own` does not set.
void inherit(SourceProperties& own, const SourceProperties* inherited);

} // namespace mapkiln
