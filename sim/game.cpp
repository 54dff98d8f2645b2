#include "sim/game.h"

#include "sim/combat/combat.h"

#include <utility>

namespace mapkiln {

Game::Game(const Map& map) : Game(map, PathTables(map.terrain, map.settings.edgeCap)) {}

Game::Game(const Map& map, PathTables tables)
    : world_{map.profile, std::move(tables), GameSetup::of(map)}, search_(map.geometry()) {
    // Lists them now, so that no tick has to.
    world_.tables.edgePoints();
    for (const Start& start : map.starts()) {
        tanks_.push_back(tankAt(start));
        tanks_.back().routes.fitTo(world_.tables);
        // A walker's world has one tank, however many starts it has.
        if (map.profile.player == Player::Walker) {
            break;
        }
    }
    if (map.profile.player == Player::Walker) {
        walker_ = walkerAtStart(map);
    }
    if (map.profile.hasSwarm) {
        swarm_.emplace(world_, search_);
    }
}

void Game::tick() {
    if (swarm_) {
        takeCensus(*swarm_, world_.terrain());
        revive(*swarm_, world_);
    }
    for (Tank& tank : tanks_) {
        steerTank(tank, world_.tables, search_);
    }
    if (swarm_) {
        gossip(*swarm_, tanks_, world_, now_);
        swarm_->routeSlots.update(swarm_->mites);
        stepMites(*swarm_, world_, search_);
        updateCombat({world_, tanks_, *swarm_, effects_, now_});
    }
    turnAndMoveBodies();
    if (walker_) {
        walk(*walker_, world_.terrain());
    }
    ++now_;
}

/// Bodies do not collide with each other, so turning and moving need only one pass.
void Game::turnAndMoveBodies() {
    const Tunables& tuned = world_.tunables();
    for (Tank& tank : tanks_) {
        driveBody(tank.body, {kTankHalfWidth, tuned.tankSpeed, tuned.tankTurn, tuned.scrapeScale},
                  world_.terrain());
    }
    if (swarm_) {
        driveMites(*swarm_, world_);
    }
}

void Game::changeWalls(PathTables tables) {
    assert(tables.geometry() == world_.geometry());
    const PathTables before = std::exchange(world_.tables, std::move(tables));
    for (Tank& tank : tanks_) {
        tank.routes.fitTo(world_.tables);
        tank.gun.view.forget();
    }
    if (swarm_) {
        swarm_->fitTo(world_.tables, before.terrain());
    }
}

std::optional<std::string> Game::apply(const Event& event) {
    std::optional<std::string> refusal = whyRefused(event, world_.profile, world_.geometry(), world_.setup);
    if (!refusal) {
        std::visit([this](const auto& alternative) { this->perform(alternative); }, event);
    }
    return refusal;
}

void Game::perform(const event::Cycle& cycle) {
    cycleTank(tanks_, cycle.tank);
}

void Game::perform(const event::Route& route) {
    tanks_[route.tank].hasGoal = true;
    tanks_[route.tank].goal = route.goal;
}

void Game::perform(const event::Input& input) {
    tanks_[input.tank].body.buttons = input.buttons;
}

void Game::perform(const event::Walk& order) {
    walker_->stride = order.stride;
}

void Game::perform(const event::PlaceTank& place) {
    tanks_[place.tank] = tankAt({place.cell, world_.setup.starts[place.tank].facing});
    tanks_[place.tank].routes.fitTo(world_.tables);
}

void Game::perform(const event::ToggleWall& toggle) {
    Terrain terrain = world_.terrain();
    terrain.set(toggle.cell, inverted(terrain[toggle.cell]));
    PathTables tables = world_.tables;
    tables.rebake(terrain, std::array{terrain.geometry().screenOf(toggle.cell)}, world_.setup.edgeCap);
    changeWalls(std::move(tables));
}

void Game::perform(const event::Reseed& reseed) {
    if (swarm_) {
        scatter(*swarm_, reseed.seed, world_, search_);
    }
}

void Game::perform(const event::MoveNest& move) {
    world_.setup.nests[move.nest] = move.cell;
    swarm_->routeSlots.moveNest(move.nest, move.cell);
}

void Game::perform(const event::Tune& tune) {
    world_.setup.tunables.*tune.tunable.field = tune.value;
}

} // namespace mapkiln
