#include "formats/review/review_report.h"

#include "bake/baker/budget.h"
#include "bake/base/wording.h"
#include "bake/checks/causes.h"
#include "formats/review/review_pictures.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

// A report stays short enough to read, and for a code host to show.
constexpr std::size_t kMostReportRows = 100;
constexpr std::size_t kMostLevelSections = 40;

using ReportItems = std::vector<ReportPage::List::Item>;

/// A row for each cause.
ReportItems findingItems(std::span<const Finding> findings, const Review& review, Version version) {
    ReportItems items;
    if (findings.empty()) {
        return items;
    }
    const Baker& baked = review.versions[version]->baked;
    for (const Cause& cause : causesOf(findings, baked.map(), baked.reach())) {
        const Finding& finding = cause.headline(findings);
        const std::string kind =
            finding.accepted ? "accepted warning" : std::string(toString(finding.severity));
        items.push_back({version == Version::After ? "New " + kind : "Gone",
                         fmt::format("{} ({}{})", finding.message, toString(finding.code),
                                     cause.summary || cause.folded().empty()
                                         ? ""
                                         : ", and " + counted(cause.folded().size(), "related finding"))});
    }
    return items;
}

std::string entityText(const EntityEntry* entry, const Map& map) {
    if (entry == nullptr) {
        return "none";
    }
    const Entity& entity = entry->second;
    if (entity.type != EntityType::Warp) {
        return describe(entity, [&](Cell cell) { return map.nameOf(cell); });
    }
    const PackedLevel* level = map.settings.packing.levelAt(entity.cell());
    const std::string from = toString(level != nullptr ? level->ownCell(entity.cell()) : entity.cell());
    const std::string noEnd = entity.isBroken() ? valueText(entity[kBrokenField]) : "leads out of the game";
    return fmt::format("{}{} {}", entity.isAnywhere() ? "from anywhere, it" : from,
                       entity.cells.size() > 1 && !entity.isAnywhere()
                           ? fmt::format(" ({})", counted(entity.cells.size(), "cell"))
                           : "",
                       entity.to() ? "leads to " + map.nameOf(*entity.to()) : noEnd);
}

/// What was done to a level, a phrase for each kind of edit.
std::vector<std::string> editsOf(const LevelChange& change) {
    const LevelPair& pair = *change.level;
    if (!pair.isInBoth()) {
        return {fmt::format("{}, {} cells", pair.after != nullptr ? "added" : "removed",
                            toString(pair.latest().area.size))};
    }
    std::vector<std::string> edits;
    if (pair.before->id.label() != pair.after->id.label() && !pair.before->id.label().empty()) {
        edits.push_back("renamed from " + pair.before->id.label());
    }
    if (pair.before->area.size != pair.after->area.size) {
        edits.push_back(fmt::format("resized from {} to {}", toString(pair.before->area.size),
                                    toString(pair.after->area.size)));
    }
    if (pair.ownShift() != Offset{}) {
        edits.push_back("its contents shifted by " + toString(Cell{} + pair.ownShift()));
    }
    const auto add = [&](std::size_t count, std::string_view noun, std::string_view what) {
        if (count > 0) {
            edits.push_back(fmt::format("{} {}", counted(count, noun), what));
        }
    };
    add(change.walled.size(), "cell", "walled");
    add(change.opened.size(), "cell", "opened");
    add(change.repainted.size(), "cell", "repainted");
    for (const MapLayer layer : kMapLayers) {
        add(change.edited[layer].size(), "cell", fmt::format("changed in {}", valueName(layer)));
    }
    const auto warps =
        static_cast<std::size_t>(std::ranges::count_if(change.entities, [](const EntityPair* entity) {
            return entity->latest().second.type == EntityType::Warp;
        }));
    add(warps, "warp", "changed");
    add(change.entities.size() - warps, "object", "changed");
    return edits;
}

std::string reachText(const LevelChange& change, const Map& after) {
    const auto [was, is] = change.reachableCells;
    std::string text = was == is ? fmt::format("Reachable cells: {}, as before.", is)
                                 : fmt::format("Reachable cells: {} before, {} after.", was, is);
    for (const auto& [cells, what] :
         {std::pair(&change.cutOff, "unreachable"), std::pair(&change.joined, "reachable")}) {
        if (!cells->empty()) {
            text += fmt::format(" {} became {}, from {}.", counted(cells->size(), "open cell"), what,
                                after.nameOf(cells->front()));
        }
    }
    return text;
}

std::string budgetFigure(const BudgetLine& line, std::int64_t value) {
    return line.unit == BudgetLine::Unit::Bytes ? counted(value, "byte") : std::to_string(value);
}

