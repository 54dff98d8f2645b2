#include "bake/edits/compare/merge.h"

#include "bake/edits/compare/alignment.h"
#include "bake/edits/compare/difference.h"
#include "bake/edits/compare/link_merge.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "formats/maps/map_format.h"
#include "formats/native/kiln_json.h"
#include "formats/native/linked_map.h"
#include "formats/reports/finding_reports.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class MergeMaps final : public Command {
public:
    Help help() const override {
        return {"merge", "Merge two people's changes to a map, cell by cell",
                "mapkiln merge base.kiln.json ours.kiln.json theirs.kiln.json -o merged.kiln.json"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"OURS", "Our changed copy, which wins any conflict", &ours_},
             {"THEIRS", "Their changed copy", &theirs_},
             {"-o,--out", "The map to write; it may be OURS", &out_, "OUT", true},
             {"--name", "What messages call the map; git's merge driver passes %P", &name_, "PATH"}},
            "BASE");
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const std::string shown = toUtf8(name_.empty() ? out_ : name_);
        // Git gives an empty base where both branches added the file.
        if (contentsOf(map_.path()) == "") {
            return mergeAdded(shown, console, files);
        }
        const std::array sides{Side{map_.path(), "the base"}, Side{ours_, "ours"}, Side{theirs_, "theirs"}};
        std::vector<LinkFile> links;
        for (const Side& side : sides) {
            if (std::optional<LinkFile> link = naming(side, [&] { return linkIn(side); })) {
                links.push_back(std::move(*link));
            }
        }
        const bool keepsLink =
            links.size() == sides.size() && (isOurs(out_) || formatToWrite(out_).isNative());
        const Outcome outcome = keepsLink ? mergeLinkFiles(sides, links, console, files)
                                          : mergeWholeMaps(sides, links, console, files);

        for (const std::string& conflict : outcome.conflicts) {
            console.out << fmt::format("{}: conflict: {}\n", shown, conflict);
        }
        console.out << outcome.newErrors;
        if (!outcome.conflicts.empty() || !outcome.newErrors.empty()) {
            console.err << (outcome.conflicts.empty()
                                ? "The merged map is written, but has errors that neither side had.\n"
                                : "The merged map is written, with our side of each conflict.\n");
            return ExitStatus::CheckFailed;
        }
        return ExitStatus::Fine;
    }

