#include "formats/inspect/warp_survey.h"

#include "formats/import/rules/warp_ends.h"
#include "formats/inspect/warp_guesses.h"
#include "formats/io/option_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

using ObjectList = std::vector<const PlacedObject*>;

struct TriedGuess {
    Inspection::WarpRule counts;
    ObjectList resolved = {};
    /// The warps of several cells that lead to an object, and those whose object has the warp's own size.
    int strips = 0;
    int matchingStrips = 0;

    /// An end on the floor is twice the evidence of one in a wall.
    int score() const { return 2 * counts.resolved - counts.inWalls; }
};

bool makesWarps(const ImportRule& rule) {
    return rule.effect == RuleEffect::NewEntity && rule.type == EntityType::Warp && !rule.selector.isForTiles;
}

/// A guess may break a limit of the language, such as the length of a pattern.
std::optional<ImportRule> parsedGuess(const std::string& text) {
    try {
        return ImportRule::parse(text);
    } catch (const UsageError&) {
        return std::nullopt;
    }
}

std::string withoutPixels(std::string rule) {
    const std::size_t at = rule.rfind(kInPixels);
    return at != std::string::npos ? rule.erase(at, kInPixels.size()) : rule;
}

ObjectList evenSampleOf(const ObjectList& objects) {
    constexpr std::size_t kSampleSize = 400;
    ObjectList sample;
    for (std::size_t at = 0; at < objects.size(); at += objects.size() / kSampleSize + 1) {
        sample.push_back(objects[at]);
    }
    return sample;
}

class WarpSurvey {
public:
    WarpSurvey(const BareGrid& grid, std::span<const ImportRule> given)
        : grid_(grid), given_(given), ends_(grid) {}

    void countGivenRules() {
        std::vector<ObjectList> objectsOfRule(given_.size());
        for (const PlacedObject& object : grid_.objects) {
            const std::optional<RuleMatch> match =
                object.tileRule ? std::nullopt : ruleOfObject(given_, object);
            if (match && given_[match->rule].effect != RuleEffect::Ignored) {
                objectsOfRule[match->rule].push_back(&object);
                taken_.insert(&object);
            }
        }
        for (std::size_t rule = 0; rule < given_.size(); ++rule) {
            if (makesWarps(given_[rule])) {
                keep(tried(given_[rule], objectsOfRule[rule])).isGiven = true;
            }
        }
    }

    void guessRules(std::span<const std::string> suggested) {
        WarpGuesser guesser(grid_);
        for (ObjectKind kind : guesser.kinds()) {
            std::erase_if(kind.objects, [&](const PlacedObject* object) { return taken_.contains(object); });
            if (kind.objects.empty()) {
                continue;
            }
            std::vector<std::string> guesses;
            std::ranges::copy_if(suggested, std::back_inserter(guesses), [&](const std::string& rule) {
                return rule.starts_with(kind.selector + " is warp,");
            });
            const std::vector<std::string> byName = guesses;
            std::ranges::copy(guesser.rulesFor(kind), std::back_inserter(guesses));
            const std::optional<ImportRule> best = bestOf(guesses, evenSampleOf(kind.objects));
            if (const std::optional<ImportRule> rule =
                    best || byName.empty() ? best : parsedGuess(byName.front())) {
                if (TriedGuess trial = triedAsStrips(tried(*rule, kind.objects), kind.objects);
                    !kind.objects.front()->isEdge || !holdWarps(trial.resolved)) {
                    keep(std::move(trial));
                }
            }
        }
    }

    std::vector<Inspection::WarpRule> rules() && { return std::move(rules_); }

private:
    TriedGuess tried(const ImportRule& rule, const ObjectList& objects) {
        constexpr std::size_t kMostFaults = 3;
        TriedGuess trial{{rule.text}};
        Inspection::WarpRule& counts = trial.counts;
        for (const PlacedObject* object : objects) {
            const std::optional<RuleMatch> match = matchOf({&rule, 1}, 0, *object);
            const bool namesMap = match && match->values.contains("map") && !match->values.at("map").empty();
            if (!match || !(match->emptyKey.empty() || namesMap)) {
                continue;
            }
            ++counts.warps;
            ++counts.types[selectorOf(*object)];
            const WarpEnd end = ends_.endOf(*object, rule, *match, std::string(kToField.key));
            if (end.cell) {
                ++counts.resolved;
                counts.inWalls += !object->isEdge && endsInWall(*object, *match, end) ? 1 : 0;
                if (end.place && object->area.size.area() > 1) {
                    ++trial.strips;
                    trial.matchingStrips += end.place->size == object->area.size ? 1 : 0;
                }
                trial.resolved.push_back(object);
            } else if (end.whyBroken.empty()) {
                ++counts.waysOut;
            } else if (counts.faults.size() < kMostFaults &&
                       std::ranges::count(counts.faults, end.whyBroken) == 0) {
                counts.faults.push_back(end.whyBroken);
            }
        }
        return trial;
    }