std::string judgementText(const CheckedMap* version, const Target& target) {
    for (const Judgement& judgement : version != nullptr ? version->judgements : std::vector<Judgement>()) {
        if (judgement.target == target) {
            return judgement.readings.empty() && !judgement.obstacle
                       ? "not played"
                       : fmt::format("{}: {}", toString(judgement.state), readingsInWords(judgement));
        }
    }
    return "not a target";
}

class ReviewReporter {
public:
    ReviewReporter(const Review& review, const ReviewNames& names)
        : review_(review),
          names_(names), page_{fmt::format("Review of {} against {}", names.map, names.revision)} {}

    ReportPage write(std::span<const std::string> notes, const PerVersion<VersionFiles>& files) && {
        chooseSections();
        ReviewPictures pictures = picturesOf(review_, sections_, files);
        page_.blocks.emplace_back(ReportPage::Paragraph{summaryOf(review_)});
        addNotes(notes, pictures.missingImages);
        addList("New findings", findingItems(review_.findings.added, review_, Version::After));
        ReportItems doors;
        for (const StrayDoor& stray : review_.strayDoors) {
            doors.push_back({"", stray.message});
        }
        addList("Ways back", std::move(doors));
        addList("Findings that are gone", findingItems(review_.findings.gone, review_, Version::Before));
        addBudgets();
        addTargets();
        ReportItems settings;
        for (const std::string& line : review_.settings) {
            settings.push_back({"", line});
        }
        addList("Settings", std::move(settings));
        if (!sections_.empty()) {
            page_.blocks.emplace_back(ReportPage::Heading{2, "Changed maps"});
        }
        if (!pictures.legend.items.empty()) {
            page_.blocks.emplace_back(std::move(pictures.legend));
        }
        for (const LevelChange* change : sections_) {
            addLevel(*change, std::move(pictures.ofLevel[change]));
        }
        addOtherLevels();
        return std::move(page_);
    }

private:
    /// Edited levels come first, and among them those with new findings. A level that was only cut off or
    /// joined as a whole needs no picture.
    void chooseSections() {
        for (const LevelChange& change : review_.levels) {
            const bool isAllOrNothing =
                (change.reachableCells.before == 0) != (change.reachableCells.after == 0);
            if (change.isAffected()) {
                (change.isEdited() || !isAllOrNothing ? sections_ : others_).push_back(&change);
            }
        }
        std::ranges::stable_sort(sections_, {}, [](const LevelChange* change) {
            return std::pair(!change->isEdited(), change->findings.after.empty());
        });
        if (sections_.size() > kMostLevelSections) {
            others_.insert(others_.begin(), sections_.begin() + kMostLevelSections, sections_.end());
            sections_.resize(kMostLevelSections);
        }
    }

    std::string titleOf(const LevelChange& change) const {
        const std::string& label = change.level->latest().id.label();
        return label.empty() ? names_.map : label;
    }

    void addHeading(const std::string& heading) {
        if (!heading.empty()) {
            page_.blocks.emplace_back(ReportPage::Heading{2, heading});
        }
    }

    void addList(const std::string& heading, ReportItems items) {
        if (items.size() > kMostReportRows) {
            const std::size_t more = items.size() - kMostReportRows;
            items.resize(kMostReportRows);
            items.push_back({"", fmt::format("And {} more.", more)});
        }
        if (!items.empty()) {
            addHeading(heading);
            page_.blocks.emplace_back(ReportPage::List{std::move(items)});
        }
    }

    void addTable(const std::string& heading, TextTable rows) {
        const std::size_t count = rows.size() - 1;
        if (count > 0) {
            addHeading(heading);
            rows.resize(std::min(count, kMostReportRows) + 1);
            page_.blocks.emplace_back(ReportPage::Table{std::move(rows)});
        }
        if (count > kMostReportRows) {
            page_.blocks.emplace_back(
                ReportPage::Paragraph{fmt::format("And {} more.", count - kMostReportRows)});
        }
    }

    void addNotes(std::span<const std::string> notes, const std::set<std::filesystem::path>& missingImages) {
        ReportItems items;
        for (const std::string& note : notes) {
            items.push_back({"Note", capitalised(note) + '.'});
        }
        if (!missingImages.empty()) {
            items.push_back({"Note", fmt::format("The pictures lack {} that could not be read, such as {}.",
                                                 counted(missingImages.size(), "image"),
                                                 toUtf8(missingImages.begin()->filename()))});
        }
        addList("", std::move(items));
    }

