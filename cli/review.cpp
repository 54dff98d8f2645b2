#include "bake/base/wording.h"
#include "bake/checks/target_missed.h"
#include "cli/arguments.h"
#include "cli/finding_output.h"
#include "cli/progress_bar.h"
#include "formats/git/revision.h"
#include "formats/io/printable.h"
#include "formats/reports/finding_reports.h"
#include "formats/review/review_report.h"
#include "sim/replay.h"
#include "sim/statistics/played_targets.h"

#include <fmt/format.h>

#include <sstream>

namespace mapkiln {

namespace {

struct ReviewedVersion {
    SourceInfo source;
    CheckedMap checked;
};

/// Without a plan the played targets are listed, and left unsettled. A missed one is a finding, as an exact
/// one is.
void addPlayedTargets(CheckedMap& checked, const std::optional<BatchPlan>& plan, const Console& console) {
    const Map& map = checked.baked.map();
    std::vector<Judgement> judgements;
    for (const Target& target : map.settings.design.targets) {
        if (target.info().isPlayed()) {
            judgements.push_back({target, TargetState::Unsettled});
        }
    }
    if (plan && !judgements.empty()) {
        judgements = judgePlayedTargets(
            map, ProgressBar(console, ProgressBar::Where::OnlyOnTerminal).run([&](const Progress& progress) {
                return playBatch(map, *plan, progress);
            }));
    }
    for (const Judgement& judgement : judgements) {
        if (judgement.state == TargetState::Missed && !judgement.obstacle) {
            checked.findings.push_back(missedTarget(judgement, map));
        }
        checked.judgements.push_back(judgement);
    }
}

bool hasFinding(const CheckedMap& checked, FindingCode code) {
    return std::ranges::count(checked.findings, code, &Finding::code) > 0;
}

/// What an old fault may be hiding.
void noteBlindSpots(const CheckedMap& before, const CheckedMap& after, std::vector<std::string>& notes) {
    if (hasFinding(before, FindingCode::SoftLock) && hasFinding(after, FindingCode::SoftLock)) {
        notes.emplace_back("only the shortest soft lock is found, so the old one may hide a new one");
    }
    if (hasFinding(after, FindingCode::Unproved)) {
        notes.emplace_back("the game is not proved, so a new soft lock is not ruled out");
    }
    if (hasFinding(after, FindingCode::StartNeeded)) {
        notes.emplace_back("the start is a guess, so traps, leaks and unreached maps are not looked for");
    }
}

void noteUnversioned(const SourceInfo& source, GitRevision& revision, std::vector<std::string>& notes) {
    std::vector<std::filesystem::path> files;
    std::ranges::copy_if(source.members, std::back_inserter(files),
                         [&](const std::filesystem::path& file) { return revision.isOnDisk(file); });
    if (!files.empty()) {
        notes.push_back(
            fmt::format("the revision does not hold {}{}, so both versions use today's",
                        toUtf8(files.front().lexically_normal()),
                        files.size() > 1 ? " and " + counted(files.size() - 1, "more file") : ""));
    }
}

class ReviewChange final : public Command {
public:
    Help help() const override {
        return {"review", "Show what a change did to a game, and fail only on new findings",
                "mapkiln review game.kiln.json --against main -o review"};
    }

    std::vector<Parameter> parameters() override {
        return game_.with(
            {{"--against", "The git revision to compare with", &against_, "REV", true},
             {"-o,--out", "Write review.md, its pictures and review.html into this folder", &out_, "DIR"},
             {"--revision", "Review this revision (default: the working tree)", &revision_, "REV"},
             findingFormatParameter(format_),
             {"--seeds", "Games to play for the played targets; 0 for none (default: until they are settled)",
              &seeds_, "N"},
             {"--ticks", fmt::format("Ticks per game (default: {})", ticks_), &ticks_, "N"}},
            "GAME");
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const FindingFormat format = parseFindingFormat(format_);
        const std::optional<BatchPlan> plan = planOfGames();
        if (!out_.empty()) {
            FileStore::checkFolder(out_);
        }
        FileTree& disk = fileTree();
        const std::filesystem::path folder = disk.realPathOf(game_.path()).parent_path();
        GitRevision earlier(folder, against_);
        if (earlier.isOnDisk(game_.path())) {
            throw FileError(game_.path(), "git ignores this file, so it has no revisions to compare");
        }
        const std::unique_ptr<GitRevision> later =
            revision_.empty() ? nullptr : std::make_unique<GitRevision>(folder, revision_);
        FileTree& laterTree = later ? *later : disk;

        SourceFile file{game_.path(), laterTree.bytesOf(game_.path(), kFileLimit)};
        ReviewedVersion after = read(file, laterTree, console);
        printNotes(after.source.noteTexts(), file.path, console);
        files.noteInputs(after.source.members);
        files.noteInputs({&file.path, 1});
        std::vector<std::string> notes;
        std::optional<ReviewedVersion> before = readEarlier(earlier, std::move(file), after, notes);

        // The games are the same each time, so an unchanged map has nothing new to show in them.
        const bool isSame = before && before->checked.baked.map() == after.checked.baked.map();
        addPlayedTargets(after.checked, isSame ? std::nullopt : plan, console);
        if (before) {
            addPlayedTargets(before->checked, isSame ? std::nullopt : plan, console);
            noteUnversioned(before->source, earlier, notes);
            noteBlindSpots(before->checked, after.checked, notes);
        }
        Review review(before ? &before->checked : nullptr, after.checked);
        const PerVersion<VersionFiles> art{{before ? &before->source : nullptr, &earlier},
                                           {&after.source, &laterTree}};
        findRepainting(review, art);
        printNotes(notes, game_.path(), console);
        if (!out_.empty()) {
            write(reportOf(review, {toUtf8(game_.path().filename()), against_}, notes, art), console, files);
        }
        print(review, after.source, format, console);
        const FindingCounts counts = review.newCounts();
        return counts.errors + counts.warnings > 0 ? ExitStatus::CheckFailed : ExitStatus::Fine;
    }

private:
    std::optional<BatchPlan> planOfGames() const {
        const BatchPlan plan{seeds_.empty() ? std::nullopt
                                            : std::optional(parseNumber(seeds_, "--seeds", 0, 65535)),
                             static_cast<Tick>(parseNumber(ticks_, "--ticks", 1, kMaxReplayTicks))};
        return plan.seeds == 0 ? std::nullopt : std::optional(plan);
    }

