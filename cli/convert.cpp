#include "cli/arguments.h"
#include "cli/outputs.h"

namespace mapkiln {

namespace {

class Convert final : public Command {
public:
    Help help() const override {
        return {"convert", "Write a map in another format", "mapkiln convert world.kiln.json world.txt"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"OUT", "The map to write; its extension sets the format", &out_}}, "IN");
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map map = map_.load(console, files).map;
        MapOutput(files, out_, map_.path()).save(map, console);
        return ExitStatus::Fine;
    }

private:
    MapArgument map_;
    std::filesystem::path out_;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace mapkiln
