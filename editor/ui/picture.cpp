#include "editor/ui/picture.h"

#include "editor/ui/playtest/play_view.h"
#include "formats/maps/map_format.h"
#include "formats/native/replay_json.h"
#include "formats/writing/file_store.h"
#include "preview/frame/frame_builder.h"
#include "preview/scene/scene_view.h"

#include <QBuffer>
#include <QQuickItem>

#include <iostream>

namespace mapkiln {

namespace {

Game playedGame(const Map& map, const std::filesystem::path& replayFile) {
    const Replay replay = replayFile.empty() ? Replay{} : readReplay(readFile(replayFile), map);
    Game game(replay.opening.of(map));
    playReplay(game, replay);
    return game;
}

std::shared_ptr<const MeshLibrary> libraryFor(const Map& map, const TownPaint& paint,
                                              const PictureRequest& request, FileStore& files) {
    Art art = loadArt(withGameFolder(map.settings.art, request.gameArt), request.map.parent_path(),
                      ArtScope::BodiesAndTown, {}, paint.usedMeshes());
    files.noteInputs(art.files);
    for (const FileNote& note : art.notes()) {
        std::cerr << note.where << ": note: " << note.text << '\n';
    }
    if (const std::vector<FileError> errors = art.errors(); !errors.empty()) {
        throw FileError(errors.front());
    }
    return std::make_shared<const MeshLibrary>(std::move(art.library));
}

QImage render(const Frame& frame, const std::filesystem::path& out) {
    std::optional<QString> failure = SceneView::whyUnavailable();
    const std::unique_ptr<SceneView> view = failure ? nullptr : std::make_unique<SceneView>();
    if (failure = view ? view->whyBroken() : failure; failure) {
        throw FileError(out, "cannot draw it: " + failure->toStdString());
    }
    const QSize size(frame.camera.viewport.width, frame.camera.viewport.height);
    view->resize(size);
    view->rootObject()->setSize(size);
    view->showFrame(frame);
    const QImage image = view->grabWindow();
    if (image.size() != size) {
        throw FileError(out, "cannot draw it: the renderer returned no picture of this size");
    }
    return image.convertToFormat(QImage::Format_RGB32);
}

} // namespace

void savePicture(const PictureRequest& request) {
    const SourceFile file = readFile(request.map);
    const Import import = importMap(file);
    FileStore files;
    files.noteRead(file, import);
    for (const std::string& note : import.source.noteTexts()) {
        std::cerr << toUtf8(request.map) << ": note: " << note << '\n';
    }
    const Map& map = import.map;
    const auto paint = std::make_shared<const TownPaint>(map);
    const std::shared_ptr<const MeshLibrary> library = libraryFor(map, *paint, request, files);
    files.checkOutput(request.out, OutputKind::Other);
    const Game game = playedGame(map, request.replay);
    Camera camera = request.camera.value_or(Camera{});
    camera.viewport = request.size;
    if (!request.camera) {
        camera.frame(map.geometry().cellsOf(map.geometry().screenOf(game.world().setup.starts.front().cell)));
    }
    const Frame frame =
        FrameBuilder().build({.game = game,
                              .camera = camera,
                              .library = library,
                              .settings = {.look = request.look.value_or(firstLookFor(map.profile))},
                              .quality = {.isFull = true},
                              .paint = paint});
    QBuffer png;
    render(frame, request.out).save(&png, "PNG");
    files.write({request.out, OutputKind::Other, png.data().toStdString()});
}

} // namespace mapkiln