    ReviewedVersion read(const SourceFile& file, FileTree& tree, const Console& console) const {
        const ReadingFrom reading(tree);
        Import import = game_.read(file);
        CheckedMap checked{bakeWithProgress(import.map, console),
                           artFindings(import.map, file.path, {}, console), judgeExactTargets(import.map)};
        std::ranges::copy(checked.baked.findings(), std::back_inserter(checked.findings));
        return {std::move(import.source), std::move(checked)};
    }

    /// Returns nothing if the revision has no such game, or one that cannot be read.
    std::optional<ReviewedVersion> readEarlier(GitRevision& revision, SourceFile file,
                                               const ReviewedVersion& after,
                                               std::vector<std::string>& notes) const {
        std::ostringstream unwanted;
        try {
            const bool isThere = revision.kindOf(file.path) == FileKind::File;
            if (const auto path = isThere ? file.path : revision.formerPathOf(file.path)) {
                file = {*path, revision.bytesOf(*path, kFileLimit)};
            } else if (after.checked.baked.map().settings.link) {
                // The change that adopts Mapkiln adds the link, and is not to blame for the maps' old faults.
                for (const std::filesystem::path& table : after.source.options.warpTables) {
                    revision.borrow(table);
                }
                notes.push_back(
                    fmt::format("{} has no such link, so its maps are read by today's", against_));
            } else {
                notes.push_back(fmt::format("{} has no such file, so every finding is new", against_));
                return std::nullopt;
            }
            return read(file, revision, {unwanted, unwanted});
        } catch (const FileError& error) {
            notes.push_back(
                fmt::format("the game cannot be read as it was in {}, so every finding is new: {}", against_,
                            error.what()));
            return std::nullopt;
        }
    }

    void write(const ReportPage& page, const Console& console, FileStore& files) const {
        const std::string markdown = markdownOf(page);
        const std::string html = htmlOf(page);
        std::vector<Output> outputs{{out_ / "review.md", OutputKind::Other, markdown},
                                    {out_ / "review.html", OutputKind::Other, html}};
        for (const ReportPage::Block& block : page.blocks) {
            if (const auto* pictures = std::get_if<ReportPage::Pictures>(&block)) {
                for (const ReportPage::Pictures::Item& picture : pictures->items) {
                    outputs.push_back({out_ / picture.file, OutputKind::Other, picture.png});
                }
            }
        }
        std::filesystem::create_directories(out_);
        files.write(outputs);
        console.err << fmt::format("wrote {}, {} and {}\n", toUtf8(outputs[0].path), toUtf8(outputs[1].path),
                                   counted(outputs.size() - 2, "picture"));
    }

    void print(const Review& review, const SourceInfo& source, FindingFormat format,
               const Console& console) const {
        const Baker& baked = review.versions.after->baked;
        std::vector<Annotation> doors;
        for (const auto& [door, message] : review.strayDoors) {
            const auto written = source.definitionOfWarp.find(door->first);
            doors.push_back({written != source.definitionOfWarp.end()
                                 ? written->second
                                 : source.placeOf(door->second.cell(), game_.path()),
                             std::nullopt, "way-back", message});
        }
        if (format != FindingFormat::Text) {
            std::vector<Annotation> all = annotationsOf(baked, review.findings.added, game_.path(), source);
            all.insert(all.end(), doors.begin(), doors.end());
            return printAnnotations(all, summaryOf(review) + '\n', format, console);
        }
        console.out << findingLines(baked, review.findings.added, game_.path(), source, console.outHasColour);
        for (const Annotation& door : doors) {
            console.out << printable(fmt::format("{}: note: {} [{}]", toString(door.place), door.message,
                                                 door.code))
                        << '\n';
        }
        console.out << summaryOf(review) << '\n';
    }

    MapArgument game_;
    std::string against_;
    std::string revision_;
    std::filesystem::path out_;
    std::string format_;
    std::string seeds_;
    std::string ticks_ = std::to_string(BatchPlan().ticks);
};

} // namespace

std::unique_ptr<Command> reviewCommand() {
    return std::make_unique<ReviewChange>();
}

} // namespace mapkiln