    void addBudgets() {
        const Baker& after = review_.versions.after->baked;
        if (!after.map().geometry().hasScreens()) {
            return;
        }
        const CheckedMap* before = review_.versions.before;
        const std::vector<BudgetLine> earlier =
            before != nullptr ? budgetOf(before->baked) : std::vector<BudgetLine>();
        TextTable rows{{"Budget", "Before", "After", "Limit"}};
        for (const BudgetLine& line : budgetOf(after)) {
            const BudgetLine* was = findNamed(earlier, line.name);
            const bool isOver = line.limit > 0 && line.used > line.limit;
            rows.push_back({line.name, was != nullptr ? budgetFigure(line, was->used) : "unknown",
                            budgetFigure(line, line.used) + (isOver ? ", over the limit" : ""),
                            line.limit > 0 ? budgetFigure(line, line.limit) : "none"});
        }
        addTable("Budgets", std::move(rows));
    }

    void addTargets() {
        TextTable rows{{"Target", "Before", "After"}};
        for (const Target& target : review_.versions.after->baked.map().settings.design.targets) {
            rows.push_back({toString(target), judgementText(review_.versions.before, target),
                            judgementText(review_.versions.after, target)});
        }
        addTable("Targets", std::move(rows));
    }

    void addLevel(const LevelChange& change, std::vector<ReportPage::Pictures> pictures) {
        const Counterparts& counterparts = *review_.counterparts;
        const std::vector<std::string> edits = editsOf(change);
        page_.blocks.emplace_back(ReportPage::Heading{3, titleOf(change)});
        page_.blocks.emplace_back(ReportPage::Paragraph{fmt::format(
            "{}. {}", edits.empty() ? "Not edited" : capitalised(fmt::to_string(fmt::join(edits, "; "))),
            reachText(change, counterparts.map(Version::After)))});
        std::erase_if(pictures, [](const ReportPage::Pictures& row) { return row.items.empty(); });
        std::ranges::move(pictures, std::back_inserter(page_.blocks));

        TextTable warps{{"Warp", "Before", "After"}};
        TextTable objects{{"Object", "Before", "After"}};
        for (const EntityPair* pair : change.entities) {
            const Map& map = counterparts.map(pair->after != nullptr ? Version::After : Version::Before);
            (pair->latest().second.type == EntityType::Warp ? warps : objects)
                .push_back({ownIdOf(pair->latest(), map),
                            entityText(pair->before, counterparts.map(Version::Before)),
                            entityText(pair->after, counterparts.map(Version::After))});
        }
        addTable("", std::move(warps));
        addTable("", std::move(objects));
        // With one level, the lists at the top are its own.
        if (review_.levels.size() > 1) {
            ReportItems items = findingItems(change.findings.after, review_, Version::After);
            for (const StrayDoor* stray : change.strayDoors) {
                items.push_back({"Way back", stray->message});
            }
            std::ranges::move(findingItems(change.findings.before, review_, Version::Before),
                              std::back_inserter(items));
            addList("", std::move(items));
        }
    }

    void addOtherLevels() {
        TextTable rows{{"Map", "Edits", "Reachable before", "Reachable after"}};
        for (const LevelChange* change : others_) {
            const std::vector<std::string> edits = editsOf(*change);
            rows.push_back({titleOf(*change), edits.empty() ? "none" : fmt::to_string(fmt::join(edits, "; ")),
                            std::to_string(change->reachableCells.before),
                            std::to_string(change->reachableCells.after)});
        }
        addTable("Other maps affected", std::move(rows));
    }

    const Review& review_;
    const ReviewNames& names_;
    ReportPage page_;
    /// The levels that get a section with pictures, and those that get a row of a table.
    std::vector<const LevelChange*> sections_;
    std::vector<const LevelChange*> others_;
};

} // namespace

std::string summaryOf(const Review& review) {
    const FindingCounts counts = review.newCounts();
    std::string summary = counts.errors + counts.warnings == 0
                              ? "No new findings"
                              : fmt::format("New: {} and {}", counted(counts.errors, "error"),
                                            counted(counts.warnings, "warning"));
    summary += counts.accepted > 0 ? fmt::format(" ({} accepted).", counts.accepted) : ".";
    if (!review.counterparts) {
        return summary;
    }
    return summary +
           fmt::format(" Old findings: {} gone, {} left. {} changed. Reachable cells: {} before, {} after.",
                       review.findings.gone.size(), review.findings.remaining,
                       counted(std::ranges::count_if(review.levels, &LevelChange::isEdited), "map"),
                       review.versions.before->baked.reach().cellCount(),
                       review.versions.after->baked.reach().cellCount());
}

ReportPage reportOf(const Review& review, const ReviewNames& names, std::span<const std::string> notes,
                    const PerVersion<VersionFiles>& files) {
    return ReviewReporter(review, names).write(notes, files);
}

} // namespace mapkiln
