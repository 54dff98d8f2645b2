#include "editor/ui/launch_options.h"

#include "editor/ui/qt_values.h"

#include <QCommandLineParser>
#include <fmt/core.h>

namespace mapkiln {

namespace {

Size parsePictureSize(const QString& text) {
    constexpr int kMaxPictureSide = 8192;
    const QStringList sides = text.split('x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const Size size{sides.value(0).toInt(), sides.value(1).toInt()};
    if (sides.size() != 2 || std::min(size.width, size.height) < 1 ||
        std::max(size.width, size.height) > kMaxPictureSide) {
        throw BadLaunchOption(
            fmt::format("--size takes a size such as 800x600, each side from 1 to {}, not '{}'",
                        kMaxPictureSide, text.toStdString()));
    }
    return size;
}

Camera parseCamera(const QString& text) {
    struct Field {
        const char* name;
        Range range;
    };
    constexpr std::array<Field, 6> kFields{{{"X", {-10'000, 10'000}},
                                            {"Y", {-10'000, 10'000}},
                                            {"D", {0.5, 10'000}},
                                            {"PITCH", {0, 89}},
                                            {"YAW", {-3600, 3600}},
                                            {"FOV", {1, 150}}}};
    const QStringList words = text.split(',');
    if (words.size() != std::ssize(kFields)) {
        throw BadLaunchOption(
            fmt::format("--camera takes six numbers, X,Y,D,PITCH,YAW,FOV, as in 10,7.5,30,30,0,36, not '{}'",
                        text.toStdString()));
    }
    std::vector<double> numbers;
    for (const auto& [name, range] : kFields) {
        const QString& word = words[std::ssize(numbers)];
        bool isNumber = false;
        const double number = numbers.emplace_back(word.toDouble(&isNumber));
        if (!(isNumber && number >= range.min && number <= range.max)) {
            throw BadLaunchOption(fmt::format("the {} of --camera is a number from {} to {}, not '{}'", name,
                                              range.min, range.max, word.toStdString()));
        }
    }
    return {{numbers[0], numbers[1], 0}, numbers[2], numbers[3], numbers[4], numbers[5]};
}

Look parseLook(const QString& text) {
    if (text != "game" && text != "daylight") {
        throw BadLaunchOption(fmt::format("--look takes game or daylight, not '{}'", text.toStdString()));
    }
    return text == "game" ? Look::Game : Look::Daylight;
}

PictureRequest parsePicture(const QCommandLineParser& parser, const LaunchOptions& options) {
    if (options.map.empty() || parser.isSet("screenshot")) {
        throw BadLaunchOption(options.map.empty() ? "--picture needs a map"
                                                  : "--picture cannot go with --screenshot");
    }
    PictureRequest picture{options.map, pathFromQString(parser.value("picture"))};
    if (!parser.value("picture").endsWith(".png", Qt::CaseInsensitive)) {
        throw BadLaunchOption("the picture is a PNG, so its name must end in .png");
    }
    picture.replay = pathFromQString(parser.value("replay"));
    picture.gameArt = options.gameArt;
    picture.size = parser.isSet("size") ? parsePictureSize(parser.value("size")) : picture.size;
    picture.camera =
        parser.isSet("camera") ? std::optional(parseCamera(parser.value("camera"))) : std::nullopt;
    picture.look = parser.isSet("look") ? std::optional(parseLook(parser.value("look"))) : std::nullopt;
    return picture;
}

} // namespace

LaunchOptions parseLaunchOptions(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Edits, checks and playtests maps of worlds made of screens.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"game-art", "Draw and bake with the meshes in the game's folder.", "DIR"},
         {"screenshot", "Save a picture of the whole window, and exit.", "OUT.png"},
         {"picture", "Save the 3-D view alone, at full quality, and exit.", "OUT.png"},
         {"size", "The picture's size in pixels; the default is 1280x720.", "WxH"},
         {"camera", "The point looked at and the distance to it, in cells; then three angles in degrees.",
          "X,Y,D,PITCH,YAW,FOV"},
         {"replay", "Take the picture at the end of this replay.", "FILE"},
         {"look", "The picture's look.", "game|daylight"}});
    parser.addPositionalArgument("MAP", "The map to open.", "[MAP]");
    if (!parser.parse(arguments) || parser.positionalArguments().size() > 1) {
        throw BadLaunchOption(parser.errorText().isEmpty() ? "only one map can be opened at a time"
                                                           : parser.errorText().toStdString());
    }
    parser.process(arguments);
    LaunchOptions options{pathFromQString(parser.positionalArguments().value(0)),
                          pathFromQString(parser.value("game-art")),
                          pathFromQString(parser.value("screenshot")),
                          {}};
    if (parser.isSet("picture")) {
        options.picture = parsePicture(parser, options);
    }
    for (const char* name : {"size", "camera", "replay", "look"}) {
        if (parser.isSet(name) && !options.picture) {
            throw BadLaunchOption(fmt::format("--{} goes with --picture", name));
        }
    }
    return options;
}

} // namespace mapkiln
