// The table on a problem that the user brings.

#include "cli/brought/account.hpp"
#include "cli/brought/commands.hpp"
#include "cli/brought/hunting.hpp"
#include "cli/table/arena.hpp"

namespace gridprobe::cli {
namespace {

class BroughtArena final : public Arena {
 public:
  BroughtArena(Court& court, const TableOptions& options) : court_(court), options_(options) {}

  std::vector<std::string> own_programs() const override {
    std::vector<std::string> labels;
    for (const brought::Submission& submission : court_.package().submissions)
      labels.push_back(submission.label());
    return labels;
  }

  Result<brought::Table::Row> enter(const std::string& program) override {
    const std::vector<brought::Submission>& all = court_.package().submissions;
    Result<Entrant> entrant =
        options_.programs.empty()
            ? court_.enter(*std::ranges::find(all, program, &brought::Submission::label))
            : court_.enter(words_of_program(program));
    if (!entrant) return std::unexpected(entrant.error());
    return brought::Table::Row{program, entrants_.emplace_back(std::move(*entrant)).promise};
  }

  Result<std::vector<TestData>> tests(const std::string& folder) override {
    Result<std::vector<TestData>> found = court_.tests(folder);
    if (!found) return found;
    for (TestData& test : *found) {
      if (auto vetted = court_.vet(test); !vetted) return std::unexpected(vetted.error());
    }
    return found;
  }

  Result<TestData> search(std::size_t program) override {
    Result<Hunted> hunted = hunt(court_, entrants_[program], options_.search);
    if (!hunted) return std::unexpected(hunted.error());
    auto& [draw, test, judgement] = hunted->specimen;
    test.name = "n" + std::to_string(draw.n);
    return std::move(test);
  }

  Result<Played> play(std::size_t program, const TestData& test) const override {
    const Result<Judgement> judgement = court_.judge(entrants_[program], test);
    if (!judgement) return std::unexpected(judgement.error());
    const Account account(court_, entrants_[program], test, *judgement);
    return Played{
        {judgement->ruling.verdict, judgement->transcript.queries(), judgement->ruling.score},
        account.message(),
        account.link(options_.search.report.base)};
  }

 private:
  Court& court_;
  const TableOptions& options_;
  std::vector<Entrant> entrants_;
};

}  // namespace

Result<int> execute(Court& court, const TableOptions& options) {
  BroughtArena arena(court, options);
  return tabulate(arena, options);
}

}  // namespace gridprobe::cli
