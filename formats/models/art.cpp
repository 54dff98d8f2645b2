#include "formats/models/art.h"

#include "bake/art/binding.h"
#include "bake/art/built_in.h"
#include "bake/base/wording.h"
#include "formats/game/game_folder.h"
#include "formats/game/originals.h"
#include "formats/io/relative_path.h"
#include "formats/models/game_tables.h"
#include "formats/models/node_choice.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class ArtLoader {
public:
    ArtLoader(const ArtSettings& settings, const std::filesystem::path& mapFolder, ArtScope scope)
        : settings_(settings), mapFolder_(mapFolder), wantsTown_(scope == ArtScope::BodiesAndTown) {}

    Art load(const Progress& progress) && {
        try {
            if (!settings_.gameFolder.empty()) {
                readGame(pathOf(settings_.gameFolder));
                art_.gameFiles = art_.files;
            }
        } catch (const FileError& error) {
            art_.gameError = error;
        } catch (const std::filesystem::filesystem_error& error) {
            art_.gameError = FileError(error.path1(), "cannot read it: " + error.code().message());
        }
        if (settings_.gameFolder.empty() || art_.gameError) {
            art_.library = wantsTown_ ? builtInLibrary() : MeshLibrary{builtInBodies(), {}};
        }
        std::vector<BoundModel> models;
        for (const MeshSlot& slot : meshSlots()) {
            if (settings_.bindings.contains(slot.name) && (wantsTown_ || slot.role == MeshRole::Body)) {
                progress.throwIfCancelled();
                readBinding(slot, models);
            }
        }
        bindModels(art_.library, models, progress);
        for (const BoundModel& bound : models) {
            report(bound);
        }
        return std::move(art_);
    }

private:
    std::filesystem::path pathOf(const std::string& name) const { return resolved(name, mapFolder_); }

    SourceFile read(const std::filesystem::path& path) {
        return readRegularFile(art_.files.emplace_back(path));
    }

    void readGame(const std::filesystem::path& folder) {
        const std::optional<GameFolder> game = GameFolder::at(folder);
        if (!game) {
            art_.files.push_back(GameFolder{folder}.bodyTable());
            throw FileError(folder, "this is not the game's folder, which has src/mesh_data.c, "
                                    "src/map_mesh_data.c and town_atlas.png");
        }
        const auto readOwn = [&](const std::filesystem::path& file) {
            return read(Originals(*game).gamesOwn(file));
        };
        art_.library.bodies = readBodyTable(readOwn(game->bodyTable()));
        if (wantsTown_) {
            const SourceFile source = readOwn(game->townTable());
            const SourceFile header = readOwn(game->townHeader());
            const SourceFile atlas = readOwn(game->atlas());
            art_.library.town = readTownTable(source, header, atlas);
            art_.atlasFile = atlas.bytes;
        }
    }

    /// The other half of the tank, if it is from the same file.
    const ArtBinding* partnerOf(const MeshSlot& slot, const ArtBinding& binding) const {
        const auto partner = slot.partner() != nullptr ? settings_.bindings.find(slot.partner()->name)
                                                       : settings_.bindings.end();
        return partner != settings_.bindings.end() && pathOf(partner->second.file) == pathOf(binding.file)
                   ? &partner->second
                   : nullptr;
    }

    void readBinding(const MeshSlot& slot, std::vector<BoundModel>& models) {
        const ArtBinding& binding = settings_.bindings.at(slot.name);
        const std::filesystem::path path = pathOf(binding.file);
        BindingReport& report = art_.reports[slot.name];
        if (slot.meshIn(art_.library) == nullptr) {
            report.notes.push_back(
                {toUtf8(path), fmt::format("the town has only {}, so this one is left out",
                                           counted(art_.library.town.buildingCount, "building"))});
            return;
        }
        std::optional<ModelSource> source;
        try {
            const ModelNodes nodes = readModel(source.emplace(read(path)));
            report.nodeNames = nodeNamesOf(nodes);
            const ArtBinding* partner = partnerOf(slot, binding);
            ChosenNodes chosen = chooseNodes(
                nodes, binding.nodes, partner != nullptr ? partner->nodes : std::vector<std::string>{}, path);
            BoundModel& bound = models.emplace_back(BoundModel{slot, binding, std::move(chosen.model)});
            if (slot.is(BodyMesh::Turret) && partner != nullptr && partner->nodes.empty() &&
                binding.nodes.empty()) {
                bound.notes.emplace_back(
                    "hull and turret are both the whole model; choose the turret's nodes");
            }
            if (slot.is(BodyMesh::Turret) && chosen.origin) {
                bound.pivot = chosen.origin;
                bound.notes.push_back(fmt::format(
                    "it turns about the origin of '{}', so the tank is centred there", chosen.largest));
            }
        } catch (const FileError& error) {
            report.error = error;
        }
        if (source) {
            report.notes = source->notes();
            const std::vector<std::filesystem::path> named = source->namedFiles();
            art_.files.insert(art_.files.end(), named.begin(), named.end());
        }
    }

    void report(const BoundModel& bound) {
        const std::filesystem::path path = pathOf(bound.binding.file);
        BindingReport& report = art_.reports[bound.slot.name];
        if (!bound.isUsed) {
            report.error = FileError(path, "this model has no triangles that can be seen: it is empty, or "
                                           "too thin for the game's 255 steps");
            return;
        }
        for (const std::string& note : bound.notes) {
            report.notes.push_back({toUtf8(path), note});
        }
        if (bound.slot.role >= MeshRole::Building) {
            art_.atlasFile.clear();
        }
    }

    const ArtSettings& settings_;
    const std::filesystem::path& mapFolder_;
    bool wantsTown_;
    Art art_;
};

} // namespace

std::vector<FileError> Art::errors() const {
    std::vector<FileError> all;
    if (gameError) {
        all.push_back(*gameError);
    }
    for (const auto& [mesh, report] : reports) {
        if (report.error) {
            all.push_back(*report.error);
        }
    }
    return all;
}

std::vector<Finding> Art::findings() const {
    std::vector<Finding> all;
    const auto add = [&](const std::string& subject, const std::optional<FileError>& error) {
        if (error) {
            all.push_back({FindingCode::Art,
                           Severity::Error,
                           fmt::format("{} would not bake: {}.", subject, error->what()),
                           {}});
        }
    };
    add("The game's art", gameError);
    for (const auto& [mesh, report] : reports) {
        add("The art for " + mesh, report.error);
    }
    return all;
}

std::vector<FileNote> Art::notes() const {
    std::vector<FileNote> all;
    for (const auto& [mesh, report] : reports) {
        for (const FileNote& note : report.notes) {
            all.push_back({note.where, fmt::format("{}: {}", mesh, note.text)});
        }
    }
    return all;
}

Art loadArt(const ArtSettings& settings, const std::filesystem::path& mapFolder, ArtScope scope,
            const Progress& progress) {
    return ArtLoader(settings, mapFolder, scope).load(progress);
}

ArtSettings withGameFolder(ArtSettings settings, const std::filesystem::path& gameFolder) {
    if (!gameFolder.empty()) {
        settings.gameFolder = toUtf8(std::filesystem::absolute(gameFolder));
    }
    return settings;
}

} // namespace mapkiln
