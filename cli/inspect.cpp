#include "cli/arguments.h"
#include "formats/import/source_listing.h"
#include "formats/inspect/inspection_report.h"
#include "formats/io/utf8_path.h"

#include <memory>
#include <vector>

namespace mapkiln {

namespace {

class Inspect final : public Command {
public:
    Help help() const override {
        return {"inspect", "List what a file or a folder of maps holds, and suggest how to read it",
                "mapkiln inspect town.tmx"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--json", "Print the report as JSON, with every value", &json_}}, "FILE");
    }

    ExitStatus run(const Console& console, FileStore& /*files*/) const override {
        const ImportOptions options = map_.options();
        const Inspection inspection = standsForMany(toUtf8(map_.path()), {})
                                          ? inspectGame(map_.path(), options)
                                          : inspect(readFile(map_.path()), options);
        console.out << (json_ ? inspectionJson(inspection) : inspectionText(inspection));
        return ExitStatus::Fine;
    }

private:
    MapArgument map_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> inspectCommand() {
    return std::make_unique<Inspect>();
}

} // namespace mapkiln
