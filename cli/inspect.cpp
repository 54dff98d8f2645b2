#include "cli/arguments.h"
#include "formats/inspect/inspection_report.h"

#include <memory>
#include <vector>

namespace mapkiln {

namespace {

class Inspect final : public Command {
public:
    Help help() const override {
        return {"inspect", "List a file's layers, tiles and objects, and suggest how to read it",
                "mapkiln inspect town.tmx"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"--json", "Print the report as JSON, with every value", &json_}}, "FILE");
    }

    ExitStatus run(const Console& console, FileStore& /*files*/) const override {
        const ImportOptions options = map_.options();
        const Inspection inspection = inspect(readFile(map_.path()), options);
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
