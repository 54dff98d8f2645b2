#include "tests/textbook/textbook_dungeon.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <utility>

namespace mapkiln {

namespace {

struct WholeState {
    Cell cell;
    std::uint64_t used = 0;
    std::uint64_t flags = 0;
    bool hasWon = false;
    bool hasLeft = false;

    bool operator==(const WholeState&) const = default;
};

struct WholeStateHash {
    std::size_t operator()(const WholeState& state) const {
        return state.used * 0x9E3779B97F4A7C15 + state.flags * 0xC2B2AE3D27D4EB4F +
               std::size_t{1031} * state.cell.y + state.cell.x;
    }
};

/// Evaluates a condition straight from its words, which must have spaces between them. Brackets need none.
class PlainCondition {
public:
    PlainCondition(const std::string& text, std::function<int(const std::string&)> countOf)
        : countOf_(std::move(countOf)) {
        std::string spaced;
        for (const char character : text) {
            spaced += character == '(' || character == ')' ? std::string{' ', character, ' '}
                                                           : std::string{character};
        }
        words_.str(spaced);
        next();
    }

    bool anyOf() {
        bool value = allOf();
        while (word_ == "or") {
            next();
            value = allOf() || value;
        }
        return value;
    }

private:
    std::string next() {
        std::string word;
        words_ >> word;
        return std::exchange(word_, word);
    }

    bool allOf() {
        bool value = single();
        while (word_ == "and") {
            next();
            value = single() && value;
        }
        return value;
    }

    bool single() {
        const std::string word = next();
        if (word == "not") {
            return !single();
        }
        if (word == "(") {
            const bool value = anyOf();
            next();
            return value;
        }
        if (word_ != ">=") {
            return countOf_(word) > 0;
        }
        next();
        return countOf_(word) >= std::stoi(next());
    }

    std::function<int(const std::string&)> countOf_;
    std::istringstream words_;
    std::string word_;
};

class PlainRules {
public:
    explicit PlainRules(const Map& map)
        : terrain_(map.terrain), start_(map.firstStart()), saving_(map.settings.saveAndQuit),
          onCell_(map.geometry().worldSize()) {
        for (const auto& [id, entity] : named(map.entities)) {
            for (const Cell cell : entity.cells) {
                onCell_[cell].push_back(entities_.size());
            }
            isOpenAtStart_.push_back(entity.type == EntityType::Lock && entity.covers(map.firstStart()));
            entities_.push_back(entity);
            if (entity.type == EntityType::Switch) {
                bitOfFlag_.try_emplace(entity.flag(), std::uint64_t{1} << bitOfFlag_.size());
            }
        }
    }

    WholeState arrive(WholeState state, Cell cell) const {
        state.cell = cell;
        for (const std::size_t index : onCell_[cell]) {
            state.used |= entities_[index].type == EntityType::Item ? std::uint64_t{1} << index : 0;
            state.hasWon = state.hasWon || entities_[index].type == EntityType::Goal;
        }
        return state;
    }

    std::optional<WholeState> quitting(WholeState state) const {
        if (!saving_.isAllowed || state.hasWon || state.hasLeft) {
            return std::nullopt;
        }
        for (const auto& [flag, bit] : bitOfFlag_) {
            state.flags &= saving_.resets.contains(flag) ? ~bit : ~std::uint64_t{0};
        }
        return arrive(state, start_);
    }

    WholeState comingBack(WholeState state) const {
        state.hasLeft = false;
        return arrive(state, start_);
    }

    /// Returns nothing if the step is not allowed.
    std::optional<WholeState> step(WholeState state, Compass direction, std::set<Cell>& visited) const {
        const std::optional<Cell> onto = terrain_.stepFrom(state.cell, direction);
        if (state.hasWon || state.hasLeft || !onto || !obeysLedges(state.cell, direction) ||
            !obeysLedges(*onto, direction) || !obeysGates(state, *onto)) {
            return std::nullopt;
        }
        const Entity* warp = nullptr;
        for (const std::size_t index : onCell_[*onto]) {
            const Entity& entity = entities_[index];
            if (entity.type == EntityType::Lock && !isOpenAtStart_[index] && (state.used >> index & 1) == 0) {
                if (countOf(entity.item(), state.used) == 0) {
                    return std::nullopt;
                }
                state.used |= std::uint64_t{1} << index;
            }
            warp = entity.type == EntityType::Warp ? &entity : warp;
        }
        state = arrive(pressing(state, *onto), *onto);
        if (warp != nullptr && !state.hasWon) {
            if (warp->to() && terrain_[*warp->to()] == Tile::Wall) {
                return std::nullopt;
            }
            visited.insert(*onto);
            state.hasLeft = !warp->to();
            return state.hasLeft ? state : arrive(pressing(state, *warp->to()), *warp->to());
        }
        return state;
    }

private:
    WholeState pressing(WholeState state, Cell onto) const {
        for (const std::size_t index : onCell_[onto]) {
            if (const Entity& entity = entities_[index];
                entity.type == EntityType::Switch && !entity.covers(state.cell)) {
                const std::uint64_t bit = bitOfFlag_.at(entity.flag());
                const std::string does = valueText(entity[kDoesField]);
                state.flags = does == "set"     ? state.flags | bit
                              : does == "clear" ? state.flags & ~bit
                                                : state.flags ^ bit;
            }
        }
        return state;
    }

