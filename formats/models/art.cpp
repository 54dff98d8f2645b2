#include "formats/models/art.h"

#include "bake/art/binding.h"
#include "bake/art/built_in.h"
#include "bake/art/imposters.h"
#include "bake/art/styles/built_in_meshes.h"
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

    Art load(std::span<const PaintMeshKey> paintMeshes, const Progress& progress) && {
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
                readBinding(slot, settings_.bindings.at(slot.name), art_.reports[slot.name], models);
            }
        }
        bindModels(art_.library, models, progress);
        for (const BoundModel& bound : models) {
            report(bound, art_.reports[bound.slot.name]);
            if (bound.isUsed && bound.slot.role >= MeshRole::Building) {
                art_.atlasFile.clear();
            }
        }
        if (wantsTown_) {
            addPaintMeshes(paintMeshes, progress);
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

    void readBinding(const MeshSlot& slot, const ArtBinding& binding, BindingReport& report,
                     std::vector<BoundModel>& models) {
        const std::filesystem::path path = pathOf(binding.file);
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

    void report(const BoundModel& bound, BindingReport& report) const {
        const std::filesystem::path path = pathOf(bound.binding.file);
        if (!bound.isUsed) {
            report.error = FileError(path, "this model has no triangles that can be seen: it is empty, or "
                                           "too thin for the game's 255 steps");
            return;
        }
        for (const std::string& note : bound.notes) {
            report.notes.push_back({toUtf8(path), note});
        }
    }

    BindingReport& newPaintReport(const PaintMeshKey& key) {
        const auto user = std::ranges::find_if(settings_.styles, [&](const auto& entry) {
            return std::ranges::count(paintMeshesOf({entry}), key) > 0;
        });
        return art_.paintReports
            .emplace_back(PaintReport{key, user != settings_.styles.end() ? user->second.name : "", {}})
            .report;
    }

    /// Empty if the town needs no new mesh for the key, or none can be made.
    TownMesh paintMeshFor(const PaintMeshKey& key) {
        const TownTable& town = art_.library.town;
        if (const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), key.name)) {
            return builtIn->meshFor(key.joins, town);
        }
        if (!key.name.empty()) {
            if (!town.find(key)) {
                newPaintReport(key).error =
                    FileError(pathOf(settings_.gameFolder.empty() ? "." : settings_.gameFolder),
                              fmt::format("the town has only {}, and no {}",
                                          counted(town.buildingCount, "building"), key.name));
            }
            return {};
        }
        BindingReport& paintReport = newPaintReport(key);
        std::vector<BoundModel> models;
        readBinding(slotFor(key.fit), key.model, paintReport, models);
        if (models.empty()) {
            return {};
        }
        TownMesh mesh = fitPaintModel(models.front(), key.fit, town);
        report(models.front(), paintReport);
        return mesh;
    }

    void addPaintMeshes(std::span<const PaintMeshKey> keys, const Progress& progress) {
        TownTable& town = art_.library.town;
        std::vector<TownMeshId> standing;
        for (double done = 0; const PaintMeshKey& key : keys) {
            progress.report(done++ / static_cast<double>(keys.size()));
            if (TownMesh mesh = paintMeshFor(key); !mesh.full.empty()) {
                // Some built-in meshes come with a simple mesh in place of the imposter.
                if (mesh.stands() && mesh.imposter == untextured(mesh.block)) {
                    standing.push_back(TownMeshId{static_cast<int>(town.meshes.size())});
                    art_.atlasFile.clear();
                }
                town.meshes.push_back(std::move(mesh));
                town.paintMeshes.push_back(key);
            }
        }
        paintImposters(town, standing);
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
    for (const PaintReport& paint : paintReports) {
        if (paint.report.error) {
            all.push_back(*paint.report.error);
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
    for (const PaintReport& paint : paintReports) {
        add(fmt::format(R"(The style "{}")", paint.style), paint.report.error);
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
    for (const PaintReport& paint : paintReports) {
        for (const FileNote& note : paint.report.notes) {
            all.push_back({note.where, fmt::format("{}: {}", paint.style, note.text)});
        }
    }
    return all;
}

Art loadArt(const ArtSettings& settings, const std::filesystem::path& mapFolder, ArtScope scope,
            const Progress& progress, const std::optional<std::vector<PaintMeshKey>>& paintMeshes) {
    return ArtLoader(settings, mapFolder, scope)
        .load(paintMeshes ? *paintMeshes : paintMeshesOf(settings.styles), progress);
}

ArtSettings withGameFolder(ArtSettings settings, const std::filesystem::path& gameFolder) {
    if (!gameFolder.empty()) {
        settings.gameFolder = toUtf8(std::filesystem::absolute(gameFolder));
    }
    return settings;
}

} // namespace mapkiln