private:
    struct Side {
        std::filesystem::path path;
        std::string_view title;
    };
    using Sides = std::array<Side, 3>;

    struct Outcome {
        std::vector<std::string> conflicts;
        /// Lines of findings.
        std::string newErrors = {};
    };

    /// Git's files have temporary names, so an error says which side it is in.
    template <typename Read>
    std::invoke_result_t<Read> naming(const Side& side, const Read& read) const {
        try {
            return read();
        } catch (const FileError& error) {
            if (name_.empty()) {
                throw;
            }
            throw FileError(pathFromUtf8(error.where()), fmt::format("in {}: {}", side.title, error.cause()));
        }
    }

    bool isOurs(const std::filesystem::path& path) const {
        std::error_code absent;
        return std::filesystem::equivalent(path, ours_, absent);
    }

    SourceFile fileOf(const Side& side) const {
        return {name_.empty() ? side.path : name_, readFile(side.path).bytes};
    }

    std::optional<LinkFile> linkIn(const Side& side) const {
        const SourceFile file = fileOf(side);
        std::optional<LinkFile> link = formatOf(file).isNative() ? linkFileIn(file) : std::nullopt;
        if (link) {
            pinLevelsByOrder(*link);
        }
        return link;
    }

    Map loadSide(const Side& side, const Console& console, FileStore& files) const {
        return naming(side, [&] { return map_.load(side.path, console, files, name_).map; });
    }

    static LinkFile merged(std::span<const LinkFile> links, std::vector<std::string>& conflicts) {
        return {mergeLinks(links[0].link, links[1].link, links[2].link, conflicts),
                mergeEdits(links[0].edits, links[1].edits, links[2].edits, conflicts)};
    }

    /// Two valid edits can merge into an invalid map, as when each closes one of a room's two doors.
    static std::vector<Finding> errorsOfNeither(const Baker& baked, const Map& ours, const Map& theirs) {
        std::vector<Finding> errors = baked.findings();
        std::erase_if(errors, [](const Finding& finding) { return finding.severity != Severity::Error; });
        for (const Map* side : {&ours, &theirs}) {
            if (!errors.empty()) {
                errors =
                    findingsNotIn(errors, Alignment(*side, baked.map()).aligned(Baker(*side).findings()));
            }
        }
        return errors;
    }

    Outcome mergeWholeMaps(const Sides& sides, std::span<const LinkFile> links, const Console& console,
                           FileStore& files) const {
        const Map base = loadSide(sides[0], console, files);
        const Map ours = loadSide(sides[1], console, files);
        const Map theirs = loadSide(sides[2], console, files);
        const MapOutput output(files, out_, ours_, name_);
        Merge merge = mergeMaps(base, ours, theirs);
        if (links.size() == sides.size()) {
            merge.conflicts.clear();
            merge.map = map_.read({fileOf(sides[1]).path, writeLinkFile(merged(links, merge.conflicts))}).map;
        }
        const Baker baked(merge.map);
        const std::vector<Finding> errors = errorsOfNeither(baked, ours, theirs);
        const SourceFile written = output.save(merge.map, console);
        return {merge.conflicts, findingLines(baked, errors, written.path,
                                              errors.empty() ? SourceInfo{} : map_.read(written).source,
                                              console.outHasColour)};
    }

    /// The merge itself reads no source: in the middle of a git merge, the sources are those of neither side.
    Outcome mergeLinkFiles(const Sides& sides, std::span<const LinkFile> links, const Console& console,
                           FileStore& files) const {
        for (const Side& side : sides) {
            files.allowReplacing(side.path, readFile(side.path).bytes);
        }
        files.checkOutput(out_, OutputKind::Map);
        Outcome outcome;
        LinkFile link = merged(links, outcome.conflicts);
        const SourceFile ourFile = fileOf(sides[1]);
        const std::filesystem::path& shown = name_.empty() ? out_ : name_;
        bool canReadSides = false;
        try {
            const Map ours = map_.read(ourFile).map;
            const Map theirs = map_.read(fileOf(sides[2])).map;
            canReadSides = true;
            const Import import = map_.read({ourFile.path, writeLinkFile(link)});
            files.noteInputs(import.source.members);
            const Baker baked(import.map);
            outcome.newErrors = findingLines(baked, errorsOfNeither(baked, ours, theirs), shown,
                                             import.source, console.outHasColour);
        } catch (const FileError& error) {
            if (canReadSides) {
                outcome.newErrors = fmt::format("{}: error: {}\n", toUtf8(shown), error.cause());
            } else {
                console.err << fmt::format(
                    "{}: note: the merged map is not checked, so run mapkiln check on it: {}\n",
                    toUtf8(shown), error.what());
            }
        }
        if (!isOurs(out_)) {
            moveLinkFile(link, ourFile.path.parent_path(), out_.parent_path());
        }
        files.write({out_, OutputKind::Map, writeLinkFile(link)});
        return outcome;
    }

    ExitStatus mergeAdded(const std::string& shown, const Console& console, FileStore& files) const {
        const Side ourSide{ours_, "ours"};
        const Side theirSide{theirs_, "theirs"};
        bool isSame = false;
        if (const std::optional<LinkFile> ours = naming(ourSide, [&] { return linkIn(ourSide); });
            ours && isOurs(out_)) {
            const std::optional<LinkFile> theirs = naming(theirSide, [&] { return linkIn(theirSide); });
            isSame = theirs && writeLinkFile(*ours) == writeLinkFile(*theirs);
        } else {
            const Map map = loadSide(ourSide, console, files);
            isSame = map == loadSide(theirSide, console, files);
            MapOutput(files, out_, ours_, name_).save(map, console);
        }
        if (isSame) {
            return ExitStatus::Fine;
        }
        console.out << fmt::format("{}: conflict: both sides added this map, so there is no base to merge "
                                   "from. Ours is kept, and none of theirs is taken\n",
                                   shown);
        return ExitStatus::CheckFailed;
    }

    MapArgument map_;
    std::filesystem::path name_;
    std::filesystem::path ours_;
    std::filesystem::path theirs_;
    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Command> mergeCommand() {
    return std::make_unique<MergeMaps>();
}

} // namespace mapkiln