    bool obeysGates(const WholeState& state, Cell onto) const {
        const auto count = [&](const std::string& name) {
            return bitOfFlag_.contains(name) ? static_cast<int>((state.flags & bitOfFlag_.at(name)) != 0)
                                             : countOf(name, state.used);
        };
        return std::ranges::all_of(onCell_[onto], [&](std::size_t index) {
            const Entity& entity = entities_[index];
            return entity.type != EntityType::Gate || entity.covers(state.cell) ||
                   PlainCondition(entity.when(), count).anyOf();
        });
    }

    bool obeysLedges(Cell cell, Compass direction) const {
        return std::ranges::none_of(onCell_[cell], [&](std::size_t index) {
            return entities_[index].type == EntityType::Ledge && entities_[index].direction() != direction;
        });
    }

    int countOf(const std::string& item, std::uint64_t used) const {
        int count = 0;
        for (std::size_t index = 0; index < entities_.size(); ++index) {
            if (const Entity& entity = entities_[index]; (used >> index & 1) != 0 && entity.item() == item) {
                count += (entity.type == EntityType::Item ? 1 : 0) - (entity.spends() ? 1 : 0);
            }
        }
        return count;
    }

    const Terrain& terrain_;
    Cell start_;
    SaveAndQuit saving_;
    std::map<std::string, std::uint64_t> bitOfFlag_;
    std::vector<Entity> entities_;
    std::vector<bool> isOpenAtStart_;
    Grid<std::vector<std::size_t>> onCell_;
};

enum class Comebacks { None, Quitting, All };

/// Every state, by a breadth-first search in which coming back to the start takes no step.
struct StateGraph {
    std::vector<WholeState> states;
    std::unordered_map<WholeState, std::size_t, WholeStateHash> numbers;
    std::vector<int> distances;
    std::vector<std::vector<std::size_t>> previous;

    StateGraph(const PlainRules& rules, Cell start, Comebacks comebacks, std::set<Cell>& visited) {
        add(rules.arrive({}, start), 0);
        for (std::size_t from = 0; from < states.size(); ++from) {
            const WholeState state = states[from];
            visited.insert(state.cell);
            for (const Compass direction : kCompassOrder) {
                if (const auto next = rules.step(state, direction, visited)) {
                    const std::size_t to = add(*next, distances[from] + 1);
                    previous[to].push_back(from);
                    addComeback(to, rules, comebacks);
                }
            }
        }
    }

    std::size_t add(const WholeState& state, int distance) {
        const auto [known, isNew] = numbers.try_emplace(state, states.size());
        if (isNew) {
            states.push_back(state);
            distances.push_back(distance);
            previous.emplace_back();
        }
        return known->second;
    }

    /// Added as soon as `from` is, which keeps the states in the order of their distances.
    void addComeback(std::size_t from, const PlainRules& rules, Comebacks comebacks) {
        const WholeState state = states[from];
        const bool comesBack = state.hasLeft && comebacks == Comebacks::All;
        const std::optional<WholeState> next = comesBack                      ? rules.comingBack(state)
                                               : comebacks != Comebacks::None ? rules.quitting(state)
                                                                              : std::nullopt;
        if (next) {
            const std::size_t to = add(*next, distances[from]);
            previous[to].push_back(from);
            if (comesBack) {
                addComeback(to, rules, comebacks);
            }
        }
    }

    template <typename IsEnd>
    std::optional<int> fewestStepsTo(const IsEnd& isEnd) const {
        const auto found = std::ranges::find_if(states, isEnd);
        return found == states.end() ? std::nullopt : std::optional(distances[found - states.begin()]);
    }

    std::vector<bool> statesLeadingToWin() const {
        std::vector<std::size_t> ends;
        for (std::size_t state = 0; state < states.size(); ++state) {
            if (states[state].hasWon) {
                ends.push_back(state);
            }
        }
        std::vector<bool> leads(previous.size());
        while (!ends.empty()) {
            const std::size_t state = ends.back();
            ends.pop_back();
            if (!leads[state]) {
                leads[state] = true;
                ends.insert(ends.end(), previous[state].begin(), previous[state].end());
            }
        }
        return leads;
    }
};

} // namespace

TextbookDungeon::TextbookDungeon(const Map& map) {
    const PlainRules rules(map);
    std::set<Cell> uncounted;
    const StateGraph walked(rules, map.firstStart(), Comebacks::None, reachable);
    stateCount = walked.states.size();
    steps = walked.fewestStepsTo([](const WholeState& state) { return state.hasWon; });
    if (!steps) {
        return;
    }
    // Coming back in reaches nothing that counts. It shows that a player is not stuck, or gets one stuck.
    const bool mayComeBack = map.settings.saveAndQuit.isAllowed ||
                             walked.fewestStepsTo([](const WholeState& state) { return state.hasLeft; });
    std::optional<StateGraph> withComebacks;
    const StateGraph& whole =
        mayComeBack ? withComebacks.emplace(rules, map.firstStart(), Comebacks::All, uncounted) : walked;
    const std::vector<bool> canWin = whole.statesLeadingToWin();
    const auto isStuck = [&](const WholeState& state) {
        return !state.hasLeft && !canWin[whole.numbers.at(state)];
    };
    softLockSteps =
        mayComeBack
            ? StateGraph(rules, map.firstStart(), Comebacks::Quitting, uncounted).fewestStepsTo(isStuck)
            : walked.fewestStepsTo(isStuck);
}

} // namespace mapkiln
