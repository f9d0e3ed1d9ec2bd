#include "cli/process/orphanage.hpp"

#include <sys/wait.h>

#include <csignal>

#include "cli/process/kernel.hpp"

namespace gridprobe::cli {

Orphanage::Orphanage() {
  for (const kernel::Child& child : kernel::own_children()) inherited_.insert(child.id);
  kernel::adopt_orphans();
}

Orphanage::Ticket Orphanage::enter() {
  const std::scoped_lock lock(mutex_);
  return beginnings_.insert(kernel::ticks_since_boot());
}

void Orphanage::leave(Ticket ticket) {
  const std::scoped_lock lock(mutex_);
  beginnings_.erase(ticket);
  // Each orphan that dies leaves its own children to us, so look again until none is left.
  std::vector<pid_t> killed;
  do {
    killed.clear();
    for (const kernel::Child& child : kernel::own_children()) {
      if (inherited_.contains(child.id)) continue;
      if (!beginnings_.empty() && child.birth >= *beginnings_.begin()) continue;
      if (child.group == child.id) kill(-child.id, SIGKILL);
      if (kill(child.id, SIGKILL) == 0) killed.push_back(child.id);
    }
    for (const pid_t child : killed) waitpid(child, nullptr, 0);
  } while (!killed.empty());
}

std::vector<pid_t> Orphanage::orphans_of(pid_t leader) const {
  const std::scoped_lock lock(mutex_);
  std::vector<pid_t> orphans;
  for (const kernel::Child& child : kernel::own_children()) {
    if (child.id == leader || inherited_.contains(child.id)) continue;
    if (child.group == leader || beginnings_.size() == 1) orphans.push_back(child.id);
  }
  return orphans;
}

}  // namespace gridprobe::cli