    /// A strip does only if all its open cells do.
    bool endsInWall(const PlacedObject& warp, const RuleMatch& match, const WarpEnd& end) const {
        const auto isWall = [&](Cell cell) { return grid_.tiles[cell] == Tile::Wall; };
        std::vector<Cell> cells;
        for (const Cell cell :
             match.values.contains("offset") ? warp.area.within(grid_.tiles.cells()) : CellRect{}) {
            if (!isWall(cell)) {
                cells.push_back(cell);
            }
        }
        return cells.empty()
                   ? isWall(*end.cell)
                   : std::ranges::all_of(
                         ends_.partsOfStrip(warp, cells, end, match.values.at("offset")),
                         [&](const WarpPart& part) { return part.end.cell && isWall(*part.end.cell); });
    }

    /// Strips that mostly lead to strips of their own size in other maps keep the player's offset.
    TriedGuess triedAsStrips(TriedGuess plain, const ObjectList& objects) {
        const std::optional<ImportRule> rule = 2 * plain.matchingStrips > plain.strips &&
                                                       !objects.front()->isEdge &&
                                                       plain.counts.rule.find(", map=") != std::string::npos
                                                   ? parsedGuess(plain.counts.rule + ", offset=keep")
                                                   : std::nullopt;
        return rule ? tried(*rule, objects) : std::move(plain);
    }

    /// The first guess that resolves most of its warps, and does nearly as well as any. A later guess may do
    /// a little better by chance, as when it hides the warps that are really broken.
    std::optional<ImportRule> bestOf(std::span<const std::string> guesses, const ObjectList& objects) {
        std::vector<std::pair<ImportRule, int>> scores;
        int highest = 0;
        for (const std::string& guess : guesses) {
            // Small numbers that are read as pixels always resolve, to a map's corner.
            const auto isSameInCells = [&](const auto& entry) {
                return withoutPixels(guess) == entry.first.text;
            };
            const std::optional<ImportRule> rule =
                std::ranges::any_of(scores, isSameInCells) ? std::nullopt : parsedGuess(guess);
            if (const TriedGuess trial = rule ? tried(*rule, objects) : TriedGuess{};
                trial.counts.resolved > 0 &&
                2 * (trial.counts.resolved + trial.counts.waysOut) >= trial.counts.warps) {
                highest = std::max(highest, scores.emplace_back(*rule, trial.score()).second);
            }
        }
        const auto best =
            std::ranges::find_if(scores, [&](const auto& entry) { return 3 * entry.second >= 2 * highest; });
        return best != scores.end() ? std::optional(best->first) : std::nullopt;
    }

    /// If warps already lie on most of the edges, a map's property only says which map lies that way.
    bool holdWarps(const ObjectList& edges) const {
        const auto holdsWarp = [&](const PlacedObject* edge) {
            const auto [first, last] = areasOfWarps_.equal_range(edge->part);
            return std::any_of(first, last,
                               [&](const auto& warp) { return !warp.second.within(edge->area).empty(); });
        };
        return 2 * std::ranges::count_if(edges, holdsWarp) >= std::ssize(edges);
    }

    Inspection::WarpRule& keep(TriedGuess trial) {
        for (const PlacedObject* warp : trial.resolved) {
            if (!warp->isEdge) {
                areasOfWarps_.emplace(warp->part, warp->area);
            }
        }
        return rules_.emplace_back(std::move(trial.counts));
    }

    const BareGrid& grid_;
    std::span<const ImportRule> given_;
    WarpEndFinder ends_;
    std::set<const PlacedObject*> taken_;
    /// By level.
    std::multimap<std::size_t, CellRect> areasOfWarps_;
    std::vector<Inspection::WarpRule> rules_;
};

} // namespace

ImportOptions withEdgesAsObjects(ImportOptions options) {
    for (const std::string_view edge : kEdgeTypes) {
        options.rules.push_back(ImportRule::parse(fmt::format("{} is ignored", edge)));
    }
    return options;
}

std::vector<Inspection::WarpRule> surveyWarps(const BareGrid& grid, std::span<const ImportRule> given,
                                              std::span<const std::string> suggested) {
    WarpSurvey survey(grid, given);
    survey.countGivenRules();
    survey.guessRules(suggested);
    return std::move(survey).rules();
}

} // namespace mapkiln
