#include "bake/baker/baker.h"

#include "bake/base/wording.h"

#include <fmt/core.h>

namespace mapkiln {

std::string toString(const Rebuild& rebuild) {
    const double milliseconds = (rebuild.tablesTime + rebuild.checksTime).count();
    if (rebuild.l2 == L2Outcome::Skipped) {
        return rebuild.isOneSpace ? fmt::format("Checked in {:.1f} ms", milliseconds)
                                  : "Too many edge points to bake routes between screens";
    }
    if (rebuild.screens.empty()) {
        if (rebuild.l2 == L2Outcome::Deferred) {
            return "Still baking routes between screens";
        }
        return rebuild.l2 == L2Outcome::Rebuilt
                   ? fmt::format("Rebaked routes between screens in {:.1f} ms", milliseconds)
                   : fmt::format("Checked in {:.1f} ms; no tables changed", milliseconds);
    }
    const std::string screens = rebuild.screens.size() == 1
                                    ? fmt::format("screen {}", toString(rebuild.screens.front()))
                                    : counted(rebuild.screens.size(), "screen");
    if (rebuild.l2 == L2Outcome::Deferred) {
        return fmt::format("Rebaked {}; still baking routes between screens", screens);
    }
    return fmt::format("Rebaked {}{} in {:.1f} ms", screens,
                       rebuild.l2 == L2Outcome::Rebuilt ? " and routes between screens" : "", milliseconds);
}

Baker::Baker(Map map, const BakeOptions& options, Proving proving)
    : Baker(std::move(map), options, proving, Clock::now()) {}

Baker::Baker(Map map, const BakeOptions& options, Proving proving, Clock::time_point began)
    : map_(std::move(map)), tables_(map_.terrain, map_.settings.edgeCap, options),
      awaitsProof_(proving == Proving::Deferred && needsProof(map_)),
      reach_(awaitsProof_ ? Reach::byWalls(map_) : Reach(map_, options.progress)) {
    rebuild_.screens = map_.geometry().screens();
    rebuild_.isOneSpace = !map_.geometry().hasScreens();
    if (tables_.graph() != nullptr) {
        rebuild_.l2 = tables_.l2() != nullptr ? L2Outcome::Rebuilt : L2Outcome::Deferred;
    }
    check(began);
}

void Baker::apply(const Patch& patch, const BakeOptions& options, Proving proving) {
    const Clock::time_point began = Clock::now();
    const SaveAndQuit saving = map_.settings.saveAndQuit;
    patch.applyTo(map_);
    if (patch.shape) {
        *this = Baker(std::move(map_), options, proving, began);
        return;
    }
    if (patch.changesOnlyPaint()) {
        return;
    }
    rebuild_.screens = patch.touchedScreens(map_.geometry());
    rebuild_.l2 = tables_.rebake(map_.terrain, rebuild_.screens, map_.settings.edgeCap, options);
    if (awaitsProof_ || patch.changesTerrain() || !patch.entities.empty() ||
        saving != map_.settings.saveAndQuit) {
        awaitsProof_ = proving == Proving::Deferred && needsProof(map_);
        if (!awaitsProof_) {
            reach_ = Reach(map_, options.progress, &reach_);
        }
    }
    check(began);
}

bool Baker::adopt(std::shared_ptr<const WorldTable> l2, Rebuild::Duration took) {
    if (!tables_.adopt(std::move(l2))) {
        return false;
    }
    took += rebuild_.tablesTime;
    check(Clock::now());
    rebuild_.l2 = L2Outcome::Rebuilt;
    rebuild_.tablesTime = took;
    return true;
}

void Baker::finishL2(const Progress& progress) {
    if (const std::shared_ptr<const EdgeGraph> graph = tables_.awaitedGraph()) {
        const Clock::time_point began = Clock::now();
        std::shared_ptr<const WorldTable> l2 = WorldTable::bake(graph, {}, progress);
        adopt(std::move(l2), Clock::now() - began);
    }
}

void Baker::adopt(Reach reach) {
    reach_ = std::move(reach);
    awaitsProof_ = false;
    findings_ = runChecks({map_, tables_, reach_});
}

void Baker::dropStandInProof() {
    reach_ = Reach::byWalls(map_);
    findings_ = runChecks({map_, tables_, reach_});
}

void Baker::finishProof(const Progress& progress) {
    if (awaitsProof_) {
        adopt(Reach(map_, progress));
    }
}

void Baker::check(Clock::time_point began) {
    const Clock::time_point baked = Clock::now();
    findings_ = runChecks({map_, tables_, reach_});
    rebuild_.tablesTime = baked - began;
    rebuild_.checksTime = Clock::now() - baked;
}

} // namespace mapkiln
