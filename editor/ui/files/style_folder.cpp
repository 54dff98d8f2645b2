#include "editor/ui/files/style_folder.h"

#include "bake/map/styles.h"
#include "formats/native/style_json.h"

#include <QStandardPaths>

namespace mapkiln {

LibraryKind styleFiles() {
    return {QObject::tr("Style"),
            {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/styles",
             "*" + qt(kStyleEnding), QDir::Name | QDir::IgnoreCase, QDir::Files}};
}

Style loadStyleFor(const EditorModel& model, const std::filesystem::path& file) {
    return movedStyle(readStyleFile(readFile(file)), file.parent_path(), model.folder());
}

std::vector<OfferedStyle> offeredStyles(const EditorModel& model) {
    using enum OfferedStyle::Source;
    // What is not yet listed. A style keeps its place when the map takes it.
    Styles own = model.map().settings.art.styles;
    const auto inPlaceOf = [&](const Style& style, OfferedStyle::Source source) {
        const std::optional<StyleId> id = styleNamed(own, style.name);
        return id && (source != Saved || own.at(*id) == style) ? OfferedStyle{own.extract(*id).mapped()}
                                                               : OfferedStyle{style, source};
    };
    std::vector<OfferedStyle> offered;
    for (const Style& style : builtInStyles()) {
        offered.push_back(inPlaceOf(style, BuiltIn));
    }
    for (const QFileInfo& file : styleFiles().folder.entryInfoList()) {
        try {
            offered.push_back(inPlaceOf(loadStyleFor(model, pathFromQString(file.filePath())), Saved));
        } catch (const FileError& error) {
            offered.push_back({{file.fileName().toStdString()}, Saved, error.what()});
        }
    }
    std::vector<OfferedStyle> singles;
    for (const Style& style : singleMeshStyles()) {
        singles.push_back(inPlaceOf(style, SingleMesh));
    }
    for (const auto& [id, style] : own) {
        offered.push_back({style});
    }
    offered.insert(offered.end(), singles.begin(), singles.end());
    return offered;
}

QString noRoomForStyle() {
    return QObject::tr("A map has at most %1 styles; first delete one in the Paint tab.")
        .arg(static_cast<int>(kMaxStyles));
}

} // namespace mapkiln
