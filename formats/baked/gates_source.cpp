#include "formats/baked/gates_source.h"

#include "formats/baked/emitter.h"

#include <fmt/format.h>

namespace mapkiln {

BakedConditions::BakedConditions(const Entities& entities, std::span<const std::string> items,
                                 std::span<const std::string> flags) {
    constexpr int kMaxBakedTests = 0xFFFE;
    for (const auto& [id, entity] : entities) {
        if (entity.type != EntityType::Gate || !firstTests_.emplace(entity.when(), testCount_).second) {
            continue;
        }
        const auto jumpTo = [first = testCount_](int next) {
            return next >= 0                       ? std::to_string(first + next)
                   : next == ConditionTest::kHolds ? "$_GATE_OPEN"
                                                   : "$_GATE_SHUT";
        };
        const Condition condition = Condition::parse(entity.when());
        for (const ConditionTest& test : condition.tests) {
            const std::string& name = condition.names[test.name];
            const bool isFlag = std::ranges::binary_search(flags, name);
            const std::span<const std::string> names = isFlag ? flags : items;
            rows_ += fmt::format("    {{{}, {}, {}, {}, {:d}}},\n",
                                 std::ranges::lower_bound(names, name) - names.begin(), test.atLeast,
                                 jumpTo(test.ifPassed), jumpTo(test.ifFailed), isFlag);
        }
        if (testCount_ += static_cast<int>(condition.tests.size()); testCount_ > kMaxBakedTests) {
            throw BakeRefused(
                fmt::format("the gates' conditions have more than {} names in all", kMaxBakedTests));
        }
    }
}

std::size_t BakedConditions::bytes() const {
    constexpr std::size_t kTestBytes = 10;
    return kTestBytes * testCount_;
}

std::string BakedConditions::declarations() const {
    return fmt::format(R"(
/* In place of a next test. */
#define $_GATE_OPEN 0xFFFFu
#define $_GATE_SHUT 0xFFFEu

typedef struct @_gate_test {{
    uint16_t name;                 /* in $_FLAG_NAMES, or else in $_ITEM_NAMES */
    uint16_t at_least;             /* a flag that is on counts as 1 */
    uint16_t if_passed, if_failed; /* the next test */
    uint8_t is_flag;
}} @_gate_test;

extern const @_gate_test $_GATE_TESTS[{}];

/* Whether a player may enter the gate. flags has $_FLAG_COUNT entries, not 0 for a flag that is on.
   held has $_ITEM_COUNT entries: how many of each item the player has, without those spent. */
int @_gate_is_open(const @_entity *gate, const uint8_t *flags, const uint16_t *held);
)",
                       std::max(testCount_, 1));
}

std::string BakedConditions::definitions() const {
    return fmt::format(R"(
const @_gate_test $_GATE_TESTS[] = {{
{}}};

int @_gate_is_open(const @_entity *gate, const uint8_t *flags, const uint16_t *held) {{
    uint16_t next = gate->flag_or_test;
    while (next < $_GATE_SHUT) {{
        const @_gate_test *test = &$_GATE_TESTS[next];
        const uint16_t count = (uint16_t)(test->is_flag ? flags[test->name] != 0 : held[test->name]);
        next = count >= test->at_least ? test->if_passed : test->if_failed;
    }}
    return next == $_GATE_OPEN;
}}
)",
                       rows_.empty() ? "    {0, 0, 0, 0, 0},\n" : rows_);
}

} // namespace mapkiln
