#pragma once

#include "cli/Command.h"

namespace sightline::cli {

/// Runs the command that the arguments name. The first argument is the program itself.
ExitCode runCommandLine(QStringList arguments);

} // namespace sightline::cli
