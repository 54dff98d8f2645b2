#include "preview/frame/poses.h"

namespace mapkiln {

void Poses::take(const Game& game) {
    for (auto* kind : {&hulls, &turrets, &bolts, &mites, &walkers}) {
        kind->clear();
    }
    for (const Tank& tank : game.tanks()) {
        hulls.emplace_back(Pose{tank.body.position, tank.body.angle});
        turrets.emplace_back(Pose{tank.body.position, tank.gun.turret});
        for (const Bolt& bolt : tank.gun.bolts) {
            bolts.push_back(bolt.live ? std::optional(Pose{bolt.position, bolt.angle}) : std::nullopt);
        }
    }
    for (const Mite& mite : game.mites()) {
        mites.push_back(mite.isAlive() ? std::optional(Pose{mite.body.position, mite.body.angle})
                                       : std::nullopt);
    }
    if (game.walker()) {
        walkers.emplace_back(Pose{game.walker()->feet});
    }
}

Pose Motion::of(std::vector<std::optional<Pose>> Poses::*kind, std::size_t index, Pose now,
                const Geometry& geometry) const {
    if (before == nullptr || index >= (before->*kind).size() || !(before->*kind)[index]) {
        return now;
    }
    const Pose& old = *(before->*kind)[index];
    const Delta back = deltaBetween(geometry, now.position, old.position);
    // Only a bolt moves a whole cell in a tick. Anything else that did was teleported.
    if (kind != &Poses::bolts && std::max(std::abs(back.dx), std::abs(back.dy)) > kSubcells) {
        return now;
    }
    const auto part = [left = std::clamp(1 - fraction, 0.0, 1.0)](int whole) {
        return static_cast<int>(whole * left);
    };
    return {wrapped(geometry, now.position + Delta{part(back.dx), part(back.dy)}),
            now.angle + part(signedTurn(now.angle, old.angle))};
}

} // namespace mapkiln
